"""The default URL, key variable and request options of each model provider."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from core.llm.settings import Endpoint, Provider


@dataclass(frozen=True)
class Dialect:
    url: str = ""
    key_variable: str | None = None
    json: Literal["json_schema", "json_object", "prompt"] = "json_schema"
    cap: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    no_thinking: Mapping[str, object] = field(default_factory=dict)
    reasoning_tokens: int = 0
    context_tokens: int | None = None

    def after(self, error_text: str) -> "Dialect":
        """Returns the dialect to try after the server's error message, or this one if the message gives no hint."""
        if self.cap == "max_tokens" and "max_completion_tokens" in error_text and "support" in error_text:
            return replace(self, cap="max_completion_tokens")
        if any(name in error_text for name in self.no_thinking):
            return replace(self, no_thinking={})
        if any(word in error_text for word in ("response_format", "schema", "json_object", "output_config")):
            return replace(self, json="json_object" if self.json == "json_schema" else "prompt")
        return self


_BY_TEMPLATE = {"chat_template_kwargs": {"enable_thinking": False}}

DIALECTS: Mapping[Provider, Dialect] = {
    "openai": Dialect(
        "https://api.openai.com/v1", "OPENAI_API_KEY", cap="max_completion_tokens", reasoning_tokens=2000
    ),
    "anthropic": Dialect("https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"),
    "deepseek": Dialect(
        "https://api.deepseek.com/v1", "DEEPSEEK_API_KEY", "json_object", no_thinking={"thinking": {"type": "disabled"}}
    ),
    "qwen": Dialect(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "DASHSCOPE_API_KEY",
        "json_object",
        no_thinking={"enable_thinking": False},
    ),
    "ollama": Dialect("http://127.0.0.1:11434/v1", no_thinking={"reasoning_effort": "none"}, context_tokens=4096),
    "llama.cpp": Dialect("http://127.0.0.1:8080/v1", no_thinking=_BY_TEMPLATE),
    "vllm": Dialect("http://127.0.0.1:8000/v1", no_thinking=_BY_TEMPLATE),
    "compatible": Dialect(),
}

_HOSTS: Mapping[str, Provider] = {
    "api.openai.com": "openai",
    "api.anthropic.com": "anthropic",
    "api.deepseek.com": "deepseek",
    "dashscope.aliyuncs.com": "qwen",
    "dashscope-intl.aliyuncs.com": "qwen",
}
_OLLAMA_PORT = 11434


def provider_of(endpoint: Endpoint) -> Provider:
    """Returns the provider that the endpoint names, or else infers it from the URL."""
    if endpoint.provider or not endpoint.url:
        return endpoint.provider or "compatible"
    return "ollama" if endpoint.url.port == _OLLAMA_PORT else _HOSTS.get(endpoint.url.host or "", "compatible")
