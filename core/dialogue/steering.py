"""The clauses that steer the conversation rather than ask for something: yes, no, never mind, "don't cancel"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.context import Turn
from core.dialogue.clauses import STEERING, Clause
from core.dialogue.cues import Cue
from core.dialogue.requests import SURE, intent_of, route

DOUBTS: tuple[Cue, ...] = ("hesitation", "negation", "no", "correction", "back_out", "another")
"""Beside a yes, these make it no clear one."""

_LONGEST_RESTATEMENT = 24
_MOST_WORDS_AFTER_OK = 2
_WORD = re.compile(r"[a-z0-9]+|\S\S?")
_LONGEST_REFUSAL = 3
"""What may follow 不 or "don't" and still be read as turning the open task down, whatever it is."""


@dataclass(frozen=True)
class Steering:
    cues: frozenset[Cue]
    """Of the clauses that hold nothing else."""
    rest: tuple[Clause, ...]
    """The clauses that may hold a request."""


async def steering_of(turn: Turn, clauses: Sequence[Clause]) -> Steering:
    cues, task = turn.desk.cues, turn.conversation.task
    found: set[Cue] = set()
    rest: list[Clause] = []
    for clause in clauses:
        if not _names_an_option(turn, clause) and not cues.rest(clause.folded, *STEERING, "hesitation"):
            found |= cues.kinds(clause.folded, *STEERING, "hesitation")
            if clause.asks or ("yes" in found and cues.has(clause.folded, "checking")):
                found.add("hesitation")  # neither "confirm?" nor 确认一下 is a yes
            if opaque := tuple(find for find in clause.finds if find.opaque):
                rest.append(replace(clause, text="", folded="", bare="", finds=opaque))
        elif await _is_refusal(turn, clause):
            found.add("back_out" if await _turns_down_open_task(turn, clause) else "refusal")
        elif task and task.confirmation and (yes := await _restated_yes(turn, clause, task.flow)):
            found.add(yes)
        else:
            rest.append(clause)
    return Steering(frozenset(found), tuple(rest))


def is_terse(turn: Turn, folded: str) -> bool:
    """Whether it has room only to name the task, as in "ok, cancel it". Anything longer says something of its own."""
    return len(_WORD.findall(turn.desk.cues.rest(folded, "request", "reference"))) <= _MOST_WORDS_AFTER_OK


def _names_an_option(turn: Turn, clause: Clause) -> bool:
    """不要了 is a return's reason as well as a no. While a yes is awaited, the small words come first."""
    task = turn.conversation.task
    wanted = turn.desk.flows[task.flow].values if task else turn.desk.values
    return not (task and task.confirmation) and any(not find.opaque and find.name in wanted for find in clause.finds)


def _after_refusal(turn: Turn, clause: Clause) -> str:
    return turn.desk.cues.pattern("back_out", "refusal").sub("", clause.folded).strip(" ,.!。")


async def _is_refusal(turn: Turn, clause: Clause) -> bool:
    """Whether it names something that the desk could do, only to turn it down."""
    cues = turn.desk.cues
    if not cues.has(clause.folded, "refusal") or cues.has(clause.folded, "not_refusal") or clause.asks:
        return False
    refused = _after_refusal(turn, clause)
    if cues.has(refused, "person") or (turn.conversation.task and len(cues.rest(refused)) <= _LONGEST_REFUSAL):
        return not _names_an_option(turn, clause)
    routing = await route(turn, refused, with_model=False)
    return routing.confidence >= SURE and intent_of(turn, routing.intent).handler in ("flow", "staff")


async def _turns_down_open_task(turn: Turn, clause: Clause) -> bool:
    task, refused = turn.conversation.task, _after_refusal(turn, clause)
    if not task or turn.desk.cues.has(refused, "person"):
        return False
    routing = await route(turn, refused, with_model=False)
    return routing.confidence < SURE or intent_of(turn, routing.intent).flow in (task.flow, None)


async def _restated_yes(turn: Turn, clause: Clause, flow: str) -> Cue | None:
    """确认取消, "yes cancel it". But 确认一下地址 and "confirm the amount first" are no yes."""
    cues = turn.desk.cues
    lead = cues.pattern("yes").match(clause.folded)
    lead = lead or (cues.pattern("agreement").match(clause.folded) if clause.folded.isascii() else None)
    if not lead or clause.asks:
        return None
    restated = clause.folded[lead.end() :].strip(" ,.!。")
    if len(restated) > _LONGEST_RESTATEMENT or cues.has(restated, *DOUBTS, "checking"):
        return None
    routing = await route(turn, restated, with_model=False)
    likeliest = routing.candidates[0].intent if routing.candidates else None
    is_plain = cues.has(lead[0], "yes") or (routing.confidence >= SURE and is_terse(turn, restated))
    return "yes" if is_plain and intent_of(turn, likeliest).flow == flow else None
