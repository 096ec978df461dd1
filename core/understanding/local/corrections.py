"""Reads corrections of a value that the open task already holds."""

import re
from collections.abc import Sequence

from core.state.commands import Command, FetchPerson, SetValue, StartTask
from core.state.scan import Reading, Scan
from core.understanding.interface import View
from core.understanding.local.yes_no import YesNoCues, is_terse

_MOST_PIECES = 6


def edited_value(view: View, message: Scan) -> SetValue | None:
    """Returns a text with one part replaced, if the message names the wrong part and the right one: "21, not 12"."""
    task, desk = view.task, view.desk
    if not task or not desk.cues.has(message.folded, "negation", "correction", "mistaken"):
        return None
    for name, reading in reversed(task.values.items()):
        value = desk.values.get(name)
        if value and value.type == "text" and name not in desk.secrets:
            old = Scan.of(str(reading.value), desk.fold, desk.cues)
            if new := _replaced(old, message, _pieces(view, message, value.cues)):
                return SetValue(name=name, reading=Reading(value=new, quote=message.text, version=value.version))
    return None


def _pieces(view: View, message: Scan, own_names: tuple[str, ...]) -> list[tuple[int, int]]:
    """Returns the spans of the message between punctuation, the words of a correction and the value's name."""
    cues = view.desk.cues
    words = cues.pattern("negation", "correction", "mistaken", "lead_in", "no", "hesitation", "trailer")
    marks = re.finditer(
        rf"{words.pattern}|{cues.compiled(own_names).pattern}|[,;:!?。]|\.(?!\w)", message.folded, re.ASCII
    )
    edges = [0, *(edge for mark in marks for edge in mark.span()), len(message.folded)]
    spans = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        piece = message.folded[start:end]
        if cues.rest(piece):
            start += len(piece) - len(piece.lstrip())
            spans.append((start, start + len(piece.strip())))
    return spans if len(spans) <= _MOST_PIECES else []


def _replaced(old: Scan, message: Scan, pieces: Sequence[tuple[int, int]]) -> str | None:
    places = {piece: place for piece in pieces if (place := _only_place(old.folded, message.folded[slice(*piece)]))}
    wrong = [piece for piece in places if message.is_denied(piece[0])] or list(places)
    if len(wrong) != 1 or len(pieces) < 2:
        return None
    # Of the other pieces, the right part is the nearest that is alike in having digits or not.
    has_digits = any(map(str.isdigit, message.folded[slice(*wrong[0])]))
    alike = [p for p in pieces if p != wrong[0] and any(map(str.isdigit, message.folded[slice(*p)])) == has_digits]
    # A piece as long as the text is a whole new text, which is found like any other value.
    alike = [piece for piece in alike if 2 * (piece[1] - piece[0]) <= len(old.folded)]
    if not alike:
        return None
    right = min(alike, key=lambda piece: abs(piece[0] - wrong[0][0]))
    (start, end), said = places[wrong[0]], message.folded[slice(*right)]
    # In "building 5, not 3", the right part repeats words that stand around the wrong one.
    start -= max(size for size in range(len(said)) if old.folded[:start].endswith(said[:size]))
    end += max(size for size in range(len(said)) if old.folded[end:].startswith(said[len(said) - size :]))
    return old.original(0, start) + message.original(*right) + old.original(end, len(old.folded))


def _only_place(text: str, part: str) -> tuple[int, int] | None:
    """Returns where the part stands, if it stands once and is not inside a longer number or word."""
    before = "[0-9]" if part[0].isdigit() else "[a-z]" if part[0].isascii() else "(?!)"
    after = "[0-9]" if part[-1].isdigit() else "[a-z]" if part[-1].isascii() else "(?!)"
    found = list(re.finditer(f"(?<!{before}){re.escape(part)}(?!{after})", text))
    return found[0].span() if len(found) == 1 else None


def retracted_value(view: View, message: Scan, words: YesNoCues, others: Sequence[Command]) -> str | None:
    """Returns the value that is called wrong ("wrong address"), or the text that a digit should mend ("no, 21")."""
    desk, task, said = view.desk, view.task, " ".join(clause.folded for clause in words.rest)
    moves_on = any(isinstance(command, StartTask | FetchPerson) for command in others) and not is_terse(view, said)
    if not task or moves_on or words.cues & {"yes", "back_out"} or any(clause.asks for clause in words.rest):
        return None
    own = desk.flows[task.flow].values - {desk.settings.identity.proof}
    given = {name: desk.values[name] for name in reversed(task.values) if name in own and desk.values[name].is_opaque}
    is_mistaken = desk.cues.has(message.folded, "mistaken")
    named = [name for name, value in given.items() if is_mistaken and desk.cues.compiled(value.cues).search(said)]
    is_patch = (is_mistaken or "no" in words.cues) and any(map(str.isdigit, said))
    patched = [name for name, value in given.items() if is_patch and value.type == "text"]
    return next(iter(named or patched), None)
