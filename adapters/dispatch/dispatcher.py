"""Runs the worker and the sender in this process.

They are woken when this process stores a message. A periodic sweep finds the messages that other processes store.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container, Sequence
from itertools import groupby

from adapters.backoff import retry_forever
from adapters.channel import Channel
from adapters.dispatch.backpressure import QueueLimit
from adapters.dispatch.keyed_workers import KeyedWorkers
from adapters.dispatch.sender import Sender
from adapters.dispatch.staff_actions import StaffActions
from adapters.dispatch.staff_chat import StaffChatListener
from adapters.dispatch.worker import TakeTurn, VersionFor, Worker
from adapters.store.repositories.outbox import ChatKey
from adapters.store.repositories.proactive import Audience
from adapters.store.store import Store
from core.base.ids import ConversationId
from core.base.messages import Address, Attachment, Inbound, ProactiveMessage
from core.desk.desk import Desk
from core.handoff.staff_actions import Actor
from core.state.tickets import TicketChange
from core.state.turn import Services

log = logging.getLogger(__name__)

SWEEP_SECONDS = 1


class Dispatcher:
    """Stores incoming messages and starts the work on them. It is the `Inbox` that channels are given."""

    def __init__(
        self,
        store: Store,
        desk: Callable[[], Desk],
        services: Services,
        take_turn: TakeTurn,
        version_for: VersionFor | None = None,
    ) -> None:
        """`desk` returns the live version. It answers every user, unless `version_for` chooses among versions."""
        self._store, self._desk = store, desk
        self._staff_chats = {ChatKey(channel, chat) for channel, chat in services.staff_chats.items() if chat}
        self._moved_from: dict[ChatKey, ChatKey] = {}
        self.problem: str | None = None
        """Why the messages that this process stores would go unanswered, if they would."""
        self._sweeping: asyncio.Task[None] | None = None
        self.services = services
        self._channels: dict[str, Channel] = {}
        self.staff_actions = StaffActions(store, desk, services.clock, self._wake_for)
        self._sender = Sender(store, self._channels, services.clock, self.staff_actions, self._follow)
        self._staff = StaffChatListener(store, self.staff_actions, services.clock, self._wake_chat)
        self._chats: KeyedWorkers[ChatKey] = KeyedWorkers(self._sender.drain)
        version_for = version_for or (lambda _: (desk(), services))
        self._worker = Worker(
            store, self._channels, services.clock, version_for, take_turn, self._wake_chat, self.download
        )
        self.turn_observers = self._worker.observers
        self._queue_limit = QueueLimit(store, desk, services.clock, self._wake_chat)
        self._conversations: KeyedWorkers[ConversationId] = KeyedWorkers(self._worker.drain)

    def attach(self, channel: Channel) -> None:
        self._channels[channel.name] = channel

    async def accept(self, messages: Sequence[Inbound]) -> None:
        """Stores the messages in the order given, so a customer's message stays ahead of a later one from staff."""
        for from_staff, run in groupby(messages, lambda each: self.is_staff_chat(*ChatKey.of(each.address))):
            if from_staff:
                for message in run:
                    await self._staff.hear(message)
            else:
                await self._store_and_wake(list(run))

    async def send_proactive(self, message: ProactiveMessage, audience: Audience, request: str, actor: Actor) -> None:
        """Returns once the message is stored. It raises `Overloaded`, or what `ProactiveStore.add` does."""
        await self._queue_limit.admit(())
        events = await self._store.proactive.add(message, audience, request, actor, self.services.clock())
        self._wake_for_events(events)

    def is_staff_chat(self, channel: str, chat: str) -> bool:
        teams = self._desk().settings.staff.teams.values()
        known = {ChatKey(channel, chat), self._moved_from.get(ChatKey(channel, chat))}
        return any(each in self._staff_chats or any(each in team.items() for team in teams) for each in known if each)

    async def download(self, file: Attachment) -> bytes:
        return await self._sender.transport.download(file)

    def start_sweep(self, chats: Container[str] | None = None) -> None:
        """Starts polling for work that other processes store for the attached channels, or only for `chats`."""

        async def sweep() -> None:
            while True:
                await asyncio.sleep(SWEEP_SECONDS)
                await self._sweep(chats)

        self._sweeping = asyncio.create_task(retry_forever("The sweep", sweep))

    def alone(self, name: str, work: Callable[[], Awaitable[None]]) -> Awaitable[None]:
        """Runs work that only one process may do at a time. Outside a cluster, that needs no lock."""
        return work()

    async def _sweep(self, chats: Container[str] | None) -> None:
        undelivered = await self._store.outbox.undelivered(self._channels)
        self._chats.wake_idle(each for each in undelivered if chats is None or each.chat in chats)
        unanswered = await self._store.inbox.unanswered(self._channels)
        self._conversations.wake_idle(each for each in unanswered if chats is None or each.partition("/")[2] in chats)
        await self._queue_limit.count_queue()

    async def _store_and_wake(self, messages: Sequence[Inbound]) -> None:
        def wake(_: object) -> None:
            for message in messages:
                self._wake_conversation(message.conversation)

        kept_waiting = await self._queue_limit.admit(messages)
        stored = self._store.inbox.accept(messages)
        stored.add_done_callback(wake)  # The callback runs even if the HTTP request is dropped meanwhile.
        self._worker.start_throttle.prioritize(stored)
        await asyncio.shield(stored)
        for message in kept_waiting:
            self._queue_limit.send_queue_notice(message)

    async def has_heard_from(self, address: Address) -> bool:
        return await self._store.inbox.has_heard_from(address)

    async def resume(self) -> None:
        """Resumes the work that earlier processes left on the attached channels. Call it before they listen."""
        await self._load_staff_chats()
        self._chats.resume(await self._store.outbox.undelivered(self._channels))
        self._conversations.resume(await self._store.inbox.unanswered(self._channels))

    def resume_conversation(self, message: Inbound) -> None:
        """Resumes the work that earlier processes left in this message's conversation."""
        self._chats.resume([ChatKey.of(message.address)])
        self._conversations.resume([message.conversation])

    async def until_idle(self) -> None:
        """Waits until every accepted message is answered and every reply is delivered."""
        await self._conversations.until_idle()
        await self._chats.until_idle()

    async def close(self, grace_seconds: float) -> None:
        """Finishes as much work as it can in `grace_seconds`. The rest stays stored for the next start."""
        if self._sweeping:
            self._sweeping.cancel()
        self._sender.stop_retrying()
        try:
            async with asyncio.timeout(grace_seconds):
                await self.until_idle()
        except TimeoutError:
            log.warning("Stopping with work under way. It is stored, and resumes at the next start.")
        finally:
            await self._conversations.close()
            await self._chats.close()

    def _follow(self, old: ChatKey, new: ChatKey) -> None:
        if self.is_staff_chat(*old) and not self.is_staff_chat(*new):
            log.warning("The staff group %s is now %s. Put its new ID in the settings.", old.chat, new.chat)
        self._moved_from[new] = old
        self._wake_chat(new)

    async def _load_staff_chats(self) -> None:
        self._staff_chats |= await self._store.tickets.staff_chats()
        self._moved_from |= await self._store.outbox.moves()

    def _wake_for(self, change: TicketChange) -> None:
        for post in change.posts:
            self._wake_chat(ChatKey.of(post.address))
        self._wake_for_events(change.events)

    def _wake_for_events(self, events: Sequence[Inbound]) -> None:
        for event in events:
            if event.address.channel in self._channels:
                self._wake_conversation(event.conversation)

    def _wake_conversation(self, conversation: ConversationId) -> None:
        self._conversations.wake(conversation)

    def _wake_chat(self, chat: ChatKey) -> None:
        if chat.channel in self._channels:
            self._chats.wake(chat)
