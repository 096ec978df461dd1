"""A model behind an HTTP API."""

import asyncio
import logging
import re
import time
from dataclasses import replace
from typing import Any

import stamina
from pydantic import ValidationError

from adapters.models.anthropic import AnthropicMessages
from adapters.models.api import WireFormat, merged
from adapters.models.circuit_breaker import CircuitBreaker
from adapters.models.connections import Connections
from adapters.models.errors import BadRequest, CutOff, PermanentModelError, TransientModelError, classify_error
from adapters.models.openai import ChatCompletions
from adapters.models.providers import DIALECTS, ROOM_TO_THINK, Dialect, provider_of
from core.base.clock import Clock
from core.llm.model import Completion, ModelFailed, Prompt
from core.llm.prices import Usage
from core.llm.prompt_builder import prompt_size
from core.llm.settings import Endpoint
from core.llm.tokens import tokens_in

_log = logging.getLogger(__name__)

_ATTEMPTS = 3
_MIN_COUNTED_TIMEOUT = 2
"""A shorter timeout means that the turn was short of time, so it does not count as a failure of the model."""
_KEY_LIKE = re.compile(r"\bsk-[\w*.-]+")


def _worth_retrying(error: BaseException) -> bool | float:
    return isinstance(error, TransientModelError) and (error.seconds or True)


class RemoteModel:
    def __init__(self, endpoint: Endpoint, key: str | None, connections: Connections, clock: Clock) -> None:
        provider = provider_of(endpoint)
        self.name = f"{provider}/{endpoint.model}"
        self._endpoint, self._key, self._connections, self._clock = endpoint, key, connections, clock
        self._dialect = DIALECTS[provider]
        self._api: WireFormat = AnthropicMessages() if provider == "anthropic" else ChatCompletions()
        base = str(endpoint.url or self._dialect.url).rstrip("/").removesuffix(self._api.path)
        self._url = base + ("/v1" if endpoint.url and endpoint.url.path == "/" else "") + self._api.path
        self._breaker, self._last_failure = CircuitBreaker(clock), ""

    async def complete(self, prompt: Prompt, schema: dict[str, Any], seconds: float) -> Completion:
        """Asks the model. If unexpected thinking uses up the output cap, it asks again with room for that."""
        self._check_fits(prompt)
        seconds = min(seconds, self._endpoint.seconds or seconds)
        deadline = time.monotonic() + seconds
        may_add_room = self._endpoint.reasoning_tokens is None and self._dialect.reasoning_tokens < ROOM_TO_THINK
        try:
            return await self._ask(prompt, schema, seconds)
        except CutOff as cut:
            # If the answer itself filled the cap, the model is rambling, and more room would only make it slower.
            if not may_add_room or tokens_in(cut.text) > prompt.max_tokens / 2:
                raise
            wasted = cut.usage or Usage()
        self._dialect = replace(self._dialect, reasoning_tokens=ROOM_TO_THINK)
        try:
            completion = await self._ask(prompt, schema, deadline - time.monotonic())
        except ModelFailed as failure:
            failure.usage = wasted + (failure.usage or Usage())
            raise
        return Completion(text=completion.text, usage=wasted + completion.usage)

    async def _ask(self, prompt: Prompt, schema: dict[str, Any], seconds: float) -> Completion:
        if not self._breaker.admits():
            raise ModelFailed(f"resting after failures: {self._last_failure}")
        try:
            async with asyncio.timeout(seconds):
                response = await self._post_with_retries(prompt, schema, seconds)
        except TimeoutError:
            late = ModelFailed(f"no answer in {seconds:.1f} s")
            if seconds >= min(_MIN_COUNTED_TIMEOUT, self._endpoint.seconds or _MIN_COUNTED_TIMEOUT):
                self._count(late)
            raise late from None
        except (TransientModelError, PermanentModelError) as failure:
            self._count(failure)
            raise
        self._breaker.succeeded()
        try:
            return self._api.read(response)
        except ValidationError:
            raise ModelFailed("the response is not a completion; check the model's `url`") from None

    def _check_fits(self, prompt: Prompt) -> None:
        """Rejects a prompt that exceeds the context. Ollama would silently truncate it and answer from the rest."""
        room = self._endpoint.context_tokens or self._dialect.context_tokens
        if room and prompt_size(prompt) + prompt.max_tokens > room:
            raise ModelFailed(f"the prompt would overflow a context of {room} tokens; see `context_tokens`")

    def _count(self, failure: ModelFailed) -> None:
        self._last_failure = str(failure)
        if self._breaker.failed(lasting=isinstance(failure, PermanentModelError)):
            _log.warning("Answering without %s until it recovers: %s", self.name, failure)

    async def _post_with_retries(self, prompt: Prompt, schema: dict[str, Any], seconds: float) -> bytes:
        async for attempt in stamina.retry_context(
            _worth_retrying, attempts=_ATTEMPTS, timeout=seconds, wait_initial=0.2, wait_jitter=0.2, name=self.name
        ):
            with attempt:
                response = await self._post_adapting(prompt, schema, self._dialect)
        return response

    async def _post_adapting(self, prompt: Prompt, schema: dict[str, Any], dialect: Dialect) -> bytes:
        """Posts the request. If the server rejects an option, retries without it and keeps the dialect that works."""
        response = await self._connections.post(
            self._url, self._api.headers(self._key), self._body(prompt, schema, dialect)
        )
        if response.status == 200:
            # Another call may have added room to think meanwhile.
            self._dialect = replace(dialect, reasoning_tokens=self._dialect.reasoning_tokens)
            return response.body
        error_text = self._without_key(response.body.decode(errors="replace"))
        failure = classify_error(response.status, response.headers, error_text, self._clock())
        if not isinstance(failure, BadRequest) or (plainer := dialect.after(error_text)) == dialect:
            raise failure
        return await self._post_adapting(prompt, schema, plainer)

    def _body(self, prompt: Prompt, schema: dict[str, Any], dialect: Dialect) -> dict[str, object]:
        endpoint = self._endpoint
        thinking = dialect.reasoning_tokens if endpoint.reasoning_tokens is None else endpoint.reasoning_tokens
        body = {"model": endpoint.model, dialect.cap: prompt.max_tokens + thinking}
        temperature = {} if endpoint.temperature is None else {"temperature": endpoint.temperature}
        ours = merged({**body, **self._api.body(prompt, schema, dialect), **temperature}, dialect.less_thinking)
        return merged(ours, endpoint.extra)

    def _without_key(self, text: str) -> str:
        """Masks the API key, because providers quote all or part of a wrong key in their errors."""
        return _KEY_LIKE.sub("[key]", text.replace(self._key, "[key]") if self._key else text)
