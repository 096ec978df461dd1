"""Finds postal addresses, and splits them into their parts.

It knows two layouts: the house number first, with the city after the street, and the Chinese one from the province
down. The parts are always the customer's own words, except for a state that the value's `states` renames.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from pydantic import JsonValue

from core.desk.values import AddressPart, Value
from core.state.scan import TAKEN, Scan
from core.text.folding import plain
from core.text.scripts import HAN
from core.values.free_text import find_text, trim_filler

Address = dict[str, JsonValue]
"""The `text` as it was typed, and every part, which is None if the address lacks it."""

_KINDS_OF_STREET = (
    r"(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|court|ct|place|pl|square|terrace|circle|crescent"
    r"|close|trail|hwy|(?:high|park|broad|free)?way)\b"
)
_UNIT = r"(?:\b(?:suite|ste|apt|apartment|unit|flat|floor|room)\b\.? ?#?|#) ?[a-z]?\d[a-z\d-]*"
_POSTCODE = r"\b(?:\d{5,6}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d)\b"
_PART_NAME = (
    r"\b(?:(?:zip|postal|post)(?: ?code)?|city|state|province|country)(?: is\b|:)|\b(?:zip|postal|post) ?(?:code)?\b"
)
_STREET = rf"\d{{1,6}}[a-z]? (?:(?:[a-z'.-]+ |\d+(?:st|nd|rd|th) ){{0,3}}{_KINDS_OF_STREET}(?: [ns]?[ew]?\b(?<! ))?)"
_START = re.compile(
    rf"(?:{_UNIT},? )?(?<![\w#$.-])(?:(?P<street>{_STREET})|\d{{1,6}}[a-z]? (?P<words>[a-z'-]+(?: [a-z'-]+){{0,2}}),)"
)
_END = re.compile(
    rf"[{TAKEN}?!;]|(?<=[a-z\d]{{4}})\.(?: |$)| (?:to|from|instead|but|because|for|so|and (?:i|also|my))\b"
)
_CHINESE_SHAPE = r"[路街道巷弄村].{0,20}[0-9一二三四五六七八九十]+ ?[号楼室栋]"
_CHINESE_PARTS = re.compile(
    r"(?P<postcode>\d{3,6})? ?(?P<state>.{2,8}?(?:省|自治[区區]))?(?P<city>香港|澳[门門]|.{2,8}?(?:市|自治州|[县縣]))?"
    r"(?P<district>[^路街]{1,8}?[区區县縣镇鎮乡鄉])?(?P<street>.+?[号號]|.+)?[ ,]*(?P<unit>.+)?"
)
_LONGEST, _MOST_PART_WORDS = 160, 4


def find_address(scan: Scan, name: str, values: Mapping[str, Value], *, wanted: bool, asked: bool) -> None:
    """Finds addresses. Unless one is `wanted` or has a cue, it must have a postcode to count."""
    value = values[name]
    wanted = wanted or bool(scan.cues.compiled(value.cues).search(scan.free))
    spans = [span for match in scan.matches(_START) if (span := _extent(scan, match, wanted=wanted, asked=asked))]
    spans = [span for span in spans if not scan.free[: span[0]].endswith("from ")] or spans
    for start, end in spans:
        if TAKEN not in scan.free[start:end]:
            scan.found(name, value, split_address(scan.original(start, end), value), start, end)
    if not spans and re.search(f"[{HAN}]", scan.free):
        known = len(scan.finds)
        find_text(scan, name, {**values, name: value.model_copy(update={"pattern": _CHINESE_SHAPE})}, wanted=wanted)
        for index, find in enumerate(scan.finds[known:], known):
            parts = split_address(str(find.reading.value), value)
            scan.finds[index] = replace(find, reading=find.reading.model_copy(update={"value": parts}))


def _extent(scan: Scan, match: re.Match[str], *, wanted: bool, asked: bool) -> tuple[int, int] | None:
    """Returns the span of the address that starts here, or None if the number turns out to start none."""
    start, limit = match.start(), min(match.start() + _LONGEST, len(scan.free))
    stop = _END.search(scan.free, match.end(), limit)
    end = stop.start() if stop else limit
    if postcode := re.compile(_POSTCODE).search(scan.free, match.end(), end):
        country = re.match(r",? (?:[A-Z][\w.]+ ?){1,3}(?=$|[,.])", scan.original(postcode.end(), end))
        end = postcode.end() + (len(country[0]) if country else 0)
    is_street = match["street"] or scan.original(*match.span("words")).istitle()
    if asked or (is_street and postcode) or (match["street"] and wanted):
        return trim_filler(scan, start, end)
    return None


def split_address(text: str, value: Value) -> Address:
    written = plain(text.replace("\n", ", "))
    chinese = _CHINESE_PARTS.fullmatch(written) if re.search(f"[{HAN}]", written) else None
    parts = chinese.groupdict() if chinese else _split_number_first(written, value)
    parts["state"] = _state_named(parts.get("state") or "", value) or parts.get("state")
    return {"text": text, **{part: parts.get(part) or None for part in get_args(AddressPart)}}


def _split_number_first(text: str, value: Value) -> dict[str, str | None]:
    parts: dict[str, str | None] = {}

    def cut(part: str, pattern: str) -> None:
        nonlocal text
        if match := re.search(pattern, text, re.IGNORECASE):
            parts[part], text = match[0].strip(), f"{text[: match.start()]},{text[match.end() :]}"

    cut("unit", _UNIT)
    text = text.strip(" ,")
    cut("street", rf"^\d[^,]*(?=,.*[a-z].*,)|^{_STREET}(?!.* {_KINDS_OF_STREET})|^\d[^,]*")
    if street := re.fullmatch(f"({_STREET}) in (.+)", parts.get("street") or "", re.IGNORECASE):
        parts["street"], text = street[1], f"{street[2]},{text}"
    cut("postcode", _POSTCODE)
    pieces = (re.sub(r"^in ", "", piece.strip(" .")) for piece in re.sub(_PART_NAME, ",", text, flags=re.I).split(","))
    places = [piece for piece in pieces if piece]
    for index, place in reversed(list(enumerate(places[:2]))):
        words = place.split()
        for count in range(min(len(words), _MOST_PART_WORDS), 0, -1):
            city, state = " ".join(words[:-count]), " ".join(words[-count:])
            is_code = len(state) == 2 and state.isupper()
            # A name that comes first and alone is the city, as New York and Washington are.
            if (is_code or _state_named(state, value)) and (city or index or is_code):
                cities = [*places[:index], city] if city else places[:index]
                after = places[index + 1 :]
                return parts | {"city": ", ".join(cities), "state": state, "country": after[0] if after else None}
    names = ("city", "country") if value.states else ("city", "state", "country")
    return parts | dict(zip(names, places, strict=False))


def _state_named(written: str, value: Value) -> str | None:
    wanted = written.replace(".", "").casefold()
    return next((key for key, names in value.states.items() if wanted in map(str.casefold, (key, *names))), None)


def missing_parts(address: Address, value: Value) -> list[AddressPart]:
    return [part for part in value.parts if not address.get(part)]


def with_part(address: Address, value: Value, answer: Scan) -> Address:
    """Returns the address with its first missing part taken from the answer, or unchanged if that can't be one."""
    part = missing_parts(address, value)[0]
    named = list(re.finditer(_PART_NAME, answer.free))
    text = answer.original(*trim_filler(answer, named[-1].end() if named else 0, len(answer.free)))
    if part == "postcode":
        found = match[0] if (match := re.search(_POSTCODE, text, re.IGNORECASE)) else None
    elif part == "state" and value.states:
        pieces = [*text.split(","), *(word for word in re.findall(r"\w+", text) if not word.islower())]
        found = next(filter(None, (_state_named(piece.strip(), value) for piece in pieces)), None)
    else:
        is_plain = len(text.split()) <= _MOST_PART_WORDS and not answer.cues.has(answer.free, "question", "negation")
        found = text if is_plain else None
    return address | {part: found, "text": f"{address['text']}, {found}"} if found else address
