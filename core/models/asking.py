"""How a turn asks a model."""

from typing import TypeVar

from pydantic import BaseModel

from core.models.model import Models, Prompt, Role
from core.tracing.recorder import Recorder

Answer = TypeVar("Answer", bound=BaseModel)


class Asker:
    """One turn's use of the models: traced, and within the `seconds` that all its calls share."""

    def __init__(self, models: Models, recorder: Recorder, seconds: float) -> None:
        self._models, self._recorder, self._seconds = models, recorder, seconds

    def has(self, role: Role) -> bool:
        """Whether it is worth building a prompt."""
        return bool(getattr(self._models, role))

    async def ask(self, role: Role, purpose: str, prompt: Prompt, shape: type[Answer]) -> Answer | None:
        """A validated answer, or None when there is no model, no time or nothing usable. It never raises."""
        return None
