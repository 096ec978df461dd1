"""The values that flows collect from customers, as a desk declares them."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, PositiveInt, model_validator

from core.base.schema import Frozen, Several
from core.desk.wording import Phrase
from core.text.cues import Words, checked_pattern
from core.text.language import Localized


class Option(Frozen):
    label: Localized | None = None
    """Options with a label are offered as buttons."""
    words: Words = ()
    examples: Several[str] = ()
    """Examples that train a classifier for the messages that contain none of the words."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return (*self.words, *(self.label or {}).values())


class Value(Frozen):
    """One entry under `values` in a file of `flows/`. Every flow can collect it."""

    type: Literal["code", "last_digits", "number", "choice", "text"]
    ask: Phrase
    ask_again: Phrase | None = None
    """The question to ask if the customer's answer held no such value."""
    cues: Words = ()
    """Words that appear next to the value and distinguish it from other numbers or text."""
    labels: Words = ()
    """For a text: words after which whatever follows is the value."""
    pattern: Annotated[str, AfterValidator(checked_pattern)] | None = None
    """The pattern of a whole code, without spaces and dashes. For a text, it matches a recognisable part."""
    length: PositiveInt = 4
    """The number of digits, for the type `last_digits`."""
    options: dict[str, Option] = {}
    """The options of a choice. When a message names two, the first one here wins."""
    neither: Several[str] = ()
    """For a choice: examples that name no option."""
    several: bool = False
    """For a choice: the value is the list of all the options named."""
    only_when_asked: bool = False
    """If true, the value is recognised only in the answer to its question, as suits "still the same"."""
    remember: bool = False
    """If true, later tasks reuse the value, which is how "that order" and "it" work."""
    instead_of: Several[str] = ()
    """The remembered values that this one replaces."""
    starts: str | None = None
    """The flow to start when a message gives this value and no request."""
    version: int = 1

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.type == "code" and not self.pattern:
            raise ValueError(r"a code needs a `pattern`, such as '\d{8}'")
        if self.type == "choice" and not self.options:
            raise ValueError("a choice needs `options`")
        return self

    @cached_property
    def option_names(self) -> tuple[str, ...]:
        return tuple(name for option in self.options.values() for name in option.names)

    @property
    def is_opaque(self) -> bool:
        """Whether the value says nothing about the customer's intent, and so is removed before routing."""
        return self.type in ("code", "last_digits", "text")
