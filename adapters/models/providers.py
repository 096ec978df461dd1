"""The default URL, key variable and request options of each model provider."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from core.llm.settings import Endpoint, Provider

ROOM_TO_THINK = 4000
"""The tokens added to the output cap of a model whose thinking counts towards it. Only those used are paid for."""

_ABOUT_THINKING = re.compile("thinking|effort", re.IGNORECASE)
_ABOUT_JSON = re.compile("response_format|schema|json_object|output_config")


@dataclass(frozen=True)
class Dialect:
    url: str = ""
    key_variable: str | None = None
    json: Literal["json_schema", "json_object", "prompt"] = "json_schema"
    cap: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    less_thinking: Mapping[str, Any] = field(default_factory=dict)
    """The fields that turn thinking off, or down where a provider has models that refuse to stop."""
    reasoning_tokens: int = 0
    context_tokens: int | None = None

    def after(self, error_text: str) -> "Dialect":
        """Returns the dialect to try after the server's error message, or this one if the message gives no hint."""
        if self.cap == "max_tokens" and "max_completion_tokens" in error_text and "support" in error_text:
            return replace(self, cap="max_completion_tokens")
        if self.less_thinking and _ABOUT_THINKING.search(error_text):
            return replace(self, less_thinking={})
        if self.json != "prompt" and _ABOUT_JSON.search(error_text):
            return replace(self, json="json_object" if self.json == "json_schema" else "prompt")
        if any(name in error_text for name in self.less_thinking):
            return replace(self, less_thinking={})
        return self


_BY_TEMPLATE = {"chat_template_kwargs": {"enable_thinking": False}}

DIALECTS: Mapping[Provider, Dialect] = {
    "openai": Dialect(
        "https://api.openai.com/v1", "OPENAI_API_KEY", cap="max_completion_tokens", reasoning_tokens=2000
    ),
    "anthropic": Dialect(
        "https://api.anthropic.com/v1",
        "ANTHROPIC_API_KEY",
        less_thinking={"output_config": {"effort": "low"}},
        reasoning_tokens=ROOM_TO_THINK,
    ),
    "gemini": Dialect(
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "GEMINI_API_KEY",
        less_thinking={"reasoning_effort": "low"},
        reasoning_tokens=ROOM_TO_THINK,
    ),
    "deepseek": Dialect(
        "https://api.deepseek.com/v1",
        "DEEPSEEK_API_KEY",
        "json_object",
        less_thinking={"thinking": {"type": "disabled"}},
    ),
    "qwen": Dialect(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "DASHSCOPE_API_KEY",
        "json_object",
        less_thinking={"enable_thinking": False},
    ),
    "ollama": Dialect("http://127.0.0.1:11434/v1", less_thinking={"reasoning_effort": "none"}, context_tokens=4096),
    "llama.cpp": Dialect("http://127.0.0.1:8080/v1", less_thinking=_BY_TEMPLATE),
    "vllm": Dialect("http://127.0.0.1:8000/v1", less_thinking=_BY_TEMPLATE),
    "compatible": Dialect(),
}

_HOSTS: Mapping[Provider, str] = {
    "openai": r"api\.openai\.com",
    "anthropic": r"api\.anthropic\.com",
    "gemini": r"generativelanguage\.googleapis\.com",
    "deepseek": r"api\.deepseek\.com",
    "qwen": r"(dashscope(-intl|-us)?|[\w-]+\.[\w-]+\.maas)\.aliyuncs\.com",
}
_OLLAMA_PORT = 11434


def provider_of(endpoint: Endpoint) -> Provider:
    """Returns the provider that the endpoint names, or else infers it from the URL."""
    if endpoint.provider or not endpoint.url:
        return endpoint.provider or "compatible"
    return "ollama" if endpoint.url.port == _OLLAMA_PORT else provider_at(endpoint.url.host or "")


def provider_at(host: str) -> Provider:
    return next((provider for provider, hosts in _HOSTS.items() if re.fullmatch(hosts, host)), "compatible")
