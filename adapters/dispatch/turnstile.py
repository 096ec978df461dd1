"""Lets turns begin a few at a time, and after the acks.

Hundreds begun at once would hold the event loop for seconds, and every ack and connection would time out behind them.
"""

import asyncio
from contextlib import suppress

_ABREAST = 8
_RUSH = 32  # this many acks waiting on the disk are a burst, not steady traffic
_GIVE_WAY_SECONDS = 0.5  # so that an endless flood can slow the answers, but not stop them


class Turnstile:
    def __init__(self) -> None:
        self._gaps = asyncio.Semaphore(_ABREAST)
        self._acks: set[asyncio.Future[None]] = set()

    def give_way_to(self, ack: asyncio.Future[None]) -> None:
        self._acks.add(ack)
        ack.add_done_callback(self._acks.discard)

    async def enter(self) -> None:
        async with self._gaps:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GIVE_WAY_SECONDS):
                    while len(self._acks) > _RUSH:
                        await asyncio.wait(self._acks)
            await asyncio.sleep(0)
