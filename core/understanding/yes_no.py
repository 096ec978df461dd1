"""The clauses that steer the conversation rather than ask for something: yes, no, never mind, "don't cancel"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.state.commands import Command, FetchPerson, StartTask
from core.state.intents import SURE, intent_of, route_text
from core.state.task import Task
from core.state.turn import Turn
from core.text.cues import Cue
from core.understanding.clauses import CONTROL_CUES, Clause

_LONGEST_RESTATEMENT = 24
_MOST_WORDS_AFTER_OK = 2
_WORD = re.compile(r"[a-z0-9]+|\S\S?")
_LONGEST_REFUSAL = 3
"""What may follow 不 or "don't" and still be read as turning the open task down, whatever it is."""

DOUBTS: tuple[Cue, ...] = ("hesitation", "negation", "no", "correction", "back_out", "another")
"""Beside a yes, these make it no clear one."""


@dataclass(frozen=True)
class YesNoCues:
    cues: frozenset[Cue]
    """Of the clauses that hold nothing else."""
    rest: tuple[Clause, ...]
    """The clauses that may hold a request."""


async def read_yes_no(turn: Turn, clauses: Sequence[Clause]) -> YesNoCues:
    cues, task = turn.desk.cues, turn.conversation.task
    found: set[Cue] = set()
    rest: list[Clause] = []
    for clause in clauses:
        if not _names_an_option(turn, clause) and not cues.rest(clause.folded, *CONTROL_CUES, "hesitation"):
            found |= cues.kinds(clause.folded, *CONTROL_CUES, "hesitation")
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
    return YesNoCues(frozenset(found), tuple(rest))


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
    routing = await route_text(turn, refused, with_model=False)
    return routing.confidence >= SURE and intent_of(turn, routing.intent).handler in ("flow", "staff")


async def _turns_down_open_task(turn: Turn, clause: Clause) -> bool:
    task, refused = turn.conversation.task, _after_refusal(turn, clause)
    if not task or turn.desk.cues.has(refused, "person"):
        return False
    routing = await route_text(turn, refused, with_model=False)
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
    routing = await route_text(turn, restated, with_model=False)
    likeliest = routing.candidates[0].intent if routing.candidates else None
    is_plain = cues.has(lead[0], "yes") or (routing.confidence >= SURE and is_terse(turn, restated))
    return "yes" if is_plain and intent_of(turn, likeliest).flow == flow else None


def retracted_value(turn: Turn, task: Task, steering: YesNoCues, others: Sequence[Command]) -> str | None:
    """The value that they name, as in "wrong address"; or the text that they try to patch, as in "no, it's 21"."""
    desk, said = turn.desk, " ".join(clause.folded for clause in steering.rest)
    moves_on = any(isinstance(command, StartTask | FetchPerson) for command in others) and not is_terse(turn, said)
    if moves_on or steering.cues & {"yes", "back_out"} or any(clause.asks for clause in steering.rest):
        return None
    own = desk.flows[task.flow].values - {desk.settings.identity.proof}
    given = {name: desk.values[name] for name in reversed(task.values) if name in own and desk.values[name].is_opaque}
    is_mistaken = desk.cues.has(desk.fold(turn.message.text), "mistaken")
    named = [name for name, value in given.items() if is_mistaken and desk.cues.compiled(value.cues).search(said)]
    is_patch = (is_mistaken or "no" in steering.cues) and any(map(str.isdigit, said))
    patched = [name for name, value in given.items() if is_patch and value.type == "text"]
    return next(iter(named or patched), None)
