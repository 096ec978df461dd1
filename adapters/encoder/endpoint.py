"""An OpenAI-compatible embeddings endpoint."""

from collections.abc import Sequence

import httpx
import numpy as np
import stamina
from pydantic import BaseModel, FiniteFloat, HttpUrl
from socksio import SOCKSError

from adapters.models.circuit_breaker import CircuitBreaker
from core.base.clock import Clock, system_clock
from core.base.encoder import EncoderFailed, Vectors

_MESSAGE_SECONDS = 3
_BATCH_SECONDS = 30
_TEXTS_IN_REQUEST = 10
"""DashScope takes no more than this."""


class _Item(BaseModel):
    index: int = 0
    embedding: list[FiniteFloat]


class _Response(BaseModel):
    data: list[_Item]


class EndpointModel:
    def __init__(self, base: HttpUrl, model: str, key: str | None, clock: Clock = system_clock) -> None:
        url = httpx.URL(str(base))
        self._url = url.copy_with(path=url.path.rstrip("/").removesuffix("/embeddings") + "/embeddings")
        self._client = httpx.Client(headers={b"Authorization": f"Bearer {key}".encode()} if key else {})
        self._model, self._breaker = model, CircuitBreaker(clock)

    def __call__(self, texts: Sequence[str]) -> Vectors:
        if not self._breaker.admits():
            raise EncoderFailed(f"the embeddings endpoint at {self._url.host} is resting after failures")
        try:
            seconds = _MESSAGE_SECONDS if len(texts) == 1 else _BATCH_SECONDS
            starts = range(0, len(texts), _TEXTS_IN_REQUEST)
            vectors = np.concatenate([self._embed(texts[at : at + _TEXTS_IN_REQUEST], seconds) for at in starts])
        except (httpx.HTTPError, SOCKSError, ValueError) as error:
            self._breaker.failed()
            # The original error is left out because its text may quote a header with the key.
            raise EncoderFailed(f"the embeddings endpoint at {self._url.host} {_fault(error)}") from None
        self._breaker.succeeded()
        return vectors

    def _embed(self, texts: Sequence[str], seconds: float) -> Vectors:
        body = {"model": self._model, "input": [text or " " for text in texts]}
        for attempt in stamina.retry_context(on=_is_transient, attempts=4, timeout=seconds):
            with attempt:
                response = self._client.post(self._url, json=body, timeout=seconds).raise_for_status()
        items = sorted(_Response.model_validate_json(response.content).data, key=lambda item: item.index)
        if len(items) != len(texts) or not items[0].embedding:
            raise ValueError
        return np.array([item.embedding for item in items], dtype=np.float32)


def _is_transient(error: BaseException) -> bool:
    """Returns whether the error is temporary, so that a retry may succeed."""
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in (408, 429) or error.response.is_server_error
    return isinstance(error, httpx.TransportError)


def _fault(error: Exception) -> str:
    if isinstance(error, httpx.HTTPStatusError):
        return f"answered {error.response.status_code}"
    if isinstance(error, httpx.HTTPError | SOCKSError):
        return f"can't be reached ({type(error).__name__})"
    return "did not answer with one embedding for each text"
