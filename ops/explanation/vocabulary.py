"""Words the names and values in a trace for one reader."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from core.base.templates import RenderError
from core.desk.desk import DeskFiles
from core.flows.conditions import LEFT_OUT
from core.text.language import Language
from core.text.sentences import clipped

_LONGEST_VALUE = 80


@dataclass(frozen=True)
class Vocabulary:
    """A desk can word its own names with `term.NAME`, and a whole statement about a value with `fact.POINTER`."""

    desk: DeskFiles
    language: Language
    text: Callable[..., str]
    """Returns the console's text for a key, in the reader's language."""

    def say(self, key: str, /, **values: object) -> str:
        return self.text(f"why.{key}", **values)

    def listed(self, parts: Iterable[str], between: str = "comma") -> str:
        joined, *rest = dict.fromkeys(parts) or [""]
        for part in rest:
            joined = self.say(between, first=joined, second=part)
        return joined

    def name(self, pointer: str) -> str:
        """Words the name of a tool, a value, or a field such as `order.state`."""
        if own := self._own(f"term.{pointer}"):
            return own
        owner, _, field = pointer.rpartition(".")
        return self.say("field", owner=self.name(owner), field=self.name(field)) if owner else field.replace("_", " ")

    def value(self, value: object) -> str:
        match value:
            case bool():
                return self.say("true" if value else "false")
            case list() | tuple():
                return self.listed(map(self.value, value))
            case str():
                return self.say("quoted", text=self._own(f"term.{value}") or clipped(value, _LONGEST_VALUE))
        return str(value)

    def fact(self, pointer: str, value: object) -> str:
        """States what a pointer's value was, as a clause."""
        if value in (None, "", [], {}):
            return self.say("is_empty", name=self.name(pointer))
        if value == LEFT_OUT or isinstance(value, dict):
            return self.say("is_given", name=self.name(pointer))
        own = self._own(f"fact.{pointer}", value=value)
        return own or self.say("is", name=self.name(pointer), value=self.value(value))

    def _own(self, key: str, **values: object) -> str:
        with suppress(KeyError, RenderError):
            return self.desk.wording.label(key, self.language, **values)
        return ""
