"""Runs the turns for the messages in the inbox, in order within each conversation.

A message that crashes its turn collects strikes: two for an exception, and one if the process dies during the turn. A
dead process can't record a strike, so that one is written before the turn starts. This is done only for work resumed
after a stop, so an ordinary turn needs no extra write. Messages with two or more strikes run one at a time, so one that
kills the process adds no strikes to the others. A message with four strikes is set aside.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace

from sqlalchemy.exc import OperationalError

from adapters.channel import Channel, OutcomeUnknown, RetryLater, Undeliverable
from adapters.dispatch.start_throttle import StartThrottle
from adapters.dispatch.typing_indicator import show_progress
from adapters.store.repositories.conversations import Backlog
from adapters.store.repositories.inbox import WaitingMessage
from adapters.store.repositories.outbox import ChatKey
from adapters.store.store import Store
from core.base.clock import Clock
from core.base.ids import ConversationId, TraceId, UserId, current_turn, id_from
from core.base.messages import Attachment, Inbound
from core.desk.desk import Desk
from core.replies.wait_notices import typing_status, working_notice
from core.state.conversation import Conversation
from core.state.ports import MediaUnread
from core.state.turn import Services
from core.tracing.trace import Trace
from core.turn.message_merge import merge_waiting_messages
from core.turn.pipeline import set_aside
from core.turn.result import TurnResult

log = logging.getLogger(__name__)

TakeTurn = Callable[[Inbound, Conversation, Desk, Services, TraceId], Awaitable[TurnResult]]
VersionFor = Callable[[UserId], tuple[Desk, Services]]
"""Returns the version of the desk that answers a user, and the services that go with it."""
TurnObserver = Callable[[str, Trace | None], None]
"""Is called with each turn's channel and its trace. The trace is None if the turn crashed."""

_SUSPECT, _SET_ASIDE = 2, 4
_TURNS_AT_ONCE = 512
_PAGE = 100


@dataclass
class _Attempts:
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
        clock: Clock,
        version_for: VersionFor,
        take_turn: TakeTurn,
        wake: Callable[[ChatKey], None],
        download: Callable[[Attachment], Awaitable[bytes]],
    ) -> None:
        self._store, self._channels, self._clock, self._version_for = store, channels, clock, version_for
        self._take_turn, self._wake, self._download = take_turn, wake, download
        self.observers: list[TurnObserver] = []
        self.start_throttle = StartThrottle()
        self._turn_slots, self._quarantine = asyncio.Semaphore(_TURNS_AT_ONCE), asyncio.Semaphore(1)

    async def drain(self, conversation: ConversationId, /, *, resumed: bool) -> None:
        """Answers a conversation's waiting messages. If two calls overlap, each turn is still committed only once."""
        await self.start_throttle.enter()
        attempts, settled = _Attempts(TraceId("")), 0
        while (backlog := await self._store.conversations.backlog(conversation, _PAGE)).waiting:
            waiting = backlog.waiting
            desk, services = self._version_for(waiting[0].message.user)
            if attempts.trace_id != (trace_id := trace_id_for(waiting[0].message)):
                attempts = _Attempts(trace_id)
            is_suspect = waiting[0].strikes >= _SUSPECT
            runs_alone = is_suspect or await self._has_begun_change(backlog, trace_id)
            candidates = [entry.message for entry in (waiting[:1] if runs_alone else waiting)]
            message, count = merge_waiting_messages(candidates, desk.settings.limits)
            if count == len(waiting) and settled != waiting[-1].id and (pause := self._pause(candidates[-1], desk)):
                settled = waiting[-1].id
                await asyncio.sleep(pause)
                continue
            async with self._quarantine if is_suspect else self._turn_slots:
                result = await self._attempt(message, waiting[:count], backlog.state, desk, services, attempts, resumed)
                if result is None:
                    continue
                committed = await self._commit(result, waiting[:count], backlog)
            if committed and count == len(waiting) < _PAGE and not (result.ticket and result.ticket.events):
                return

    async def _has_begun_change(self, backlog: Backlog, trace_id: TraceId) -> bool:
        """Checks whether the first of several messages began a change. The later ones then came too late to stop it."""
        if len(backlog.waiting) == 1 or not backlog.state.may_begin_change:
            return False
        return bool(await self._store.ledger.begun_in(trace_id, backlog.waiting[0].message.user))

    def _pause(self, last: Inbound, desk: Desk) -> float:
        """Returns how many more seconds to wait in case the customer sends further messages."""
        if last.press or last.command or last.from_staff:
            return 0
        longest = max(last.settle_seconds, desk.settings.limits.wait_for_more_seconds)
        return max(0, min(longest, longest - (self._clock() - last.received_at).total_seconds()))

    async def _attempt(
        self,
        message: Inbound,
        entries: Sequence[WaitingMessage],
        state: Conversation,
        desk: Desk,
        services: Services,
        attempts: _Attempts,
        resumed: bool,
    ) -> TurnResult | None:
        if entries[0].strikes >= _SET_ASIDE:
            result = await set_aside(message, state, desk, services, attempts.trace_id, attempts.fault)
            self._report(message, result.trace)
            return result
        if resumed:
            await self._store.inbox.set_strikes(entries, 1)
        if message.attachments:
            services = replace(services, download=self._fetch)
        outer = current_turn.set(attempts.trace_id)
        try:
            with self._progress(message, state, desk, attempts):
                # A turn enforces its own deadline, so this timeout only catches bugs.
                async with asyncio.timeout(2 * desk.settings.limits.turn_seconds):
                    result = await self._take_turn(message, state, desk, services, attempts.trace_id)
        except OperationalError:
            self._report(message, None)
            raise  # The database is down or full, so the message gets no strike.
        except Exception as error:
            self._report(message, None)
            log.exception("Turn %s crashed.", attempts.trace_id)
            attempts.fault = f"{type(error).__name__}: {error}".removesuffix(": ")
            await self._store.inbox.set_strikes(entries, 2)
            return None
        else:
            self._report(message, result.trace)
            return result
        finally:
            current_turn.reset(outer)

    async def _fetch(self, file: Attachment) -> bytes:
        try:
            return await self._download(file)
        except (OutcomeUnknown, RetryLater, Undeliverable) as error:
            raise MediaUnread(f"it can't be downloaded: {error}") from None

    def _report(self, message: Inbound, trace: Trace | None) -> None:
        for observer in self.observers:
            observer(message.address.channel, trace)

    def _progress(
        self, message: Inbound, state: Conversation, desk: Desk, attempts: _Attempts
    ) -> AbstractContextManager[None]:
        """Shows the customer that a slow turn is still under way."""
        if message.from_staff and message.from_staff.kind == "advice":
            return nullcontext()

        async def show_typing() -> None:
            channel = self._channels[message.address.channel]
            await channel.show_typing(message.address, typing_status(message, state, desk))

        async def give_notice() -> None:
            if not attempts.gave_notice:
                attempts.gave_notice = True
                notice = working_notice(message, state, desk, attempts.trace_id)
                stored = self._store.outbox.add_notice(notice, attempts.trace_id, self._clock())
                stored.add_done_callback(lambda _: self._wake(ChatKey.of(notice.address)))
                await asyncio.shield(stored)

        return show_progress(show_typing, give_notice, desk.settings.limits.slow_notice_seconds)

    async def _commit(self, result: TurnResult, entries: Sequence[WaitingMessage], backlog: Backlog) -> bool:
        committed = await self._store.conversations.commit(result, entries, backlog.version, self._clock())
        for message in (*result.replies, *(result.ticket.posts if result.ticket else ())) if committed else ():
            self._wake(ChatKey.of(message.address))
        return committed
