"""A value as a desk declares it, and as a customer gave it."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, JsonValue, PositiveInt, model_validator

from core.dialogue.cues import Words, checked_pattern
from core.files.shapes import Several
from core.frozen import Frozen
from core.replies.wording import Phrase
from core.text.localized import Localized


class Option(Frozen):
    label: Localized | None = None
    """Options with a label are offered as buttons."""
    words: Words = ()
    examples: Several[str] = ()
    """They train a classifier for the messages that hold none of the words."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return (*self.words, *(self.label or {}).values())


class Value(Frozen):
    """One entry under `values` in a file of `flows/`. Every flow can collect it."""

    type: Literal["code", "last_digits", "number", "choice", "text"]
    ask: Phrase
    ask_again: Phrase | None = None
    """For when the answer held no such value."""
    cues: Words = ()
    """Words that stand beside it, and tell it from other numbers or text."""
    labels: Words = ()
    """For a text: words after which whatever follows is the value."""
    pattern: Annotated[str, AfterValidator(checked_pattern)] | None = None
    """All of a code, without its spaces and dashes. For a text, a part that it can be known by."""
    length: PositiveInt = 4
    """For last digits: how many."""
    options: dict[str, Option] = {}
    """For a choice. When a message names two, the first here wins."""
    neither: Several[str] = ()
    """For a choice: examples that name no option."""
    several: bool = False
    """For a choice: the value is the list of all the options named."""
    only_when_asked: bool = False
    """Its words mean it only as the answer to its question, as "still the same" does."""
    remember: bool = False
    """Later tasks use it too, which is how "that order" and "it" work."""
    instead_of: Several[str] = ()
    """Remembered values that it puts aside."""
    starts: str | None = None
    """The flow that runs when it is given with no request."""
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
        """Whether it says nothing of what the customer wants, and so is cut out before routing."""
        return self.type in ("code", "last_digits", "text")


class Reading(Frozen):
    """One way to read what the customer said."""

    value: JsonValue
    chance: float = 1
    quote: str | None = None
    """The words that plainly gave it. A guess has none."""
    others: tuple["Reading", ...] = ()
    """The less likely ways, best first."""
    version: int = 1
