"""Locks for work that only one process of a cluster may do at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from psycopg import AsyncConnection, OperationalError

from adapters.store.db.postgres import UNRESPONSIVE_SECONDS

log = logging.getLogger(__name__)

_BEAT_SECONDS = 1
# The lock is polled, not waited for, so that the connection is never idle.
_TRY_LOCK = "SELECT pg_try_advisory_lock(hashtext(%s))"


async def run_with_lock(url: str, name: str, work: Callable[[], Awaitable[None]]) -> None:
    """Runs `work` while this process holds the named lock, and starts it again if the lock is lost and regained.

    The lock belongs to the connection, and the server closes a connection that stays idle. The lock therefore passes to
    another process whether this one dies, is paused or loses the network.
    """
    while True:
        try:
            async with await AsyncConnection.connect(url, autocommit=True, connect_timeout=5) as connection:
                await connection.execute(f"SET idle_session_timeout = '{UNRESPONSIVE_SECONDS}s'")
                while not await _query(connection, _TRY_LOCK, f"frontdesk {name}"):  # noqa: ASYNC110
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
            await _query(connection, "SELECT %s::text", "still here")
        task.result()
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def _query(connection: AsyncConnection, query: str, argument: str) -> bool:
    async with asyncio.timeout(UNRESPONSIVE_SECONDS - 2 * _BEAT_SECONDS):
        row = await (await connection.execute(query, [argument])).fetchone()
    return bool(row and row[0])
