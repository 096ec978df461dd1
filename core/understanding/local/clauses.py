"""Splits a message into clauses, and removes values such as codes that don't show what the customer wants."""

import re
from dataclasses import dataclass
from typing import Literal

from core.desk.desk import DeskFiles
from core.state.scan import TAKEN, Find, Scan
from core.text.cues import Cue
from core.text.masking import EMAIL

ClauseLink = Literal["joiner", "stop", "conjunction", "pause"]

CONTROL_CUES: tuple[Cue, ...] = ("back_out", "no", "yes", "agreement", "thanks", "goodbye", "greeting", "correction")
_MOST_CLAUSES = 24
_PUNCTUATION = (
    r"(?P<stop>(?:[。!?;\n]|\.(?![a-z0-9]))+ *)|(?P<pause>[,、:] *(?!\d)|(?<=[^\x01-\x7f]) +(?=[^\x01-\x7f]))"
)


@dataclass(frozen=True)
class Clause:
    text: str
    """The clause as it was typed, with its closing punctuation."""
    folded: str
    bare: str
    """The folded clause without any of its values or e-mail addresses."""
    finds: tuple[Find, ...]
    joint: ClauseLink
    """How the clause is joined to the one before it."""
    asks: bool
    """Whether the clause is a question."""
    demands: bool
    """Whether the clause is worded as a request, as with "I want" or 帮我."""


def clauses_of(scan: Scan, desk: DeskFiles) -> list[Clause]:
    cues = desk.cues
    links = re.compile(f"{_PUNCTUATION}|{cues.pattern('joiner', 'conjunction').pattern}", re.ASCII)
    cuts: dict[int, ClauseLink] = {0: "stop"}
    for link in links.finditer(scan.free):
        if link["stop"] or link["pause"]:
            cuts[link.end()] = "stop" if link["stop"] else "pause"
        elif not any(find.start <= link.start() < find.end for find in scan.finds):
            leads = link.start() in cuts or link[0].isascii() or scan.free[link.start() - 1] == " "
            is_joiner = leads and cues.pattern("joiner").fullmatch(link[0])
            cuts[link.start()] = "joiner" if is_joiner else cuts.get(link.start(), "conjunction")
    starts = sorted(cuts)[:_MOST_CLAUSES]
    found = [_clause(scan, desk, a, b, cuts[a]) for a, b in zip(starts, [*starts[1:], len(scan.free)], strict=True)]
    return [clause for clause in found if clause.text.strip() or clause.finds]


def _clause(scan: Scan, desk: DeskFiles, start: int, end: int, joint: ClauseLink) -> Clause:
    finds = tuple(find for find in scan.finds if start <= find.start < end)
    free = scan.free[start:end]
    for find in finds:
        if desk.values[find.name].type == "last_digits":  # A cue such as "phone ends" is removed along with the digits.
            free = desk.cues.compiled(desk.values[find.name].cues).sub(lambda cue: TAKEN * len(cue[0]), free)
    kept = [scan.original(start + part.start(), start + part.end()) for part in re.finditer(f"[^{TAKEN}]+", free)]
    bare = free
    for find in finds:
        bare = bare[: find.start - start] + TAKEN * (find.end - find.start) + bare[find.end - start :]
    for find in finds:
        bare = desk.cues.compiled((*desk.values[find.name].cues, *desk.values[find.name].labels)).sub(" ", bare)
    whole = desk.cues.pattern("joiner", "conjunction").sub("", scan.free[start:end]).strip(" ,.!。")
    return Clause(
        text="".join(kept),
        folded=" ".join(free.replace(TAKEN, "").split()),
        bare=EMAIL.sub(" ", bare.replace(TAKEN, " ")),
        finds=finds,
        joint=joint,
        asks=desk.cues.has(whole, "question") or desk.cues.has(scan.free[start:end], "question"),
        demands=desk.cues.has(whole, "request"),
    )
