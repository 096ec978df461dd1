"""A rerank endpoint, in the shape that Cohere, Jina, vLLM and llama.cpp share."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from typing import Final

import httpx
import numpy as np
from pydantic import BaseModel, FiniteFloat, ValidationError
from socksio import SOCKSError

from core.desk.knowledge import RerankSettings
from knowledge.ports import RerankFailed

_SUREST = 1e-4


class _Result(BaseModel):
    index: int
    relevance_score: FiniteFloat


class _Reply(BaseModel):
    results: list[_Result]


class RerankEndpoint:
    kind: Final = "endpoint"
    ready = True

    def __init__(self, settings: RerankSettings, key: str | None) -> None:
        self._settings = settings
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}

    @cached_property
    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(headers=self._headers, timeout=None)

    async def score(self, question: str, texts: Sequence[str]) -> Sequence[float]:
        body = {"model": self._settings.model, "query": question, "documents": list(texts), "top_n": len(texts)}
        try:
            async with asyncio.timeout(self._settings.seconds):
                response = await self._client.post(str(self._settings.url), json=body)
            if not response.is_success:
                raise RerankFailed(f"it answered {response.status_code}")
            results = sorted(_Reply.model_validate_json(response.content).results, key=lambda result: result.index)
        except (httpx.HTTPError, SOCKSError, TimeoutError, UnicodeError, ValidationError) as error:
            raise RerankFailed(type(error).__name__) from None
        if [result.index for result in results] != list(range(len(texts))):
            raise RerankFailed("it did not score each passage once")
        scores = np.array([result.relevance_score for result in results])
        are_log_odds = scores.min() < 0 or scores.max() > 1  # llama.cpp returns log-odds instead of probabilities.
        chances = scores.clip(_SUREST, 1 - _SUREST)
        return list(scores if are_log_odds else np.log(chances / (1 - chances)))

    async def aclose(self) -> None:
        if client := vars(self).pop("_client", None):
            await client.aclose()
