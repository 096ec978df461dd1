"""In order within a key, in parallel across keys."""

import asyncio
from collections.abc import Awaitable, Hashable, Iterable
from functools import partial
from typing import Generic, Protocol, TypeVar

from adapters.backoff import insist

Key = TypeVar("Key", bound=Hashable)
Drained = TypeVar("Drained", contravariant=True)


class Drain(Protocol[Drained]):
    def __call__(self, key: Drained, /, *, resumed: bool) -> Awaitable[None]:
        """Does all that is stored for `key`. `resumed` says that a process now gone may have begun on it."""


class Lanes(Generic[Key]):
    """Runs one drain at a time for each key that is woken. An idle key costs nothing."""

    def __init__(self, drain: Drain[Key]) -> None:
        self._drain = drain
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._woken: set[Key] = set()
        self._closed = False

    def wake(self, key: Key, *, resumed: bool = False) -> None:
        self._woken.add(key)
        if key not in self._running and not self._closed:
            self._running[key] = asyncio.create_task(self._run(key, resumed))

    def wake_idle(self, keys: Iterable[Key]) -> None:
        for key in keys:
            if key not in self._running:
                self.wake(key)

    def resume(self, keys: Iterable[Key]) -> None:
        for key in keys:
            self.wake(key, resumed=True)

    async def until_idle(self) -> None:
        while self._running:
            await asyncio.wait(self._running.values())

    async def finish(self) -> None:
        """Waits for the drains under way, and starts no others."""
        self._closed = True
        await self.until_idle()

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._running.clear()

    async def _run(self, key: Key, resumed: bool) -> None:
        try:
            while key in self._woken:
                self._woken.remove(key)
                await insist(f"Work on {key}", partial(self._drain, key, resumed=resumed))
                resumed = False
        finally:
            del self._running[key]
