"""The observations that an agent collects, and the results that it can end with."""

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
    """The name by which the model refers to this observation."""
    action: str
    kind: Literal["result", "passages", "page", "reply", "note", "refused", "problem", "bad_move"]
    content: JsonValue
    passages: tuple[Passage, ...] = ()

    @property
    def evidence(self) -> tuple[str, ...]:
        """The texts that an answer may cite: passages, or a tool's result and the summary that code made of it."""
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
    """The agent has checked answers, or it made a change or handed over to a flow, which only templates report."""

    answers: tuple[Draft, ...] = ()
    in_part: bool = False
    choice: str | None = None
    """The option that a debate chose."""


@dataclass(frozen=True)
class Declined:
    reason: str
    can_offer: str = ""


Finding = Served | Declined
