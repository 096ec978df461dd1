"""Stores every outgoing message and the progress of its delivery."""

from asyncio import Future
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, insert, literal_column, select, update
from sqlmodel import Session, col

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.tables.conversations import OutboxRow
from adapters.store.tables.operations import MovedChatRow
from core.base.ids import TraceId
from core.base.messages import Address, Outbound

Kind = Literal["reply", "notice", "staff"]


class ChatKey(NamedTuple):
    """Identifies one chat on one channel. Messages to the same chat are sent in order."""

    channel: str
    chat: str

    @classmethod
    def of(cls, address: Address) -> "ChatKey":
        return cls(address.channel, address.chat)


@dataclass
class DeliveryProgress:
    """The columns of `OutboxRow` that sending changes."""

    status: Literal["waiting", "sent", "failed", "dropped"]
    parts_sent: int
    platform_id: str | None
    sent_at: datetime | None
    failures: int
    not_before: datetime | None
    unclear_since: datetime | None
    error: str | None


@dataclass(frozen=True)
class QueuedMessage:
    id: int
    trace_id: TraceId
    created_at: datetime
    message: Outbound
    progress: DeliveryProgress


# This is a literal because a database uses a partial index only if the query repeats the index's condition.
_IS_WAITING = col(OutboxRow.status) == literal_column("'waiting'")
_WAITING_IN_CHAT = (
    _IS_WAITING,
    col(OutboxRow.channel) == bindparam("on"),
    col(OutboxRow.chat) == bindparam("to"),
)
_WAITING = select(OutboxRow).where(*_WAITING_IN_CHAT).order_by(col(OutboxRow.id)).limit(bindparam("most"))
_INSERT = insert(OutboxRow)
_CHANGE = update(OutboxRow).where(col(OutboxRow.id) == bindparam("row"))
_MOVE = update(OutboxRow).where(*_WAITING_IN_CHAT)


class OutboxStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self, connection: Connection, messages: Sequence[Outbound], kind: Kind, trace_id: TraceId, now: datetime
    ) -> None:
        shared = {"trace_id": trace_id, "kind": kind, "created_at": now}
        for message in messages:
            connection.execute(_INSERT, shared | ChatKey.of(message.address)._asdict() | {"message": as_json(message)})

    def add_notice(self, message: Outbound, trace_id: TraceId, now: datetime) -> Future[None]:
        return self._database.write(lambda session: self.add(session.connection(), [message], "notice", trace_id, now))

    def add_for_staff(self, message: Outbound, about: TraceId | None, now: datetime) -> Future[None]:
        """Queues a message for staff. If it quotes a turn, it is stored under that turn and erased with it."""
        return self._database.write(lambda s: self.add(s.connection(), [message], "staff", about or TraceId(""), now))

    async def waiting_in(self, chat: ChatKey, most: int) -> list[QueuedMessage]:
        def read(connection: Connection) -> list[QueuedMessage]:
            rows = connection.execute(_WAITING, {"on": chat.channel, "to": chat.chat, "most": most})
            return [
                QueuedMessage(
                    row["id"],
                    row["trace_id"],
                    row["created_at"],
                    _addressed(Outbound.model_validate_json(row["message"]), chat),
                    DeliveryProgress(**{name: row[name] for name in DeliveryProgress.__annotations__}),
                )
                for row in rows.mappings()
            ]

        return await self._database.look_up(read)

    async def undelivered(self, channels: Collection[str]) -> list[ChatKey]:
        """Returns the chats that have a waiting message, longest wait first."""
        query = select(col(OutboxRow.id), col(OutboxRow.channel), col(OutboxRow.chat)).where(_IS_WAITING)
        rows = sorted(await self._database.read(lambda session: session.connection().execute(query).all()))
        return list(dict.fromkeys(ChatKey(channel, chat) for _, channel, chat in rows if channel in channels))

    def save(self, queued: QueuedMessage) -> Future[None]:
        change = {"row": queued.id, **vars(queued.progress)}
        return self._database.write(lambda session: session.connection().execute(_CHANGE, change).close())

    async def move(self, old: ChatKey, new: ChatKey) -> None:
        """Readdresses the waiting messages, and records the move for every process."""
        record = self._database.upsert(MovedChatRow).values(channel=old.channel, old=old.chat, new=new.chat)

        def write(session: Session) -> None:
            session.connection().execute(_MOVE, {"on": old.channel, "to": old.chat, "chat": new.chat})
            session.connection().execute(record.on_conflict_do_nothing())

        await self._database.write(write)

    async def moves(self) -> dict[ChatKey, ChatKey]:
        """Returns the old ID of each chat that has moved, by its new one."""
        rows = await self._database.read(lambda session: session.scalars(select(MovedChatRow)).all())
        return {ChatKey(row.channel, row.new): ChatKey(row.channel, row.old) for row in rows}

    async def of_turn(self, trace_id: TraceId) -> Sequence[OutboxRow]:
        query = select(OutboxRow).filter_by(trace_id=trace_id).order_by(col(OutboxRow.id))
        return await self._database.read(lambda session: session.scalars(query).all())


def _addressed(message: Outbound, chat: ChatKey) -> Outbound:
    if message.address.chat == chat.chat:
        return message
    return message.model_copy(update={"address": message.address.model_copy(update={"chat": chat.chat})})
