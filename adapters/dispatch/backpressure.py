"""Keeps the queue of unanswered messages bounded, and tells customers when it is long."""

import asyncio
import time
from collections.abc import Callable, Sequence

from cachetools import TTLCache

from adapters.channel import Overloaded
from adapters.dispatch.worker import trace_id_for
from adapters.store.repositories.outbox import ChatKey
from adapters.store.store import Store
from core.base.clock import Clock
from core.base.ids import ConversationId
from core.base.messages import Inbound
from core.desk.desk import Desk
from core.replies.wait_notices import queue_notice

_LONG = 0.1
"""The queue counts as long once it reaches this share of `limits.queue`."""
_TOLD_SECONDS, _RECOUNT_SECONDS = 300, 0.1


class QueueLimit:
    def __init__(self, store: Store, desk: Callable[[], Desk], clock: Clock, wake: Callable[[ChatKey], None]) -> None:
        self._store, self._desk, self._clock, self._wake = store, desk, clock, wake
        self._told: TTLCache[ConversationId, bool] = TTLCache(100_000, _TOLD_SECONDS)
        self._counted_at = 0.0
        self.waiting = 0
        """The number of waiting messages at the last count, plus those admitted since."""

    async def count_queue(self) -> None:
        self._counted_at = time.monotonic()
        self.waiting = await self._store.inbox.count_waiting()

    async def admit(self, messages: Sequence[Inbound]) -> list[Inbound]:
        """Returns the messages whose senders should get a queue notice. Raises `Overloaded` if the queue is full."""
        bound = self._desk().settings.limits.queue
        if self.waiting >= bound * _LONG and time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            await self.count_queue()
        if self.waiting >= bound:
            raise Overloaded(f"{self.waiting} messages are waiting, and limits.queue is {bound}")
        is_long = self.waiting >= bound * _LONG
        self.waiting += len(messages)
        return [each for each in messages if is_long and each.conversation not in self._told]

    def send_queue_notice(self, message: Inbound) -> None:
        if message.conversation not in self._told:
            self._told[message.conversation], trace_id = True, trace_id_for(message)
            notice = queue_notice(message, self._desk(), trace_id)
            stored = self._store.outbox.add_notice(notice, trace_id, self._clock())
            stored.add_done_callback(asyncio.Future.exception)
            stored.add_done_callback(lambda _: self._wake(ChatKey.of(notice.address)))
