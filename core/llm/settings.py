"""The `models` section of `desk.yaml`."""

import json
import re
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    HttpUrl,
    JsonValue,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from core.base.schema import Frozen, Several
from core.llm.prices import Price


class PromptCaps(Frozen):
    prompt_tokens: int = Field(default=3000, ge=600)
    step_tokens: int = Field(default=1200, ge=600)
    """The cap for a prompt that is one step of a chain."""
    alert_tokens: PositiveInt = 2500
    """Staff are alerted when more than one in twenty recent prompts is larger than this."""

    def cap(self, *, is_step: bool) -> int:
        return min(self.step_tokens, self.prompt_tokens) if is_step else self.prompt_tokens


Provider = Literal["openai", "anthropic", "gemini", "deepseek", "qwen", "ollama", "llama.cpp", "vllm", "compatible"]


def _variable(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):  # The message must not repeat the name, which may be a pasted key.
        raise ValueError("give the name of a variable, such as OPENAI_API_KEY, and keep the key itself in .env")
    return name


def _base(url: HttpUrl) -> HttpUrl:
    if url.username or url.password or url.query:
        raise ValueError("leave keys and parameters out of the address, and keep the key in .env")
    return url


def _typed(value: JsonValue) -> JsonValue:
    """Converts text that looks like a number or a boolean, since `extra` has no schema to give it a type."""
    if isinstance(value, dict):
        return {key: _typed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_typed(inner) for inner in value]
    is_literal = isinstance(value, str) and re.fullmatch(r"true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?", value)
    return json.loads(str(value)) if is_literal else value


class Endpoint(Frozen):
    """One model at one provider. What is left out takes the provider's default."""

    model: str = Field(min_length=1)
    provider: Provider | None = None
    url: Annotated[HttpUrl, AfterValidator(_base)] | None = None
    key_variable: Annotated[str, AfterValidator(_variable)] | None = None
    seconds: PositiveFloat | None = None
    """The longest that one call may take, if that is less than the turn has left."""
    temperature: float | None = Field(default=None, ge=0, le=2)
    reasoning_tokens: NonNegativeInt | None = None
    """Tokens that are added to every output limit, for a model that reasons before it answers."""
    context_tokens: PositiveInt | None = None
    extra: dict[str, Annotated[JsonValue, AfterValidator(_typed)]] = {}
    """More fields for each request's body."""

    @model_validator(mode="after")
    def _can_be_found(self) -> Self:
        if self.url is None and self.provider in (None, "compatible"):
            raise ValueError("a model needs a `provider` or a `url`")
        return self


class ModelSettings(Frozen):
    small: Several[Endpoint] = ()
    large: Several[Endpoint] = ()
    context: PromptCaps = PromptCaps()
    currency: str = Field(default="USD", min_length=1, max_length=8)
    prices: dict[str, Price] = {}
    """The prices, keyed by model name, or by `provider/name` where two providers sell the same model."""
    daily_budget: NonNegativeFloat | None = None

    @model_validator(mode="after")
    def _can_be_counted(self) -> Self:
        if self.daily_budget and not self.prices:
            raise ValueError("a `daily_budget` needs `prices`, such as `prices: {my-model: {input: 1, output: 4}}`")
        return self

    def price_of(self, model: str) -> Price | None:
        """Returns the price of `model`, which is given as `provider/name`."""
        return self.prices.get(model) or self.prices.get(model.partition("/")[2])
