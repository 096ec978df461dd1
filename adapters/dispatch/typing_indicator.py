"""Shows the customer a typing indicator, and later a notice, while a turn is slow."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)

_TYPING_AFTER_SECONDS = 0.4  # The delay saves a call to the platform when the turn is quick.
_RENEW_SECONDS = 4


@contextmanager
def show_progress(
    show_typing: Callable[[], Awaitable[None]], give_notice: Callable[[], Awaitable[None]], notice_after: float
) -> Iterator[None]:
    """Shows typing while the block runs, and sends one notice if it takes over `notice_after` seconds."""

    async def keep_typing() -> None:
        while True:
            await asyncio.gather(show_typing(), asyncio.sleep(_RENEW_SECONDS))

    tasks: list[asyncio.Future[None]] = []

    def begin(work: Callable[[], Awaitable[None]]) -> None:
        tasks.append(asyncio.create_task(_log_errors(work)))

    loop = asyncio.get_running_loop()
    timers = [
        loop.call_later(_TYPING_AFTER_SECONDS, begin, keep_typing),
        loop.call_later(notice_after, begin, give_notice),
    ]
    try:
        yield
    finally:
        for timer in timers:
            timer.cancel()
        for task in tasks:
            task.cancel()


async def _log_errors(work: Callable[[], Awaitable[None]]) -> None:
    try:
        await work()
    except Exception:
        log.exception("Could not tell a customer that a reply is coming.")
