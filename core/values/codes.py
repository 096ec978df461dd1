"""Finds codes such as order numbers, and the last digits of a phone number."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from core.desk.values import Value
from core.state.scan import TAKEN, Scan
from core.text.numerals import in_digits

_RUN = re.compile(r"[a-z0-9]+(?:(?:[-–—_]|(?<=\d)[ .](?=\d))[a-z0-9]+)*")
_PIECE = re.compile(r"[a-z]+|[0-9]+")
_MOST_CODE_PIECES, _MOST_CANDIDATES = 24, 3000
_PHONE = re.compile(
    r"""(?<![\da-z.])
        (?: \+?\d{1,4} (?:\.\d{3,4}){2,3}
          | (?: (?:\+?\d{1,3}\ ?)? \(\+?\d{1,4}\)[ -]? )? \+?\d[\d*x×•·-]* (?:\ [\d*x×•·-]+)* )
        (?<=\d) (?![\da-z]|\.\d)
    | [〇零一幺二三四五六七八九]{3,}""",
    re.VERBOSE,
)
_MASKED = re.compile(r"[*x×•·]{2}")
_SHORTEST_PHONE, _LONGEST_PHONE = 8, 15


def find_codes(scan: Scan, values: Mapping[str, Value]) -> None:
    """Finds the codes in the message, longest first, so that part of one is never taken for another."""
    matches = [
        (len(code), start, end, name, code)
        for start, end, codes in islice(_code_candidates(scan.free), _MOST_CANDIDATES)
        for name, value in values.items()
        for code in [code for code in codes if re.fullmatch(value.pattern or "", code, re.ASCII | re.IGNORECASE)][:1]
    ]
    for _, start, end, name, code in sorted(matches, key=lambda match: (-match[0], match[1])):
        if TAKEN not in scan.free[start:end]:
            scan.found(name, values[name], code.upper(), start, end)


def _code_candidates(text: str) -> Iterator[tuple[int, int, tuple[str, str]]]:
    """Yields every run of whole groups of digits or letters, both without its separators and as it was typed."""
    for run in _RUN.finditer(text):
        pieces = list(_PIECE.finditer(text, run.start(), run.end()))
        for index, first in enumerate(pieces):
            code = ""
            for last in pieces[index : index + _MOST_CODE_PIECES]:
                code += last[0]
                yield first.start(), last.end(), (code, text[first.start() : last.end()])


def find_last_digits(scan: Scan, name: str, value: Value, *, bare: bool, leading: bool = False) -> None:
    """Finds the last digits of a phone number. With `bare`, digits need no cue unless they read as a quantity.

    With `leading`, nor do those that open the message, which would otherwise become the start of an address after them.
    """
    if leading and (first := re.match(rf"\d{{{value.length}}}(?=,| [^\x00-\x7f])", scan.free)):
        scan.found(name, value, first[0], *first.span())
    for match in scan.matches(_PHONE):
        digits = re.sub(r"\D", "", in_digits(match[0].replace("幺", "一"), eager=True))
        before, after = scan.around(*match.span())
        if _MASKED.search(match[0]):
            taken = digits[-value.length :] == match[0][-value.length :]
        else:
            fits = len(digits) == value.length or _SHORTEST_PHONE <= len(digits) <= _LONGEST_PHONE
            uncued = bare and (len(digits) == value.length or not scan.finds) and _stands_alone(scan, before, after)
            taken = fits and not _is_quantity(scan, *match.span()) and (uncued or _is_cued(scan, value, before, after))
        if taken:
            scan.found(name, value, digits[-value.length :], *match.span())


def _is_cued(scan: Scan, value: Value, before: str, after: str) -> bool:
    cues = scan.cues.compiled(value.cues)
    gaps = [before[cue.end() :] for cue in cues.finditer(before)] + [
        after[: cue.start()] for cue in cues.finditer(after)
    ]
    return any(TAKEN not in gap and not scan.cues.rest(gap, "lead_in", "negation") for gap in gaps)


def _is_quantity(scan: Scan, start: int, end: int) -> bool:
    offset = max(start - 10, 0)
    window = scan.folded[offset : end + 10]
    return any(
        not window[unit.end() : start - offset].strip() and not window[end - offset : unit.start()].strip()
        for unit in scan.cues.pattern("unit").finditer(window)
    )


def _stands_alone(scan: Scan, before: str, after: str) -> bool:
    """Checks whether digits without a cue may be a proof: they are next to a code, or are not in a question.

    For example, 满1000可以分期吗 is not an attempt at a proof.
    """
    if before.endswith(" ") and not after.strip() and TAKEN in before:
        return True
    if before.rstrip(" /+(").endswith(TAKEN) or after.lstrip(" /+").startswith(TAKEN):
        return True
    return not scan.cues.rest(before + after) or not scan.cues.has(before + " " + after, "question")
