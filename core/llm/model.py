"""The interface of a language model."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pydantic import Field

from core.base.schema import Frozen
from core.llm.failure_watch import FailureWatch
from core.llm.meter import Meter
from core.llm.prices import Usage
from core.llm.settings import PromptCaps

Role = Literal["small", "large"]


class ChatMessage(Frozen):
    by: Literal["user", "assistant"]
    text: str
    picture: str = Field(default="", exclude=True, repr=False)
    """A JPEG in base64. It is left out of the trace."""


class Prompt(Frozen):
    instruction: str
    """The part of the prompt that seldom changes. It goes first, so that providers can cache it."""
    messages: tuple[ChatMessage, ...]
    max_tokens: int = 600


class Completion(Frozen):
    text: str
    usage: Usage = Usage()


class ModelFailed(Exception):
    """The model gave no usable answer, even after retries. The message says why, and holds no secret."""

    def __init__(self, why: str, usage: Usage | None = None) -> None:
        super().__init__(why)
        self.usage = usage
        """The usage of a response that arrived but held no answer."""


class Model(Protocol):
    @property
    def name(self) -> str: ...

    async def complete(self, prompt: Prompt, schema: dict[str, Any], seconds: float) -> Completion:
        """Returns text that should be JSON matching `schema` within `seconds`, or raises `ModelFailed`.

        Not every provider can enforce a schema, so `prompt` must spell it out too.
        """


@dataclass(frozen=True)
class Models:
    """For each role, the models to try in order. Both may be empty."""

    small: tuple[Model, ...] = ()
    large: tuple[Model, ...] = ()
    caps: PromptCaps = field(default_factory=PromptCaps)
    meter: Meter | None = None
    watch: FailureWatch | None = None

    def chain(self, role: Role) -> tuple[Model, ...]:
        """Returns the models to try for a role. A role with no models of its own uses those of the other role."""
        return (self.small or self.large) if role == "small" else (self.large or self.small)
