"""Runs the turns for the messages in the inbox, in order within each conversation.

A message that crashes its turn collects strikes: two for an exception, and one if the process dies during the turn. A
dead process can't record a strike, so that one is written before the turn starts. This is done only for work resumed
after a stop, so an ordinary turn needs no extra write. Messages with two or more strikes run one at a time, so one that
kills the process adds no strikes to the others. A message with four strikes is set aside.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy.exc import OperationalError

from adapters.channel import Channel
from adapters.dispatch.patience import keeping_company
from adapters.dispatch.turnstile import Turnstile
from adapters.store.conversations import Backlog
from adapters.store.inbox import Waiting
from adapters.store.outbox import Chat
from adapters.store.store import Store
from core.context import Services
from core.desk.desk import Desk
from core.dialogue.state import Conversation
from core.fragments import next_turn
from core.ids import ConversationId, TraceId, id_from
from core.messages import Inbound
from core.slow_turn import typing_status, working_notice
from core.turn import set_aside
from core.turn_result import TurnResult

log = logging.getLogger(__name__)

TakeTurn = Callable[[Inbound, Conversation, Desk, Services, TraceId], Awaitable[TurnResult]]

_SUSPECT, _SET_ASIDE = 2, 4
_TURNS_AT_ONCE = 512
_PAGE = 100


@dataclass
class _Effort:
    """The state that all attempts at one turn share."""

    trace_id: TraceId
    gave_notice: bool = False
    fault: str = "the process died during its turn, again and again"


def trace_id_for(message: Inbound) -> TraceId:
    """Derives the trace ID from the message, so that it is known before the turn runs and again after a crash."""
    return TraceId(id_from(f"{message.address.channel} {message.key} {message.received_at.timestamp()}"))


class Worker:
    def __init__(
        self,
        store: Store,
        channels: Mapping[str, Channel],
        desk: Callable[[], Desk],
        services: Services,
        take_turn: TakeTurn,
        wake: Callable[[Chat], None],
    ) -> None:
        self._store, self._channels, self._desk, self._services = store, channels, desk, services
        self._take_turn, self._wake = take_turn, wake
        self.turnstile = Turnstile()
        self._crowd, self._quarantine = asyncio.Semaphore(_TURNS_AT_ONCE), asyncio.Semaphore(1)

    async def drain(self, conversation: ConversationId, /, *, resumed: bool) -> None:
        """Answers a conversation's waiting messages. If two calls overlap, each turn is still committed only once."""
        await self.turnstile.enter()
        effort, settled = _Effort(TraceId("")), 0
        while (backlog := await self._store.conversations.backlog(conversation, _PAGE)).waiting:
            desk, waiting = self._desk(), backlog.waiting
            if effort.trace_id != (trace_id := trace_id_for(waiting[0].message)):
                effort = _Effort(trace_id)
            is_suspect = waiting[0].strikes >= _SUSPECT
            candidates = [entry.message for entry in (waiting[:1] if is_suspect else waiting)]
            message, count = next_turn(candidates, desk.settings.limits)
            if count == len(waiting) and settled != waiting[-1].id and (pause := self._pause(candidates[-1], desk)):
                settled = waiting[-1].id
                await asyncio.sleep(pause)
                continue
            async with self._quarantine if is_suspect else self._crowd:
                result = await self._attempt(message, waiting[:count], backlog.state, desk, effort, resumed)
                if result is None:
                    continue
                committed = await self._commit(result, waiting[:count], backlog)
            if committed and count == len(waiting) < _PAGE:
                return

    def _pause(self, last: Inbound, desk: Desk) -> float:
        """Returns how many more seconds to wait in case the customer sends further messages."""
        if last.press or last.command or last.from_staff:
            return 0
        patience = max(last.settle_seconds, desk.settings.limits.wait_for_more_seconds)
        return max(0, min(patience, patience - (self._services.clock() - last.received_at).total_seconds()))

    async def _attempt(
        self,
        message: Inbound,
        entries: Sequence[Waiting],
        state: Conversation,
        desk: Desk,
        effort: _Effort,
        resumed: bool,
    ) -> TurnResult | None:
        if entries[0].strikes >= _SET_ASIDE:
            return set_aside(message, state, desk, self._services, effort.trace_id, effort.fault)
        if resumed:
            await self._store.inbox.set_strikes(entries, 1)
        try:
            return await self._run(message, state, desk, effort)
        except OperationalError:
            raise  # The database is down or full, so the message gets no strike.
        except Exception as error:
            log.exception("Turn %s crashed.", effort.trace_id)
            effort.fault = f"{type(error).__name__}: {error}".removesuffix(": ")
            await self._store.inbox.set_strikes(entries, 2)
            return None

    async def _run(self, message: Inbound, state: Conversation, desk: Desk, effort: _Effort) -> TurnResult:
        async def show_typing() -> None:
            channel = self._channels[message.address.channel]
            await channel.show_typing(message.address, typing_status(message, state, desk))

        async def give_notice() -> None:
            if not effort.gave_notice:
                effort.gave_notice = True
                notice = working_notice(message, state, desk, effort.trace_id)
                stored = self._store.outbox.add_notice(notice, effort.trace_id, self._services.clock())
                stored.add_done_callback(lambda _: self._wake(Chat.of(notice.address)))
                await asyncio.shield(stored)

        limits = desk.settings.limits
        with keeping_company(show_typing, give_notice, limits.slow_notice_seconds):
            # A turn enforces its own deadline, so this timeout only catches bugs.
            async with asyncio.timeout(2 * limits.turn_seconds):
                return await self._take_turn(message, state, desk, self._services, effort.trace_id)

    async def _commit(self, result: TurnResult, entries: Sequence[Waiting], backlog: Backlog) -> bool:
        committed = await self._store.conversations.commit(result, entries, backlog.version, self._services.clock())
        for message in (*result.replies, *(result.ticket.posts if result.ticket else ())) if committed else ():
            self._wake(Chat.of(message.address))
        return committed
