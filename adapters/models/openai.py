"""The wire format of OpenAI's Chat Completions API, which most other servers also support."""

from typing import Any

from pydantic import BaseModel, Field

from adapters.models.api import ContentBlock, completion, strict_schema, text_of
from adapters.models.providers import Dialect
from core.llm.model import ChatMessage, Completion, Prompt
from core.llm.prices import Usage


class _Message(BaseModel):
    """`reasoning` and `reasoning_content` are left out, so nothing downstream can show them."""

    content: str | list[ContentBlock] | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Details(BaseModel):
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: _Details | None = None
    prompt_cache_hit_tokens: int | None = None
    """DeepSeek's name for `cached_tokens`."""

    def counted(self) -> Usage:
        details, tokens_in = self.prompt_tokens_details or _Details(), self.prompt_tokens or 0
        # Gemini bills thinking as output, but counts it only in the total.
        beyond_prompt = (self.total_tokens or 0) - tokens_in if tokens_in else 0
        return Usage(
            tokens_in=tokens_in,
            tokens_out=max(self.completion_tokens or 0, beyond_prompt),
            cache_read=self.prompt_cache_hit_tokens or details.cached_tokens or 0,
            cache_written=details.cache_write_tokens or 0,
        )


class _Response(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class ChatCompletions:
    path = "/chat/completions"

    def headers(self, key: str | None) -> dict[str, str]:
        return {"authorization": f"Bearer {key}"} if key else {}

    def body(self, prompt: Prompt, schema: dict[str, Any], dialect: Dialect) -> dict[str, object]:
        messages = [{"role": said.by, "content": _content(said)} for said in prompt.messages]
        body: dict[str, object] = {"messages": [{"role": "system", "content": prompt.instruction}, *messages]}
        if dialect.json == "json_schema" and (closed := strict_schema(schema)):
            enforced = {"name": "answer", "strict": True, "schema": closed}
            body["response_format"] = {"type": "json_schema", "json_schema": enforced}
        elif dialect.json != "prompt":
            body["response_format"] = {"type": "json_object"}
        return body

    def read(self, response: bytes) -> Completion:
        parsed = _Response.model_validate_json(response)
        choice, usage = parsed.choices[0], parsed.usage or _Usage()
        content = choice.message.content or ""
        stopped = choice.finish_reason if choice.finish_reason in ("length", "content_filter") else None
        return completion(
            content if isinstance(content, str) else text_of(content),
            usage.counted(),
            cut_short=f"refusal: {choice.message.refusal:.200}" if choice.message.refusal else stopped,
        )


def _content(said: ChatMessage) -> object:
    picture = {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{said.picture}"}}
    return [picture, {"type": "text", "text": said.text}] if said.picture else said.text
