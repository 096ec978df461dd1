"""Explains what a message was understood to ask for."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from core.handoff.staff_posts import intent_title
from core.tracing.trace import Step, Trace
from ops.explanation.vocabulary import Vocabulary

_PLAIN_COMMANDS = (
    *("clarify", "choose", "withdraw", "rate", "show_more", "show_section", "none_of_these", "yes", "no", "wait"),
    *("back_out", "answer", "retry", "sign_in", "chat", "say", "select_rows", "choose_again", "offer_for_picture"),
)
"""The commands that are worded by `why.command.NAME`, with no values."""


def explain_understanding(step: Step, trace: Trace, words: Vocabulary) -> Iterator[str]:
    commands = step.notes.get("commands", ())
    for command in commands:
        yield from _command(command, trace, words)
    routes = (each.notes for each in trace.steps if each.name == "route" and trace.intent)
    if step.notes.get("by") == "model":
        yield words.say("by_model")
    elif route := next((each for each in routes if each.get("intent") == trace.intent), None):
        is_named = [command.get("intent") for command in commands] == [trace.intent]
        yield _routing(route, words.say("that") if is_named else _title(route["intent"], words), words)
    yield from _values_given(commands, words)


def _command(command: Mapping[str, Any], trace: Trace, words: Vocabulary) -> Iterator[str]:
    """Words one command. A kind that is not known here is skipped."""
    match command:
        case {"do": "start_task", "flow": flow}:
            yield words.say("request", title=_title(command.get("intent") or _intent_of(flow, words), words))
        case {"do": "set_value" | "answer"} if trace.intent:
            yield words.say("carried_on", title=_title(trace.intent, words))
        case {"do": "retract", "name": name}:
            yield words.say("retracted", name=words.name(name))
        case {"do": "ask", "question": question}:
            yield words.say("question", question=words.value(question))
        case {"do": "fetch_person"}:
            yield words.say("angry" if command.get("angry") else "wants_person")
        case {"do": "say", "intent": str(intent)}:
            yield words.say("fixed_reply", title=_title(intent, words))
        case {"do": "clarify"} if titles := _candidates(trace, words):
            yield words.say("torn", titles=words.listed(titles))
        case {"do": kind} if kind in _PLAIN_COMMANDS:
            yield words.say(f"command.{kind}")


def _values_given(commands: Sequence[Mapping[str, Any]], words: Vocabulary) -> Iterator[str]:
    readings = [pair for each in commands if each.get("do") == "start_task" for pair in each.get("values", {}).items()]
    readings += [(each["name"], each["reading"]) for each in commands if each.get("do") == "set_value"]
    secret = words.desk.secrets
    given = [
        words.name(name) if name in secret else words.say("pair", name=words.name(name), value=words.value(value))
        for name, reading in readings
        if (value := reading.get("value")) is not None
    ]
    if given:
        yield words.say("gave", values=words.listed(given))


def _routing(route: Mapping[str, Any], title: str, words: Vocabulary) -> str:
    if route.get("tier") == "llm" or route.get("by_model"):
        return words.say("by_model")
    if route.get("tier") == "rule":
        return words.say("by_rule", title=title)
    percent = min(round(route.get("confidence", 0) * 100), 99)
    return words.say("by_classifier", title=title, percent=percent)


def _candidates(trace: Trace, words: Vocabulary) -> list[str]:
    routes = (step.notes.get("candidates", ())[:2] for step in trace.steps if step.name == "route")
    return [_title(each["intent"], words) for each in next(routes, ())]


def _intent_of(flow: str, words: Vocabulary) -> str:
    return next((name for name, intent in words.desk.intents.items() if flow in (name, intent.flow)), flow)


def _title(intent: str, words: Vocabulary) -> str:
    return words.say("quoted", text=intent_title(words.desk, intent, words.language))
