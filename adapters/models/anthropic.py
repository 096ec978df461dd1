"""The wire format of Anthropic's Messages API."""

from typing import Any

from pydantic import BaseModel

from adapters.models.api import ContentBlock, completion, strict_schema, text_of
from adapters.models.providers import Dialect
from core.llm.model import ChatMessage, Completion, Prompt
from core.llm.prices import Usage


class _Usage(BaseModel):
    input_tokens: int = 0
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    output_tokens: int = 0


class _Response(BaseModel):
    content: list[ContentBlock]
    stop_reason: str | None = None
    usage: _Usage = _Usage()


class AnthropicMessages:
    path = "/messages"

    def headers(self, key: str | None) -> dict[str, str]:
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})

    def body(self, prompt: Prompt, schema: dict[str, Any], dialect: Dialect) -> dict[str, object]:
        messages = [{"role": said.by, "content": _content(said)} for said in prompt.messages if said.text.strip()]
        # The API refuses a request that ends with an assistant message.
        if not messages or messages[-1]["role"] == "assistant":
            messages.append({"role": "user", "content": "Reply as instructed."})
        system = {"type": "text", "text": prompt.instruction, "cache_control": {"type": "ephemeral"}}
        body: dict[str, object] = {"system": [system], "messages": messages}
        if dialect.json == "json_schema" and (closed := strict_schema(schema)):
            body["output_config"] = {"format": {"type": "json_schema", "schema": closed}}
        return body

    def read(self, response: bytes) -> Completion:
        parsed = _Response.model_validate_json(response)
        usage = parsed.usage
        read, written = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
        return completion(
            text_of(parsed.content),
            Usage(
                tokens_in=usage.input_tokens + read + written,
                tokens_out=usage.output_tokens,
                cache_read=read,
                cache_written=written,
            ),
            cut_short=None if parsed.stop_reason in ("end_turn", "tool_use") else str(parsed.stop_reason)[:40],
        )


def _content(said: ChatMessage) -> object:
    picture = {"type": "image", "source": {"type": "base64", "media_type": "image/jpeg", "data": said.picture}}
    return [picture, {"type": "text", "text": said.text}] if said.picture else said.text
