"""Starts turns a few at a time, and lets incoming messages be stored and acknowledged first.

Hundreds of turns started at once would block the event loop for seconds, and acknowledgements and connections would
time out.
"""

import asyncio
from contextlib import suppress

_STARTS_AT_ONCE = 8
_BURST_ACKS = 32  # More acknowledgements than this waiting for the disk indicate a burst.
_MAX_DELAY_SECONDS = 0.5  # The wait is limited so that constant traffic can delay answers but not stop them.


class StartThrottle:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(_STARTS_AT_ONCE)
        self._acks: set[asyncio.Future[None]] = set()

    def prioritize(self, ack: asyncio.Future[None]) -> None:
        self._acks.add(ack)
        ack.add_done_callback(self._acks.discard)

    async def enter(self) -> None:
        async with self._slots:
            with suppress(TimeoutError):
                async with asyncio.timeout(_MAX_DELAY_SECONDS):
                    while len(self._acks) > _BURST_ACKS:
                        await asyncio.wait(self._acks)
            await asyncio.sleep(0)
