"""The `models.context` section of `desk.yaml`."""

from pydantic import Field, PositiveInt

from core.frozen import Frozen


class PromptCaps(Frozen):
    prompt_tokens: int = Field(default=3000, ge=600)
    step_tokens: int = Field(default=1200, ge=600)
    """The cap for a prompt that is one step of a chain."""
    alert_tokens: PositiveInt = 2500
    """Staff are alerted when more than one in twenty recent prompts is larger than this."""

    def cap(self, *, is_step: bool) -> int:
        return min(self.step_tokens, self.prompt_tokens) if is_step else self.prompt_tokens
