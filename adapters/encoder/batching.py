"""Runs a blocking model off the event loop, for many callers at once."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from cachetools import LRUCache

from core.encoding import Vectors

_BATCH_TEXTS = 32
_BATCH_CHARACTERS = 1500  # bounds the model's working memory, and how long a customer waits behind an indexing job
_MAX_CHARACTERS = 2000
_REMEMBERED = 1024


class BatchingEncoder:
    """Messages that arrive while the model is busy go through it together, and recent ones are remembered."""

    def __init__(self, name: str, model: Callable[[Sequence[str]], Vectors], lanes: int) -> None:
        self.name = name
        self._model, self._lanes = model, lanes
        self._threads = ThreadPoolExecutor(lanes, thread_name_prefix="encoder")
        self._lock = threading.Lock()
        self._recent: LRUCache[str, Future[Vectors]] = LRUCache(_REMEMBERED)
        self._waiting: deque[tuple[str, Future[Vectors]]] = deque()

    async def encode(self, texts: Sequence[str]) -> Vectors:
        if not texts:
            return (await self.encode([""]))[:0]
        if len(texts) > _BATCH_TEXTS:
            return await self._in_bulk(texts)
        promises = [self._promise(text) for text in texts]
        await asyncio.sleep(0)  # the other turns that are ready add their texts, and a batch costs less a text
        if self._waiting:
            self._threads.submit(self._serve_waiting)
        return np.stack([each.result() if each.done() else await asyncio.wrap_future(each) for each in promises])

    def _promise(self, text: str) -> Future[Vectors]:
        with self._lock:
            promise = self._recent.get(text)
            if promise is None or (promise.done() and promise.exception()):
                promise = self._recent[text] = Future()
                promise.set_running_or_notify_cancel()  # it is shared, so no one caller may cancel it
                self._waiting.append((text, promise))
            return promise

    def _serve_waiting(self) -> None:
        while self._waiting:
            with self._lock:
                taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), _BATCH_TEXTS))]
            self._serve(taken)

    def _serve(self, taken: Sequence[tuple[str, Future[Vectors]]]) -> None:
        for batch in _batches([text for text, _ in taken]):
            try:
                vectors = self._run([taken[index][0] for index in batch])
            except Exception as error:
                for index in batch:
                    taken[index][1].set_exception(error)
            else:
                for index, vector in zip(batch, vectors, strict=True):
                    taken[index][1].set_result(vector)

    async def _in_bulk(self, texts: Sequence[str]) -> Vectors:
        """One batch a lane at a time, so that messages get their turn in between."""
        batches = _batches(texts)
        rows: dict[int, Vectors] = {}

        async def lane() -> None:
            for batch in batches:
                job = self._threads.submit(self._run, [texts[index] for index in batch])
                rows.update(zip(batch, await asyncio.wrap_future(job), strict=True))

        await asyncio.gather(*(lane() for _ in range(self._lanes)))
        return np.stack([rows[index] for index in range(len(texts))])

    def _run(self, texts: Sequence[str]) -> Vectors:
        vectors = self._model([text[:_MAX_CHARACTERS].encode(errors="ignore").decode() for text in texts])
        unit: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
        return unit


def _batches(texts: Sequence[str]) -> Iterator[list[int]]:
    """Positions of texts, grouped by length so that little of a batch is padding."""
    batch: list[int] = []
    for index in sorted(range(len(texts)), key=lambda index: len(texts[index].encode(errors="ignore"))):
        if batch and (len(batch) == _BATCH_TEXTS or (len(batch) + 1) * len(texts[index]) > _BATCH_CHARACTERS):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
