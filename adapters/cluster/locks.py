"""Work that only one process of a cluster may do at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from psycopg import AsyncConnection, OperationalError

from adapters.store.postgres import PATIENCE_SECONDS

log = logging.getLogger(__name__)

_BEAT_SECONDS = 1
_TRY_LOCK = "SELECT pg_try_advisory_lock(hashtext(%s))"  # asked again and again, so that the connection is never silent


async def alone(url: str, name: str, work: Callable[[], Awaitable[None]]) -> None:
    """Does `work` whenever this process holds the lock, until it returns.

    The lock goes with the connection, and the server closes one that falls silent. So it passes to another process
    whether this one dies, is paused or is cut off.
    """
    while True:
        try:
            async with await AsyncConnection.connect(url, autocommit=True, connect_timeout=5) as connection:
                await connection.execute(f"SET idle_session_timeout = '{PATIENCE_SECONDS}s'")
                while not await _ask(connection, _TRY_LOCK, f"frontdesk {name}"):  # noqa: ASYNC110
                    await asyncio.sleep(_BEAT_SECONDS)
                log.info("This process now has the cluster's %s.", name)
                return await _while_connected(connection, work)
        except (OperationalError, TimeoutError) as error:
            log.warning("The lock on the cluster's %s is lost: %s", name, str(error).partition("\n")[0])
            await asyncio.sleep(_BEAT_SECONDS)


async def _while_connected(connection: AsyncConnection, work: Callable[[], Awaitable[None]]) -> None:
    task = asyncio.ensure_future(work())
    try:
        while not (await asyncio.wait([task], timeout=_BEAT_SECONDS))[0]:
            await _ask(connection, "SELECT %s::text", "still here")
        task.result()
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def _ask(connection: AsyncConnection, query: str, argument: str) -> bool:
    async with asyncio.timeout(PATIENCE_SECONDS - 2 * _BEAT_SECONDS):
        row = await (await connection.execute(query, [argument])).fetchone()
    return bool(row and row[0])
