"""The values that flows collect from customers, as a desk declares them."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PositiveInt, model_validator

from core.base.schema import Frozen, Several
from core.desk.wording import Phrase
from core.text.cues import Words, checked_pattern
from core.text.language import Localized

AddressPart = Literal["street", "unit", "district", "city", "state", "postcode", "country"]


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

    type: Literal["code", "last_digits", "number", "choice", "text", "email", "phone", "date", "name", "address"]
    ask: Phrase
    ask_again: Phrase | None = None
    """The question to ask if the customer's answer held no such value."""
    cues: Words = ()
    """Words that appear next to the value and distinguish it from other numbers or text."""
    labels: Words = ()
    """For a text or a name: words after which whatever follows is the value."""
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
    region: str | None = Field(default=None, pattern="^[A-Z]{2}$")
    """For a phone: the country whose numbers need no prefix, such as `US`."""
    day_first: bool | None = None
    """For a date: whether 3/4 is in April. If this is not set, such a date is asked for again."""
    past: bool = False
    """For a date: whether "Friday" and "3 May" mean the last one rather than the next."""
    parts: Several[AddressPart] = ("street", "city")
    """For an address: the parts that it must have. A missing one is asked for."""
    states: dict[str, Several[str]] = {}
    """For an address: each state or province as the back end writes it, with its other names."""
    asked_with: Several[str] = ()
    """The values whose questions this one may also answer."""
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
        if self.type == "phone" and not self.region:
            raise ValueError("a phone needs the `region` whose numbers have no prefix, such as US or CN")
        return self

    @cached_property
    def option_names(self) -> tuple[str, ...]:
        return tuple(name for option in self.options.values() for name in option.names)

    @property
    def is_opaque(self) -> bool:
        """Whether the value says nothing about the customer's intent, and so is removed before routing."""
        return self.type not in ("number", "choice", "date")
