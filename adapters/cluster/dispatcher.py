"""The dispatcher of a process in a cluster. It differs from the single-process one only in how work is shared out.

A turn runs in whichever process takes its Procrastinate job. All sends on a channel are made by the one process that
holds that channel's lock, so the platform's rate limits, and the limit on what a crash can repeat, hold for the whole
cluster.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Container
from functools import partial

from psycopg import AsyncConnection
from sqlalchemy import func, select, text

from adapters.backoff import retry_forever
from adapters.cluster.drains import DrainWorkers
from adapters.cluster.locks import run_with_lock
from adapters.dispatch.dispatcher import SWEEP_SECONDS, Dispatcher
from adapters.dispatch.keyed_workers import KeyedWorkers
from adapters.dispatch.worker import TakeTurn, VersionFor
from adapters.store.db.postgres import UNRESPONSIVE_SECONDS, conninfo
from adapters.store.repositories.outbox import ChatKey
from adapters.store.store import Store
from core.base.alerts import Alert
from core.base.ids import ConversationId
from core.desk.desk import Desk
from core.state.turn import Services

_SENDS = "frontdesk_sends"
_HAS_WORKER = text(
    "SELECT EXISTS (SELECT FROM procrastinate_workers "
    f"WHERE last_heartbeat > now() - interval '{UNRESPONSIVE_SECONDS} seconds')"
)
_SWEEPS_TO_ALERT = 10


class ClusterDispatcher(Dispatcher):
    def __init__(
        self,
        store: Store,
        desk: Callable[[], Desk],
        services: Services,
        take_turn: TakeTurn,
        version_for: VersionFor | None = None,
        *,
        url: str,
        works: bool,
    ) -> None:
        """If `works` is false, this process stores incoming messages but runs no turns and sends nothing."""
        super().__init__(store, desk, services, take_turn, version_for)
        self._url, self._works = conninfo(url), works
        self._sending: dict[str, KeyedWorkers[ChatKey]] = {}
        self._sweeps_without_worker = 0
        self._draining: list[asyncio.Task[None]] = []
        self._send_tasks: list[asyncio.Task[None]] = []

    def alone(self, name: str, work: Callable[[], Awaitable[None]]) -> Awaitable[None]:
        return run_with_lock(self._url, name, work)

    async def resume(self) -> None:
        await self._load_staff_chats()
        if not (self._works and self._channels):
            return
        drains = DrainWorkers(self._url, self._worker.drain, self._desk().settings.limits.turn_seconds)
        left_over = await self._store.inbox.unanswered(self._channels)
        self._draining = [asyncio.create_task(drains.work(self._channels, left_over))]
        senders = [self.alone(f"{name} sending", partial(self._send_on, name)) for name in self._channels]
        self._send_tasks = [
            asyncio.ensure_future(work) for work in (*senders, retry_forever("Hearing of sends", self._listen))
        ]

    async def close(self, grace_seconds: float) -> None:
        """Stops this process's work. The other processes take over whatever it does not finish."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + grace_seconds
        await _cancel(self._draining)
        self._sender.stop_retrying()
        # The other processes keep producing replies, so this one cannot wait for the outbox to be empty.
        if grace_seconds and (sending := [asyncio.create_task(workers.finish()) for workers in self._sending.values()]):
            await asyncio.wait(sending, timeout=max(0, deadline - clock()))
        await _cancel(self._send_tasks)
        await super().close(grace_seconds=0)

    async def _sweep(self, chats: Container[str] | None) -> None:
        """Learns what other processes have changed. Jobs start the turns, and each channel's sender sweeps itself."""
        await self._queue_limit.count_queue()
        self._moved_from |= await self._store.outbox.moves()
        if self._channels and not self._works:
            await self._look_for_workers()

    async def _look_for_workers(self) -> None:
        """Alerts once in an outage, after several sweeps, so that a quick restart raises no alert."""
        is_staffed = await self._store.database.read(lambda session: session.scalar(_HAS_WORKER))
        self.problem = None if is_staffed else "no worker is running, so messages are stored and not answered"
        self._sweeps_without_worker = 0 if is_staffed else self._sweeps_without_worker + 1
        if self._sweeps_without_worker == _SWEEPS_TO_ALERT:
            advice = (
                "No worker is running, so messages are stored and not answered. Start `frontdesk serve --role worker`."
            )
            await self._store.alerts.report(
                Alert(kind="no_worker", subject="cluster", text=advice), self.services.clock()
            )

    def _wake_conversation(self, conversation: ConversationId) -> None:
        """Does nothing, because the job for the turn was stored together with the message."""

    def _wake_chat(self, chat: ChatKey) -> None:
        if workers := self._sending.get(chat.channel):
            workers.wake(chat)
            return
        notice = select(func.pg_notify(_SENDS, json.dumps(chat)))
        told = self._store.database.write(lambda session: session.connection().execute(notice).close())
        # If the notification is lost, the sender's next sweep finds the message.
        told.add_done_callback(asyncio.Future.exception)

    async def _send_on(self, channel: str) -> None:
        workers: KeyedWorkers[ChatKey] = KeyedWorkers(self._sender.drain)

        async def sweep() -> None:
            if channel not in self._sending:
                workers.resume(await self._store.outbox.undelivered([channel]))
                self._sending[channel] = workers
            while True:
                await asyncio.sleep(SWEEP_SECONDS)
                workers.wake_idle(await self._store.outbox.undelivered([channel]))

        try:
            await retry_forever(f"Sending on {channel}", sweep)
        finally:
            self._sending.pop(channel, None)
            await workers.close()

    async def _listen(self) -> None:
        async with await AsyncConnection.connect(self._url, autocommit=True, connect_timeout=5) as connection:
            await connection.execute(f"LISTEN {_SENDS}")
            async for notice in connection.notifies():
                chat = ChatKey(*json.loads(notice.payload))
                if workers := self._sending.get(chat.channel):
                    workers.wake(chat)


async def _cancel(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
