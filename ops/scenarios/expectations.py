"""Compares a turn with what its scenario expects."""

import re
from collections.abc import Iterator

from core.desk.desk import DeskFiles
from core.text.folding import plain
from core.tracing.trace import Trace
from ops.scenarios.runner import PlayedTurn
from ops.scenarios.scenario import NONE, ScenarioCall, ScenarioTurn
from ops.scenarios.stubs import fits


def differences(move: ScenarioTurn, played: PlayedTurn, desk: DeskFiles) -> Iterator[str]:
    trace = played.trace
    yield from not_among("intent", move.intent, trace.intent or NONE)
    yield from not_among("outcome", move.outcome or (), trace.outcome)
    if not move.outcome and trace.outcome == "error":
        yield "outcome: got error"
    yield from not_among("language", (move.language,) if move.language else (), trace.language)
    said = "\n".join(f"{reply.text}\n{reply.details or ''}" for reply in played.replies)
    yield from (f"says: “{fact}” is missing" for fact in move.says if not contains_fact(said, fact))
    yield from (f"never_says: “{fact}” was said" for fact in move.never_says if contains_fact(said, fact))
    for source in move.sources:
        if source not in played.sources:
            yield f"sources: expected {source}, got {', '.join(played.sources) or NONE}"
    yield from _of_calls(move, calls_in(trace), desk)


def not_among(what: str, expected: tuple[str, ...], got: str) -> Iterator[str]:
    if expected and got not in expected:
        yield f"{what}: expected {' or '.join(expected)}, got {got}"


def contains_fact(text: str, fact: str) -> bool:
    """Returns whether the text contains the fact, ignoring case, spacing and Markdown.

    A number or a word must match whole, so 7 is not found in 17 or in 7.5.
    """
    wanted = _bare(fact)
    before = r"(?<![0-9])(?<![0-9]\.)" if re.match("[0-9]", wanted) else r"(?<![a-z])" * bool(re.match("[a-z]", wanted))
    after = r"(?!\.?[0-9])" if re.search("[0-9]$", wanted) else r"(?![a-z])" * bool(re.search("[a-z]$", wanted))
    return bool(re.search(before + r"\s*".join(map(re.escape, wanted.split())) + after, _bare(text)))


def calls_in(trace: Trace) -> list[ScenarioCall]:
    made = (step.notes for step in trace.steps if step.name == "tool")
    return [ScenarioCall.model_validate({"tool": notes["tool"], "with": notes["arguments"]}) for notes in made]


def _bare(text: str) -> str:
    return re.sub(r"[*`\\]", "", plain(text)).replace("’", "'").casefold().strip()


def _of_calls(move: ScenarioTurn, made: list[ScenarioCall], desk: DeskFiles) -> Iterator[str]:
    for expected in move.calls:
        if not any(fits(expected, call.tool, call.arguments) for call in made):
            yield f"calls: expected {_shown(expected)}, got {', '.join(map(_shown, made)) or NONE}"
    for call in made:
        is_change = call.tool in desk.tools and desk.tools[call.tool].changes
        if is_change and all(expected.tool != call.tool for expected in move.calls):
            yield f"calls: the change {_shown(call)} was not expected"


def _shown(call: ScenarioCall) -> str:
    return f"{call.tool}({', '.join(f'{name}={value}' for name, value in call.arguments.items())})"
