"""What an agent learns on the way, and how it ends."""

from dataclasses import dataclass
from typing import Literal

from pydantic import JsonValue
from pydantic_core import to_json

from core.answers.knowledge import Passage
from core.prompting.results import abridged
from core.replies.draft import Draft


@dataclass(frozen=True)
class Observation:
    name: str
    """What the model knows it by."""
    action: str
    kind: Literal["result", "passages", "page", "reply", "note", "refused", "problem", "bad_move"]
    content: JsonValue
    passages: tuple[Passage, ...] = ()

    @property
    def evidence(self) -> tuple[str, ...]:
        """Only a tool or a document gives any. A result's summary is worked out by code, so it counts too."""
        if self.kind != "result":
            return tuple(passage.text for passage in self.passages)
        forms = (self.content, abridged(self.content, ""))
        return tuple(dict.fromkeys(to_json(form).decode() for form in forms))

    @property
    def failed(self) -> bool:
        return self.kind in ("problem", "bad_move")

    @property
    def surprises(self) -> bool:
        return self.kind == "refused" or self.content in (None, [], {}, "")


@dataclass(frozen=True)
class Served:
    """It has checked answers, or has made a change or handed over: those are reported by template alone."""

    answers: tuple[Draft, ...] = ()
    in_part: bool = False
    choice: str | None = None
    """A debate's."""


@dataclass(frozen=True)
class Declined:
    reason: str
    can_offer: str = ""


Finding = Served | Declined
