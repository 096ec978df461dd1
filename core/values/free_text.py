"""Finds addresses, names and other text that has no fixed form. Such text is passed on exactly as it was typed."""

import re
from collections.abc import Iterator, Mapping

from core.desk.values import Value
from core.state.scan import TAKEN, Scan

_STRETCH = re.compile(rf"(?:(?!(?<=[a-z]{{5}})\. )[^{TAKEN}\n。?])+")
_WEAK_STOP = "[!;]+"
_PUNCTUATION = " ,.!;:-=、#\"'「」【】"
_CLAUSE_BREAK = re.compile(r"[,!;]+ ?|(?<=[^\0-\x7f]) +| +(?=[^\0-\x7f])")
_NEXT_CLAUSE = re.compile(rf"[^{TAKEN}\n。,;!?]+\??")
_LONGEST, _MOST_PIECES = 200, 24


def find_text(scan: Scan, name: str, values: Mapping[str, Value], *, wanted: bool) -> None:
    """Finds the text after a label, or text with the value's pattern if the value is `wanted` or a cue is present."""
    value = values[name]
    labelled = [label.end() for label in scan.cues.compiled(value.labels).finditer(scan.free)]
    wanted = wanted or bool(scan.cues.compiled(value.cues).search(scan.free))
    if not labelled and not wanted:
        return
    shape = scan.cues.compiled((f"/{value.pattern}/",) if value.pattern and wanted else ())
    options = scan.cues.compiled(tuple(word for each in values.values() for word in each.option_names))
    for start, end in reversed(list(_pieces(scan, values, value))[-_MOST_PIECES:]):
        first, last = trim_filler(scan, *scan.destination(start, end, shape))
        piece = scan.free[first:last]
        named = start in labelled and scan.cues.rest(options.sub("", piece)) and not scan.cues.has(piece, "question")
        if len(piece) <= _LONGEST and (named or shape.search(piece)):
            first, last = (first, last) if named else _within_sentence(scan, first, last, shape)
            scan.found(name, value, scan.original(first, last), first, last)
            return


def _within_sentence(scan: Scan, start: int, end: int, shape: re.Pattern[str]) -> tuple[int, int]:
    """Narrows a span that contains the pattern to the value, without the sentence around it.

    A match that is one whole token, such as "ab-123", is the value. Any other may be only a part of it, as a street is
    of an address, so only words that lead up to it, such as "mine is", are dropped.
    """
    if not (match := shape.search(scan.free[start:end])):
        return start, end
    first, last = start + match.start(), start + match.end()
    before, after = scan.free[start:first], scan.free[last:end]
    is_token = re.fullmatch(r"[!-~]{5,}", match[0]) and not match[0].isalpha() and not match[0].isdigit()
    if is_token and not re.search(r"[a-z\d]$", before) and not re.match(r"[a-z\d]", after):
        return first, first + len(match[0].rstrip(_PUNCTUATION))
    leads_up = any(not before[cue.end() :].strip(" :#") for cue in scan.cues.pattern("lead_in").finditer(before))
    return (first if leads_up and before.isascii() and not any(map(str.isdigit, before)) else start), end


def _pieces(scan: Scan, values: Mapping[str, Value], sought: Value) -> Iterator[tuple[int, int]]:
    """Yields the spans between found values, sentence ends, corrections and the names of values."""
    names = tuple(word for value in values.values() if value.is_opaque for word in (*value.cues, *value.labels))
    words = f"{scan.cues.compiled(names).pattern}|{scan.cues.pattern('correction').pattern}"
    marks = re.compile(f"(?P<stop>{_WEAK_STOP})|{words}", re.ASCII)
    codes = [value for value in values.values() if value.is_opaque and value.type != "text"]
    code_cues = scan.cues.compiled(tuple(word for value in codes for word in value.cues))
    for stretch in _STRETCH.finditer(scan.free):
        start = stretch.start()
        for mark in marks.finditer(scan.free, start, stretch.end()):
            if mark["stop"]:
                is_inside = _goes_on(scan, start, mark, sought)
            else:
                is_inside = _is_part_of_the_text(scan, start, mark, code_cues)
            if not is_inside:
                yield start, mark.start()
                start = mark.end()
        yield start, stretch.end()


def _goes_on(scan: Scan, start: int, stop: re.Match[str], sought: Value) -> bool:
    """Checks whether the text began before a "!" or ";" and goes on after it, as in "5 Mill Lane, Yum! Tower"."""
    if stop.start() - start > _LONGEST:
        return False
    before, after = scan.free[start : stop.start()], _NEXT_CLAUSE.match(scan.free, stop.end())
    if not after or after[0].endswith("?") or scan.cues.has(after[0], "question") or _is_filler(scan, after[0]):
        return False
    labels = scan.cues.compiled(sought.labels).finditer(scan.free, max(start - _LONGEST, 0))
    shape = scan.cues.compiled((f"/{sought.pattern}/",) if sought.pattern else ())
    return any(map(str.isdigit, before)) or bool(shape.search(before)) or any(label.end() == start for label in labels)


def _is_part_of_the_text(scan: Scan, start: int, mark: re.Match[str], code_cues: re.Pattern[str]) -> bool:
    """Checks whether a code's cue has no code beside it and belongs to the text, as in 3单元 or "8 West End Road"."""
    before, (gap, code, _) = scan.free[: mark.start()], scan.free[mark.end() :].partition(TAKEN)
    follows_a_code = before.rstrip(_PUNCTUATION).endswith(TAKEN)
    leads_to_a_code = code and not scan.cues.rest(code_cues.sub(" ", gap), "lead_in")
    if not code_cues.fullmatch(mark[0]) or follows_a_code or leads_to_a_code:
        return False
    return any(map(str.isdigit, before[start:])) or (len(mark[0]) == 1 and not scan.cues.pattern("lead_in").match(gap))


def trim_filler(scan: Scan, start: int, end: int) -> tuple[int, int]:
    """Returns the span without the filler around it, as in "it's …, please"."""
    while end - start <= 2 * _LONGEST:
        piece = scan.free[start:end]
        clauses = _CLAUSE_BREAK.split(piece)
        lead_in = scan.cues.pattern("lead_in").match(piece)
        trailer = next((m for m in scan.cues.pattern("trailer").finditer(piece) if m.end() == len(piece)), None)
        if piece != piece.strip(_PUNCTUATION):
            start += len(piece) - len(piece.lstrip(_PUNCTUATION))
            end = start + len(piece.strip(_PUNCTUATION))
        elif lead_in:
            start += lead_in.end()
        elif trailer:
            end -= len(trailer[0])
        elif len(clauses) > 1 and _is_filler(scan, clauses[0]):
            start += len(clauses[0])
        elif len(clauses) > 1 and _is_filler(scan, clauses[-1]):
            end -= len(clauses[-1])
        else:
            break
    return start, end


def _is_filler(scan: Scan, clause: str) -> bool:
    said = scan.cues.rest(clause, "agreement", "yes", "no", "hesitation", "correction", "thanks", "greeting")
    return not said or scan.cues.has(clause, "request")
