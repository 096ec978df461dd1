"""Replaces personal details with made-up ones of the same form, so that the desk reads them in the same way."""

import re
import secrets
from collections.abc import Iterator, Mapping
from string import ascii_uppercase, digits

from pydantic import JsonValue

from core.desk.desk import DeskFiles
from core.desk.values import Value
from core.state.scan import Scan
from core.text.folding import plain
from core.text.masking import personal_data
from core.values.finder import find_values

_PERSONAL_FIELD = re.compile(
    r"address|street|city|post_?code|zip|phone|mobile|e_?mail|birth|recipient|contact|customer|company|tax|tracking"
    r"|(?:first|last|full|given|family|user|nick)_?name|return_number",
    re.IGNORECASE,
)
_WORD = re.compile(r"[a-zA-Z]+|\w")
_BY_KIND = {
    "EMAIL": "someone@example.com",
    "PHONE": "+1 202 555 0100",
    "CARD": "4111 1111 1111 1111",
    "ID": "A100000001",
}
_SHORTEST = 3


class Anonymiser:
    """Learns all the personal details first, so that each gets the same replacement wherever it appears."""

    def __init__(self, desk: DeskFiles) -> None:
        self._desk = desk
        self._stand_ins: dict[str, str] = {}
        self._placeholders: dict[str, str] = {}

    def learn_message(self, text: str, asked: str | None) -> None:
        values = self._desk.values
        scan = Scan.of(text, self._desk.fold, self._desk.cues)
        find_values(scan, values, wanted=values, asked=asked)
        for find in scan.finds:
            if find.opaque:
                self.learn_value(find.name, str(find.reading.value), find.reading.quote)
        self._learn_forms(text)

    def learn_value(self, name: str, real: str, typed: str | None = None) -> None:
        value = self._desk.values.get(name)
        stand_in = self._learn(real, self._like(real, value), name)
        if typed and value and value.type != "text":
            self._learn(typed.strip(), stand_in, name)

    def learn_data(self, data: JsonValue) -> None:
        """Learns the personal details in a tool's arguments or result."""
        for name, text in _texts(data, ""):
            value = self._desk.values.get(name)
            if (value and value.is_opaque) or _PERSONAL_FIELD.search(name):
                self.learn_value(name, text)
            self._learn_forms(text)

    def learn_name(self, name: str) -> None:
        for part in (name, *name.split()):
            self._learn(part, self._blanked(part, ""), "name")

    def text(self, text: str) -> str:
        return _replaced(text, self._stand_ins)

    def masked(self, text: str) -> str:
        """Replaces the details with placeholders such as `[NAME]` or `[ORDER_ID]`, for a person to read."""
        return _replaced(text, self._placeholders)

    def data(self, data: JsonValue) -> JsonValue:
        if isinstance(data, dict):
            return {name: self.data(value) for name, value in data.items()}
        if isinstance(data, list):
            return [self.data(value) for value in data]
        return self.text(data) if isinstance(data, str) else data

    def _learn(self, real: str, stand_in: str, kind: str) -> str:
        if len(real) < (_SHORTEST if real.isascii() else 2):  # Such a short text would match in too many places.
            return real
        self._placeholders.setdefault(real, f"[{kind.upper()}]")
        return self._stand_ins.setdefault(real, stand_in)

    def _learn_forms(self, text: str) -> None:
        for start, end, kind in personal_data(text):
            self._learn(text[start:end], _BY_KIND[kind], kind)

    def _like(self, real: str, value: Value | None) -> str:
        if value and value.type == "code":
            return _recoded(real, value.pattern or "")
        if real.isascii() and real.isalnum() and not real.isalpha():
            return _recoded(real, r"\D*[1-9]\w*")
        return self._blanked(real, value.pattern or "" if value else "")

    def _blanked(self, real: str, pattern: str) -> str:
        """Blanks out every word except those in the value's pattern, as in `11 Xxxxxx Road` or `某某路11号`."""
        known = set(_WORD.findall(pattern))

        def blank(match: re.Match[str]) -> str:
            word = plain(match[0])
            if word.isdigit():
                return "1"
            if self._desk.fold(word) in known:
                return match[0]
            return ("x" * len(word)).capitalize() if word.isascii() else "某"

        return _WORD.sub(blank, real)


def _replaced(text: str, replacements: Mapping[str, str]) -> str:
    whole = "|".join(map(_whole, sorted(replacements, key=len, reverse=True)))
    return re.sub(whole, lambda match: replacements[match[0]], text) if whole else text


def _recoded(real: str, pattern: str) -> str:
    """Replaces each letter and digit with a random one, unless the code would no longer match the pattern."""
    code = real
    for place, character in enumerate(real):
        same_kind = digits if character.isdigit() else ascii_uppercase if character.isalpha() else ""
        drawn = (code[:place] + other + code[place + 1 :] for other in same_kind if other != character)
        code = secrets.choice([each for each in drawn if re.fullmatch(pattern, each, re.IGNORECASE)] or [code])
    return code


def _whole(real: str) -> str:
    """Returns a regular expression that matches `real`, but not inside a longer number or word."""

    def same_kind(character: str) -> str:
        return "[0-9]" if character.isdigit() else "[a-zA-Z]" if character.isascii() else "\0"

    return f"(?<!{same_kind(real[0])}){re.escape(real)}(?!{same_kind(real[-1])})"


def _texts(data: JsonValue, name: str) -> Iterator[tuple[str, str]]:
    """Yields each string with its field's name. Strings nested in a personal field get that field's name."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _texts(value, name if _PERSONAL_FIELD.search(name) else key)
    elif isinstance(data, list):
        for value in data:
            yield from _texts(value, name)
    elif isinstance(data, str):
        yield name, data
