"""Reads the clauses that only answer the desk, by cue words: yes, no, never mind, "don't cancel"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.state.intents import SURE
from core.text.cues import Cue
from core.understanding.interface import View
from core.understanding.local.clauses import CONTROL_CUES, Clause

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


async def read_yes_no(view: View, clauses: Sequence[Clause]) -> YesNoCues:
    cues, task = view.desk.cues, view.task
    found: set[Cue] = set()
    rest: list[Clause] = []
    for clause in clauses:
        if not _names_an_option(view, clause) and not cues.rest(clause.folded, *CONTROL_CUES, "hesitation"):
            found |= cues.kinds(clause.folded, *CONTROL_CUES, "hesitation")
            if clause.asks or ("yes" in found and cues.has(clause.folded, "checking")):
                found.add("hesitation")  # neither "confirm?" nor 确认一下 is a yes
            if opaque := tuple(find for find in clause.finds if find.opaque):
                rest.append(replace(clause, text="", folded="", bare="", finds=opaque))
        elif await _is_refusal(view, clause):
            found.add("back_out" if await _turns_down_open_task(view, clause) else "refusal")
        elif task and task.confirmation and (yes := await _restated_yes(view, clause, task.flow)):
            found.add(yes)
        else:
            rest.append(clause)
    return YesNoCues(frozenset(found), tuple(rest))


def is_terse(view: View, folded: str) -> bool:
    """Whether it has room only to name the task, as in "ok, cancel it". Anything longer says something of its own."""
    return len(_WORD.findall(view.desk.cues.rest(folded, "request", "reference"))) <= _MOST_WORDS_AFTER_OK


def _names_an_option(view: View, clause: Clause) -> bool:
    """不要了 is a return's reason as well as a no. While a yes is awaited, the small words come first."""
    task = view.task
    wanted = view.desk.flows[task.flow].values if task else view.desk.values
    return not (task and task.confirmation) and any(not find.opaque and find.name in wanted for find in clause.finds)


def _after_refusal(view: View, clause: Clause) -> str:
    return view.desk.cues.pattern("back_out", "refusal").sub("", clause.folded).strip(" ,.!。")


async def _is_refusal(view: View, clause: Clause) -> bool:
    """Whether it names something that the desk could do, only to turn it down."""
    cues = view.desk.cues
    if not cues.has(clause.folded, "refusal") or cues.has(clause.folded, "not_refusal") or clause.asks:
        return False
    refused = _after_refusal(view, clause)
    if cues.has(refused, "person") or (view.task and len(cues.rest(refused)) <= _LONGEST_REFUSAL):
        return not _names_an_option(view, clause)
    routing = await view.route(refused)
    return routing.confidence >= SURE and view.desk.intent(routing.intent).handler in ("flow", "staff")


async def _turns_down_open_task(view: View, clause: Clause) -> bool:
    task, refused = view.task, _after_refusal(view, clause)
    if not task or view.desk.cues.has(refused, "person"):
        return False
    routing = await view.route(refused)
    return routing.confidence < SURE or view.desk.intent(routing.intent).flow in (task.flow, None)


async def _restated_yes(view: View, clause: Clause, flow: str) -> Cue | None:
    """确认取消, "yes cancel it". But 确认一下地址 and "confirm the amount first" are no yes."""
    cues = view.desk.cues
    lead = cues.pattern("yes").match(clause.folded)
    lead = lead or (cues.pattern("agreement").match(clause.folded) if clause.folded.isascii() else None)
    if not lead or clause.asks:
        return None
    restated = clause.folded[lead.end() :].strip(" ,.!。")
    if len(restated) > _LONGEST_RESTATEMENT or cues.has(restated, *DOUBTS, "checking"):
        return None
    routing = await view.route(restated)
    likeliest = routing.candidates[0].intent if routing.candidates else None
    is_plain = cues.has(lead[0], "yes") or (routing.confidence >= SURE and is_terse(view, restated))
    return "yes" if is_plain and view.desk.intent(likeliest).flow == flow else None


def says_yes(view: View, words: YesNoCues, *, alone: bool) -> bool:
    """Returns whether the yes is clear, unlike "yes, but only if…", "ok, one moment" or "ok, what would it cost?"."""
    doubts = any(view.desk.cues.has(clause.folded, *DOUBTS) for clause in words.rest)
    if doubts or words.cues & {"no", "back_out", "hesitation", "correction"}:
        return False
    questions = [clause for clause in words.rest if clause.asks]
    if "yes" in words.cues:
        return not questions or words.rest[0].joint in ("joiner", "stop")
    terse = is_terse(view, " ".join(clause.folded for clause in words.rest))
    return "agreement" in words.cues and alone and terse and not questions
