"""Goes through a trace's steps in order, and words those that a reader needs. A step of any other kind is skipped."""

from collections.abc import Iterator, Sequence

from core.flows.conditions import EvaluatedCondition
from core.handoff.staff_posts import reason_title
from core.tracing.report_fields import kind_of
from core.tracing.trace import Step, Trace
from ops.explanation.rules import explain_rules
from ops.explanation.understanding import explain_understanding
from ops.explanation.vocabulary import Vocabulary

_VERDICTS = ("sure", "unsure", "lost", "missing_name", "worded", "declined_by_model")
_PLAIN_STEPS = {
    "with staff": "with_staff",
    "waiting for staff": "waiting_for_staff",
    "request approval": "approval",
    "check answer": "agent_answered",
}


def explain(trace: Trace, words: Vocabulary) -> list[str]:
    """Returns what was understood, what was looked up, and what decided the reply."""
    known = {step.id for step in trace.steps}
    roots = [step for step in trace.steps if step.parent not in known]
    opening = [words.say("staff_event")] if kind_of(trace) == "staff" else []
    sentences = [*opening, *_sentences(roots, trace, words)]
    if trace.outcome in ("no_answer", "error") or not sentences:
        sentences.append(words.say(f"outcome.{trace.outcome}"))
    return list(dict.fromkeys(sentences))


def _sentences(steps: Sequence[Step], trace: Trace, words: Vocabulary) -> Iterator[str]:
    """Words each step after the steps inside it, since a step's result follows from theirs."""
    for step in steps:
        inside = [each for each in trace.steps if each.parent == step.id]
        if step.name not in ("understand", "prove"):  # What these do inside would only repeat them.
            yield from _sentences(inside, trace, words)
        yield from _step(step, inside, trace, words)


def _step(step: Step, inside: Sequence[Step], trace: Trace, words: Vocabulary) -> Iterator[str]:
    match step.name, step.notes:
        case "understand", _:
            yield from explain_understanding(step, trace, words)
        case "tool", {"tool": tool} if tool not in words.desk.identity_tools:
            yield from _tool(step, words)
        case "answer", _:
            yield from _answer(step, inside, words)
        case name, {"state": _} if name.startswith("flow "):
            yield from _flow(step, trace, words)
        case name, _ if name in _PLAIN_STEPS and not step.error:
            yield words.say(_PLAIN_STEPS[name])
        case _ if sentence := _one_sentence(step, words):
            yield sentence


def _one_sentence(step: Step, words: Vocabulary) -> str | None:
    match step.name, step.notes:
        case "prove", {"record": record, "verdict": "proved" | "wrong" | "locked" as verdict}:
            return words.say(f"proof.{verdict}", record=record)
        case "read picture" | "read voice", {"text": text}:
            return words.say(step.name.replace(" ", "_"), text=words.value(text))
        case "choose_section", {"document": document, "headings": headings}:
            return words.say("section", source=_source(document, " > ".join(headings), words))
        case "look up", {"query": query}:
            return words.say("agent_searched", query=words.value(query))
        case "choose path", {"kept": kept}:
            return words.say("no_path" if kept is None else "went_back")
        case "hand off", {"reason": reason}:
            return words.say("handed_off", reason=reason_title(words.desk, reason, words.language))
        case "guard", {"actions": [str(first), *_]}:
            return words.say("softened" if first.startswith("softened") else "blocked")
        case _, {"sees": _, "passages": [{"id": document} as best, *_]}:  # A flow's `search` step.
            return words.say("flow_searched", source=_source(document, " > ".join(best.get("headings", ())), words))
    return None


def _tool(step: Step, words: Vocabulary) -> Iterator[str]:
    notes, record = step.notes, words.desk.settings.identity.record
    tool = words.name(notes["tool"])
    if about := notes.get("arguments", {}).get(record):
        tool = words.say("about", tool=tool, record=about)
    if declined := notes.get("declined"):
        yield words.say("declined", tool=tool, code=words.value(declined))
    elif "stale_because" in notes:
        yield words.say("stale", tool=tool)
    elif "result" in notes:
        yield words.say("changed" if "key" in notes else "looked_up", tool=tool)
    elif step.error and not step.error.startswith("NeedsLink"):
        yield words.say("tool_failed", tool=tool)


def _answer(step: Step, inside: Sequence[Step], words: Vocabulary) -> Iterator[str]:
    if follows := step.notes.get("follows"):
        yield words.say("follows", question=words.value(follows))
    found = [passage for each in inside if each.name == "search" for passage in each.notes.get("passages", ())]
    best = next((passage for passage in found if not passage.get("objection")), None)
    source = _source(best["id"], best.get("heading", ""), words) if best else ""
    if (verdict := step.notes.get("verdict")) in _VERDICTS and best:
        percent = min(round(step.notes.get("chance", 0) * 100), 99)
        yield words.say(f"verdict.{verdict}", source=source, percent=percent)
    else:  # Release 0.1.0 recorded no verdict, and an output only for an answer.
        yield words.say("found", source=source) if best and step.output_length else words.say("found_nothing")


def _source(document: str, heading: str, words: Vocabulary) -> str:
    return words.say("source", heading=heading, document=document) if heading else document


def _flow(step: Step, trace: Trace, words: Vocabulary) -> Iterator[str]:
    state, waiting_for = step.notes["state"], step.notes.get("waiting_for")
    if "conditions" in step.notes:
        conditions = [EvaluatedCondition.model_validate(each) for each in step.notes["conditions"]]
        yield from explain_rules(conditions, words, is_decided=not (waiting_for or step.error))
    else:
        yield from _older_decisions(trace, words)
    if waiting_for:
        yield words.say("asked", name=words.name(waiting_for))
    elif state == "confirming":
        yield words.say("confirming")


def _older_decisions(trace: Trace, words: Vocabulary) -> Iterator[str]:
    """Release 0.1.0 recorded no conditions, only the evidence of `decide` steps."""
    reasonings = [step.notes.get("reasoning", {}) for step in trace.steps if step.name.startswith("decide ")]
    if reasonings and (evidence := reasonings[-1].get("evidence")):
        yield words.say("decided", facts=words.listed((words.fact(*each) for each in evidence.items()), "and"))
