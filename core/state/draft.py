"""The parts from which a reply is composed."""

from typing import Self

from core.base.labels import Outcome
from core.base.messages import Button
from core.base.schema import Frozen


class Draft(Frozen):
    """One part of a reply, before the guard and the footer."""

    outcome: Outcome
    text: str
    """The text in Markdown, in the customer's language."""
    details: str | None = None
    sources: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    evidence: tuple[str, ...] = ()
    """The passages and tool results that support the text. The customer's own words are never evidence."""
    aside: bool = False
    """Whether the draft only reminds the customer of an open question, or asks one in passing."""
    by_staff: bool = False
    """Whether the draft passes on staff's own words, which the guard leaves as they are."""

    def with_buttons(self, *buttons: Button) -> Self:
        return self.model_copy(update={"buttons": (*self.buttons, *buttons)})
