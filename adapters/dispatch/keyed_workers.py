"""Runs work in order for each key, such as a conversation, and in parallel for different keys."""

import asyncio
from collections.abc import Awaitable, Hashable, Iterable
from functools import partial
from typing import Generic, Protocol, TypeVar

from adapters.backoff import retry_forever

Key = TypeVar("Key", bound=Hashable)
Drained = TypeVar("Drained", contravariant=True)


class Drain(Protocol[Drained]):
    def __call__(self, key: Drained, /, *, resumed: bool) -> Awaitable[None]:
        """Does all the stored work for `key`. `resumed` means that a stopped process may have started it."""


class KeyedWorkers(Generic[Key]):
    """Runs at most one `drain` task at a time for each key that is woken. An idle key has no task."""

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
        """Waits for the running tasks to end, and starts no new ones."""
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
                await retry_forever(f"Work on {key}", partial(self._drain, key, resumed=resumed))
                resumed = False
        finally:
            del self._running[key]
