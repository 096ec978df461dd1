"""Delivers the outbox in order within each chat and within the platform's rate limits, retrying failed sends."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from adapters.backoff import backoff, retry_forever
from adapters.channel import (
    MAX_FILE_BYTES,
    Attempt,
    Channel,
    ChatMoved,
    FileSink,
    FileSource,
    OutcomeUnknown,
    Part,
    RetryLater,
    StaffChannel,
    ThreadGone,
    Undeliverable,
)
from adapters.dispatch.rate_limit import RateLimiter
from adapters.dispatch.staff_actions import StaffActions
from adapters.store.repositories.files import STORED
from adapters.store.repositories.outbox import ChatKey, QueuedMessage
from adapters.store.store import Store
from core.base.alerts import Alert
from core.base.clock import Clock
from core.base.events import WEBHOOKS
from core.base.messages import Address, Attachment, Outbound

log = logging.getLogger(__name__)

IN_FLIGHT = 32
"""The most sends that may be started but not yet recorded. A crash can repeat at most this many."""

_PAGE = 20
_GIVE_UP_AFTER = timedelta(days=1)
_FAILURES_TO_ALERT = 5


class Transport:
    def __init__(self, store: Store, channels: Mapping[str, Channel]) -> None:
        self._store, self._channels = store, channels

    def parts(self, channel: Channel, message: Outbound) -> Sequence[Part]:
        return [{}] if message.file and isinstance(channel, FileSink) else channel.render(message)

    async def is_superseded(self, message: Outbound) -> bool:
        """Returns whether the bot's message should be dropped because staff have since claimed the conversation."""
        ticket = await self._store.tickets.get(message.ticket) if message.unless_claimed and message.ticket else None
        return ticket is not None and ticket.status == "claimed"

    async def send(self, channel: Channel, message: Outbound, part: Part, attempt: Attempt) -> str:
        if not (message.ticket and message.thread_title and isinstance(channel, StaffChannel)):
            return await self._send_to(channel, message.address, message, part, attempt)
        if not (ticket := await self._store.tickets.get(message.ticket)):
            raise Undeliverable("its ticket was erased")
        if ticket.staff_thread:
            try:
                return await self._send_to(
                    channel, _in_thread(message.address, ticket.staff_thread), message, part, attempt
                )
            except ThreadGone:
                await self._store.tickets.set_thread(ticket.id, None)
        opening = replace(attempt, id=f"{attempt.id}-thread")
        thread = await channel.open_thread(message.address, message.thread_title, opening)
        await self._store.tickets.set_thread(ticket.id, thread)
        return await self._send_to(channel, _in_thread(message.address, thread), message, part, attempt)

    async def download(self, file: Attachment) -> bytes:
        if file.channel == STORED and (row := await self._store.files.get(file.reference)):
            return row.content
        if not isinstance(source := self._channels.get(file.channel), FileSource):
            raise Undeliverable("the file is no longer to be had")
        content = await source.download(file)
        if len(content) > MAX_FILE_BYTES:
            raise Undeliverable("the file is too big")
        return content

    async def _send_to(self, channel: Channel, to: Address, message: Outbound, part: Part, attempt: Attempt) -> str:
        if message.file and isinstance(channel, FileSink):
            return await channel.upload(to, message.file, await self.download(message.file))
        return await channel.send(to, part, attempt)


def _in_thread(address: Address, thread: str) -> Address:
    return address.model_copy(update={"thread": thread})


class Sender:
    def __init__(
        self,
        store: Store,
        channels: Mapping[str, Channel],
        clock: Clock,
        staff_actions: StaffActions,
        moved: Callable[[ChatKey, ChatKey], None],
    ) -> None:
        self._store, self._channels, self._clock, self._moved = store, channels, clock, moved
        self._staff_actions, self.transport = staff_actions, Transport(store, channels)
        self._rate_limiter = RateLimiter()
        self._slots = asyncio.Semaphore(IN_FLIGHT)
        self._stopping = asyncio.Event()

    def stop_retrying(self) -> None:
        """Leaves any message that has to wait for a retry in the outbox until the next start."""
        self._stopping.set()

    async def drain(self, chat: ChatKey, /, *, resumed: bool) -> None:
        """Delivers the messages that wait for one chat. Only one call may run at a time for each chat."""
        while page := await self._store.outbox.waiting_in(chat, _PAGE):
            if resumed:
                page[0].progress.unclear_since = page[0].progress.unclear_since or page[0].created_at
                resumed = False
            try:
                for queued in page:
                    if not await self._deliver(queued, self._channels[chat.channel]):
                        return
            except ChatMoved as moved:
                await self._store.tickets.move(chat, new := chat._replace(chat=moved.chat))
                await self._store.outbox.move(chat, new)
                self._moved(chat, new)
                return
            if len(page) < _PAGE:
                return

    async def _deliver(self, queued: QueuedMessage, channel: Channel) -> bool:
        """Sends the remaining parts of a message. Returns False if a shutdown leaves the message waiting."""
        progress = queued.progress
        parts = _rendered(queued, channel, self.transport)
        if progress.parts_sent >= len(parts):
            progress.status, progress.error = "failed", "it could not be rendered"
            await self._record(queued)
        while progress.status == "waiting":
            if not await self._wait_until_due(queued):
                return False
            async with self._rate_limiter.turn(channel.rate_limits(queued.message.address)), self._slots:
                moved = await self._send_next(queued, parts, channel)
                await self._record(queued)
            if moved:
                raise moved
        return True

    async def _wait_until_due(self, queued: QueuedMessage) -> bool:
        if queued.progress.not_before is None:
            return True
        with suppress(TimeoutError):
            async with asyncio.timeout((queued.progress.not_before - self._clock()).total_seconds()):
                return not await self._stopping.wait()
        return True

    async def _send_next(self, queued: QueuedMessage, parts: Sequence[Part], channel: Channel) -> ChatMoved | None:
        """Tries once to send the next part, and records the outcome in `queued.progress`."""
        progress, began = queued.progress, self._clock()
        if await self.transport.is_superseded(queued.message):
            progress.status = "dropped"
            return None
        attempt = Attempt(f"{queued.trace_id}-{queued.id}-{progress.parts_sent}", progress.unclear_since)
        is_last, seen_before = progress.parts_sent == len(parts) - 1, progress.sent_at
        if is_last and not seen_before:
            progress.sent_at = began
            if queued.message.asks_consent:  # A quick yes counts only if its question is marked as sent.
                await self._save(queued)
        try:
            progress.platform_id = await self.transport.send(
                channel, queued.message, parts[progress.parts_sent], attempt
            )
        except (RetryLater, Undeliverable, ChatMoved) as refusal:
            progress.sent_at = seen_before
            if isinstance(refusal, ChatMoved) and refusal.chat != queued.message.address.chat:
                return refusal
            self._note_failure(queued, refusal, final=not isinstance(refusal, RetryLater))
        except Exception as error:
            progress.unclear_since = progress.unclear_since or began
            is_bug = not isinstance(error, OutcomeUnknown)
            if is_bug:
                log.exception("%s raised while sending the reply of turn %s.", channel.name, queued.trace_id)
            self._note_failure(queued, error, final=is_bug and progress.failures >= 2)
        else:
            progress.status = "sent" if is_last else "waiting"
            progress.parts_sent += 1
            progress.failures, progress.not_before, progress.unclear_since, progress.error = 0, None, None, None
        return None

    def _note_failure(self, queued: QueuedMessage, error: Exception, *, final: bool) -> None:
        progress, now = queued.progress, self._clock()
        progress.failures += 1
        progress.error = str(error) or type(error).__name__
        if final or (progress.failures >= _FAILURES_TO_ALERT and now - queued.created_at > _GIVE_UP_AFTER):
            progress.status = "failed"
            return
        asked_for = error.seconds if isinstance(error, RetryLater) else None
        progress.not_before = now + timedelta(seconds=asked_for or backoff(progress.failures))

    async def _save(self, queued: QueuedMessage) -> None:
        """Retries until the progress is stored, or the part would be sent again."""
        await retry_forever("Recording a send", lambda: self._store.outbox.save(queued))

    async def _record(self, queued: QueuedMessage) -> None:
        """Saves the progress and reports failures."""
        await self._save(queued)
        if alert := _alert_for(queued):
            await self._store.alerts.report(alert, self._clock())
        message = queued.message
        if queued.progress.status == "failed" and message.ticket and (message.file or not message.thread_title):
            key = "staff_file_lost" if message.thread_title else "staff_undelivered"
            await self._staff_actions.tell(message.ticket, key, why=queued.progress.error)


def _rendered(queued: QueuedMessage, channel: Channel, transport: Transport) -> Sequence[Part]:
    try:
        return transport.parts(channel, queued.message)
    except Exception:
        log.exception("%s can't render the reply of turn %s.", channel.name, queued.trace_id)
        return ()


def _alert_for(queued: QueuedMessage) -> Alert | None:
    progress, address = queued.progress, queued.message.address
    one, several = ("An event", "Events") if address.channel == WEBHOOKS else ("A reply", "Replies")
    if progress.status == "failed":
        text = f"{one} was not delivered: {progress.error}"
        return Alert(
            kind="undelivered", subject=f"{address.channel}/{address.chat}", text=text, trace_id=queued.trace_id
        )
    if progress.failures == _FAILURES_TO_ALERT:
        text = f"{several} are waiting: {progress.error}"
        return Alert(kind="delivery_delayed", subject=address.channel, text=text, trace_id=queued.trace_id)
    return None
