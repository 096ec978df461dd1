"""Finds budgets and other numbers, such as 3,500, 3.5k, 1万2000, 四千五, 千五 and "two thousand"."""

import re

from core.desk.values import Value
from core.state.scan import Scan
from core.text.numerals import in_digits

_NUMBER_WORD = (
    r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty"
    r"|hundred|thousand)\b"
)
_NUMBER = re.compile(
    rf"""
      (?<![a-z\d.]) \d{{1,4}} (?: [百千万] 零? \d{{1,4}} )+ [百千]? (?![\d.]\d|\d)
    | (?<![a-z\d.]) (?P<digits> \d{{1,3}}(?:,\d{{3}})+ | \d{{1,9}}(?:\.\d+)? ) (?!\d)
      (?: \ ? (?P<scale> [百千万] | (?:k|w|grand)(?![a-z]) ) (?P<tenths> [1-9](?!\d) )? )?
    | (?!万一) [百千万] [一二三四五六七八九] (?![零一二两三四五六七八九十百千万])
    | [一二两三四五六七八九十] [零一二两三四五六七八九十百千万]*
    | {_NUMBER_WORD} (?: [ -] {_NUMBER_WORD} )*
    """,
    re.VERBOSE | re.ASCII,
)
_SCALES = {"百": 100, "千": 1000, "k": 1000, "grand": 1000, "万": 10_000, "w": 10_000}
_LOWER_END = re.compile("^[一二两三四五六七八九](?=[一二两三四五六七八九][百千万])")
_RANGE = re.compile(r"^ ?(?:-|~|–|到|至|to|and) ?$")


def find_number(scan: Scan, name: str, value: Value, *, expected: bool) -> None:
    """Finds a number in the message. It takes the upper end of a range, and the last of several cued numbers."""
    cues, chosen = scan.cues.compiled(value.cues), None
    for match in scan.matches(_NUMBER):
        if not match["digits"] and len(match[0]) == 1 and not cues.match(scan.free, match.end()):
            continue  # A lone numeral such as the 一 of 一下 or 一台 is not an amount.
        before, after = scan.around(*match.span())
        gaps = [before[cue.end() :] for cue in cues.finditer(before)]
        gaps += [after[: cue.start()] for cue in cues.finditer(after)]
        cued = any(len(scan.cues.rest(gap, "lead_in")) <= (0 if gap.isascii() else 2) for gap in gaps)
        if cued or (chosen and _RANGE.match(scan.free[chosen.end() : match.start()])) or (expected and not chosen):
            chosen = match
    if chosen:
        amount = _amount(chosen)
        scan.found(name, value, int(amount) if amount.is_integer() else amount, *chosen.span())


def _amount(match: re.Match[str]) -> float:
    if not match["digits"]:
        return float(re.findall(r"\d+", in_digits(_LOWER_END.sub("", match[0]), eager=True) + " 0")[0])
    whole = float(match["digits"].replace(",", "")) + int(match["tenths"] or 0) / 10
    return round(whole * _SCALES.get(match["scale"], 1), 2)
