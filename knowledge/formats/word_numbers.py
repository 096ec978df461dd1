"""Word's automatic numbers. A file holds only the rules for them, so they are counted here as Word counts them."""

import re
from collections import defaultdict
from typing import Any

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_ROMAN = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5}
_SERIES = {
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
    "ideographLegalTraditional": "壹貳參肆伍陸柒捌玖拾",
    "chineseLegalSimplified": "壹贰叁肆伍陆柒捌玖拾",
    **dict.fromkeys(("decimalEnclosedCircle", "decimalEnclosedCircleChinese"), "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"),
}


def value_of(element: Any, path: str) -> str | None:
    """Returns the `w:val` of the element at `path`, whose steps are written without their namespace."""
    found = None if element is None else element.find("/".join(W + step for step in path.split("/")))
    return None if found is None else str(found.get(f"{W}val", "1"))


class WordNumbers:
    def __init__(self, numbering: Any) -> None:
        self._lists = {each.get(f"{W}numId"): each for each in numbering.iter(f"{W}num")}
        self._rules = {each.get(f"{W}abstractNumId"): each for each in numbering.iter(f"{W}abstractNum")}
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def next_label(self, list_id: str, depth: int) -> str:
        """Counts one more paragraph of a list. Returns its label, such as "2.1", or "-" for a bullet."""
        if (level := self._level(list_id, depth)) is None:
            return ""
        if value_of(level, "numFmt") == "bullet":
            return "-"
        # Lists that share their rules share a count, unless one says to start again.
        counts = self._counts[value_of(self._lists[list_id], "abstractNumId")]
        restart = None if (list_id, depth) in self._begun else value_of(self._override(list_id, depth), "startOverride")
        self._begun.add((list_id, depth))
        counts[depth] = int(restart) if restart else counts.get(depth, self._start(list_id, depth) - 1) + 1
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]

        def number(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            style = "decimal" if value_of(level, "isLgl") else value_of(self._level(list_id, at), "numFmt")
            return _written(counts.get(at, self._start(list_id, at)), style or "decimal")

        return re.sub(r"%(\d)", number, value_of(level, "lvlText") or "")

    def _start(self, list_id: str, depth: int) -> int:
        return int(value_of(self._level(list_id, depth), "start") or 1)

    def _override(self, list_id: str, depth: int) -> Any:
        return self._lists[list_id].find(f"{W}lvlOverride[@{W}ilvl='{depth}']")

    def _level(self, list_id: str, depth: int) -> Any:
        if list_id not in self._lists:
            return None
        rules = self._rules.get(value_of(self._lists[list_id], "abstractNumId"))
        if style := value_of(rules, "numStyleLink"):
            rules = next((each for each in self._rules.values() if value_of(each, "styleLink") == style), None)
        holders = (each for each in (self._override(list_id, depth), rules) if each is not None)
        return next((level for each in holders for level in each.iterfind(f"{W}lvl[@{W}ilvl='{depth}']")), None)


def _written(number: int, style: str) -> str:
    if style in _SERIES and 0 < number <= len(_SERIES[style]):
        return _SERIES[style][number - 1]
    if style.endswith(("Letter", "Roman")) and 0 < number < 4000:
        text = _roman(number) if "Roman" in style else chr(ord("A") + (number - 1) % 26) * ((number + 25) // 26)
        return text.lower() if style.startswith("lower") else text
    if style.startswith(("chinese", "taiwanese", "japanese", "ideograph")) and 0 < number < 100:
        tens, ones = divmod(number, 10)
        return f"{'  二三四五六七八九'[tens]}{'十' * (tens > 0)}{' 一二三四五六七八九'[ones]}".strip()
    return "" if style == "none" else f"{number:02}" if style == "decimalZero" else str(number)


def _roman(number: int) -> str:
    text = ""
    for letters, worth in (_ROMAN | {"IV": 4, "I": 1}).items():
        count, number = divmod(number, worth)
        text += letters * count
    return text
