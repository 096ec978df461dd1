"""Stores every incoming message. The messages that have had no turn yet form the queue."""

from asyncio import Future
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Connection, bindparam, func, update
from sqlmodel import Session, col, select

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.tables.conversations import InboxRow, OutboxRow
from core.base.ids import ConversationId, TraceId
from core.base.messages import Address, Inbound

_MINUTE = timedelta(minutes=1)
_IS_WAITING = col(InboxRow.trace_id).is_(None)
_IN_CONVERSATION = col(InboxRow.conversation) == bindparam("of")

_RECENT = (
    select(func.count() + 1)
    .where(col(InboxRow.user_id) == bindparam("sender"), col(InboxRow.received_at) > bindparam("since"))
    .scalar_subquery()
)
_LAST_SENT = (
    select(OutboxRow.id)
    .where(col(OutboxRow.channel) == bindparam("on"), col(OutboxRow.chat) == bindparam("to"))
    .where(col(OutboxRow.sent_at).is_not(None))
    .order_by(col(OutboxRow.id).desc())
    .limit(1)
    .scalar_subquery()
)
_WAITING = (
    select(InboxRow.id, InboxRow.strikes, InboxRow.recent_count, InboxRow.message)
    .where(_IN_CONVERSATION, _IS_WAITING)
    .order_by(col(InboxRow.id))
    .limit(bindparam("most"))
)
_LAST_VERSION = (
    select(InboxRow.message)
    .where(_IN_CONVERSATION, col(InboxRow.message_id) == bindparam("message_id"))
    .order_by(col(InboxRow.id).desc())
    .limit(1)
)
_CHANGE = update(InboxRow).where(col(InboxRow.id) == bindparam("row"))


@dataclass(frozen=True)
class WaitingMessage:
    id: int
    strikes: int
    message: Inbound


class InboxStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.upsert(InboxRow).values(recent_count=_RECENT, follows=func.coalesce(_LAST_SENT, 0))
        self._insert = insert.on_conflict_do_nothing()

    def accept(self, messages: Sequence[Inbound]) -> Future[None]:
        """Stores the messages ahead of other writes, skipping duplicates and edits that change nothing."""
        rows = [(message, _row(message)) for message in messages]

        def store(session: Session) -> None:
            connection = session.connection()
            for message, row in rows:
                if not (message.edited and _changes_nothing(connection, message)):
                    connection.execute(self._insert, row)
                    self._database.queue_turn(connection, message)

        return self._database.write(store, urgent=True)

    def add(self, connection: Connection, event: Inbound) -> None:
        """Stores a staff event. The customer's rate limit never applies to it."""
        connection.execute(self._insert.values(recent_count=1), _row(event))
        self._database.queue_turn(connection, event)

    async def count_waiting(self) -> int:
        query = select(func.count()).select_from(InboxRow).where(_IS_WAITING)
        return await self._database.read(lambda session: session.exec(query).one())

    async def has_heard_from(self, address: Address) -> bool:
        query = select(InboxRow.id).filter_by(channel=address.channel, chat=address.chat, thread=address.thread or "")
        return await self._database.read(lambda session: session.exec(query.limit(1)).first() is not None)

    async def follows(self, message: Inbound) -> int | None:
        """Returns the ID of the last outgoing message that the chat had been sent when this message was stored."""
        query = select(InboxRow.follows).filter_by(channel=message.address.channel, key=message.key)
        return await self._database.read(lambda session: session.exec(query).first())

    async def unanswered(self, channels: Collection[str]) -> list[ConversationId]:
        """Returns the conversations that have a waiting message, longest wait first."""
        query = select(InboxRow.id, InboxRow.channel, InboxRow.conversation).where(_IS_WAITING)
        # The rows are sorted and filtered in Python, so that the query uses the small index of waiting messages.
        rows = sorted(await self._database.read(lambda session: session.exec(query).all()))
        return list(dict.fromkeys(ConversationId(name) for _, channel, name in rows if channel in channels))

    async def set_strikes(self, messages: Sequence[WaitingMessage], more: int) -> None:
        """Sets each message's strikes to the number it had when it was read, plus `more`."""
        changes = [{"row": waiting.id, "strikes": waiting.strikes + more} for waiting in messages]
        await self._database.write(lambda session: session.connection().execute(_CHANGE, changes).close())

    def waiting_in(self, connection: Connection, conversation: ConversationId, most: int) -> list[WaitingMessage]:
        return [
            WaitingMessage(
                row, strikes, Inbound.model_validate_json(message).model_copy(update={"recent_count": count})
            )
            for row, strikes, count, message in connection.execute(_WAITING, {"of": conversation, "most": most})
        ]

    def mark_handled(self, connection: Connection, messages: Sequence[WaitingMessage], trace_id: TraceId) -> None:
        connection.execute(_CHANGE, [{"row": waiting.id, "trace_id": trace_id} for waiting in messages])


def _row(message: Inbound) -> dict[str, object]:
    return {
        "channel": message.address.channel,
        "key": message.key,
        "chat": message.address.chat,
        "thread": message.address.thread or "",
        "conversation": message.conversation,
        "user_id": message.user,
        "message_id": message.message_id,
        "received_at": message.received_at,
        "message": as_json(message),
        "on": message.address.channel,
        "to": message.address.chat,
        "sender": message.user,
        "since": message.received_at - _MINUTE,
    }


def _changes_nothing(connection: Connection, edit: Inbound) -> bool:
    last = connection.scalar(_LAST_VERSION, {"of": edit.conversation, "message_id": edit.message_id})
    return last is not None and Inbound.model_validate_json(last).text == edit.text
