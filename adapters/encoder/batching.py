"""Runs a blocking model off the event loop, for many callers at once."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from cachetools import LRUCache

from core.base.encoder import Vectors

_BATCH_TEXTS = 32
_BATCH_CHARACTERS = 1500  # This limits the model's memory use, and how long a customer waits behind an indexing job.
_MAX_CHARACTERS = 2000
_CACHE_SIZE = 1024


class BatchingEncoder:
    """Encodes the texts that arrive while the model is busy as one batch, and caches recent results."""

    def __init__(self, name: str, model: Callable[[Sequence[str]], Vectors], workers: int) -> None:
        self.name = name
        self._model, self._workers = model, workers
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="encoder")
        self._lock = threading.Lock()
        self._recent: LRUCache[str, Future[Vectors]] = LRUCache(_CACHE_SIZE)
        self._waiting: deque[tuple[str, Future[Vectors]]] = deque()
        self._free_workers = max(workers - 1, 1)  # One core is left to the event loop, which has the most to do.

    async def encode(self, texts: Sequence[str]) -> Vectors:
        if not texts:
            return (await self.encode([""]))[:0]
        if len(texts) > _BATCH_TEXTS:
            return await self._in_bulk(texts)
        futures = [self._future_for(text) for text in texts]
        await asyncio.sleep(0)  # Yielding lets other turns add their texts. A larger batch costs less per text.
        self._start_encoding()
        return np.stack([each.result() if each.done() else await asyncio.wrap_future(each) for each in futures])

    def _future_for(self, text: str) -> Future[Vectors]:
        with self._lock:
            future = self._recent.get(text)
            if future is None or (future.done() and future.exception()):
                future = self._recent[text] = Future()
                future.set_running_or_notify_cancel()  # Callers share the future, so none of them may cancel it.
                self._waiting.append((text, future))
            return future

    def _start_encoding(self) -> None:
        with self._lock:
            if self._waiting and self._free_workers:
                self._free_workers -= 1
                self._threads.submit(self._encode_waiting)

    def _encode_waiting(self) -> None:
        while True:
            with self._lock:
                taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), _BATCH_TEXTS))]
                if not taken:
                    self._free_workers += 1
                    return
            self._encode_batches(taken)

    def _encode_batches(self, taken: Sequence[tuple[str, Future[Vectors]]]) -> None:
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
        """Encodes many texts with one batch per thread at a time, so that customers' messages can run in between."""
        batches = _batches(texts)
        rows: dict[int, Vectors] = {}

        async def work() -> None:
            for batch in batches:
                job = self._threads.submit(self._run, [texts[index] for index in batch])
                rows.update(zip(batch, await asyncio.wrap_future(job), strict=True))

        await asyncio.gather(*(work() for _ in range(self._workers)))
        return np.stack([rows[index] for index in range(len(texts))])

    def _run(self, texts: Sequence[str]) -> Vectors:
        vectors = self._model([text[:_MAX_CHARACTERS].encode(errors="ignore").decode() for text in texts])
        unit: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
        return unit


def _batches(texts: Sequence[str]) -> Iterator[list[int]]:
    """Yields the indexes of the texts in batches of similar length, which keeps padding small."""
    batch: list[int] = []
    for index in sorted(range(len(texts)), key=lambda index: len(texts[index].encode(errors="ignore"))):
        if batch and (len(batch) == _BATCH_TEXTS or (len(batch) + 1) * len(texts[index]) > _BATCH_CHARACTERS):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
