"""Stores proactive messages, once for each idempotency key, and reports on their delivery.

Such a message enters the inbox as a staff event. Its turn then keeps it in order with the customer's own messages, and
gives it a trace.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, insert, select
from sqlmodel import Session, col

from adapters.store.db.database import Database
from adapters.store.repositories.audit import AuditLog
from adapters.store.repositories.inbox import InboxStore
from adapters.store.tables.conversations import InboxRow, OutboxRow, ProactiveRow
from adapters.store.tables.tools import LinkRow, ProofRow
from core.base.messages import Inbound, ProactiveMessage, StaffEvent
from core.base.schema import Frozen
from core.handoff.staff_actions import Actor

DeliveryStatus = Literal["queued", "delivered", "failed", "stopped"]
_STATUS_OF_REPLY: dict[str, DeliveryStatus] = {"waiting": "queued", "sent": "delivered"}


class Audience(Frozen):
    user: str = ""
    customer: str = ""
    record: str = ""


class Delivery(Frozen):
    user: str
    status: DeliveryStatus
    trace_id: str | None
    sent_at: datetime | None
    error: str | None


class NoRecipient(Exception):
    """Nobody in the audience has a private chat."""


class KeyReused(Exception):
    """The idempotency key belongs to a different request."""


class ProactiveStore:
    def __init__(self, database: Database, inbox: InboxStore, audit: AuditLog) -> None:
        self._database, self._inbox, self._audit = database, inbox, audit

    async def add(
        self, message: ProactiveMessage, audience: Audience, request: str, actor: Actor, now: datetime
    ) -> Sequence[Inbound]:
        """Queues the message for each private chat of the audience, and returns the events that it stored.

        There are none if the message's ID was used before. `request` is the fingerprint of what the sender asked for.
        """

        def write(session: Session) -> Sequence[Inbound]:
            connection = session.connection()
            # The audit log accepts a key only once, across processes, and keeps it after the user is erased.
            if not self._audit.add(connection, actor, "send_message", message.id, now, key=f"message/{message.id}"):
                earlier = connection.scalar(select(col(ProactiveRow.request)).filter_by(message_id=message.id).limit(1))
                if earlier and earlier != request:
                    raise KeyReused
                return ()
            events = [_event(message, last, now) for last in _last_private_messages(connection, audience, now)]
            if not events:
                raise NoRecipient
            for event in events:
                self._inbox.add(connection, event)
                recipient = {"key": event.key, "channel": event.address.channel, "user_id": event.user}
                connection.execute(
                    insert(ProactiveRow), recipient | {"message_id": message.id, "request": request, "at": now}
                )
            return events

        return await self._database.write(write)

    async def deliveries(self, message_id: str) -> list[Delivery]:
        user, turn = col(ProactiveRow.user_id), col(InboxRow.trace_id)
        query = (
            select(user, turn, col(OutboxRow.status), col(OutboxRow.sent_at), col(OutboxRow.error))
            .where(col(ProactiveRow.message_id) == message_id)
            .join(InboxRow, (col(InboxRow.channel) == ProactiveRow.channel) & (col(InboxRow.key) == ProactiveRow.key))
            .outerjoin(OutboxRow, (col(OutboxRow.trace_id) == turn) & (col(OutboxRow.kind) == "reply"))
            .order_by(user)
        )
        rows = await self._database.read(lambda session: session.connection().execute(query).all())
        return [
            Delivery(
                user=user,
                status=_status(trace_id, reply),
                trace_id=trace_id,
                sent_at=sent_at if reply == "sent" else None,
                error=error,
            )
            for user, trace_id, reply, sent_at, error in rows
        ]


def _status(trace_id: str | None, reply: str | None) -> DeliveryStatus:
    if reply:
        return _STATUS_OF_REPLY.get(reply, "failed")
    return "stopped" if trace_id else "queued"


def _last_private_messages(connection: Connection, audience: Audience, now: datetime) -> Iterator[Inbound]:
    """Yields the latest message from each private chat of the audience. A lapsed link or proof no longer counts."""
    users = {audience.user}
    if audience.customer:
        linked = select(col(LinkRow.user_id)).filter_by(customer=audience.customer)
        users.update(connection.scalars(linked.where(col(LinkRow.until) > now)))
    if audience.record:
        proved = select(col(ProofRow.user_id)).filter_by(record=audience.record)
        users.update(connection.scalars(proved.where(col(ProofRow.until) > now)))
    is_private = col(InboxRow.conversation) == col(InboxRow.channel) + "/" + col(InboxRow.chat)
    latest = select(col(InboxRow.message)).where(is_private).order_by(col(InboxRow.received_at).desc()).limit(1)
    for user in sorted(filter(None, users)):
        if stored := connection.scalar(latest.filter_by(user_id=user)):
            yield Inbound.model_validate_json(stored)


def _event(message: ProactiveMessage, last: Inbound, now: datetime) -> Inbound:
    return Inbound(
        key=f"message/{message.id}/{last.user}",
        address=last.address.model_copy(update={"thread": None}),
        user=last.user,
        received_at=now,
        locale=last.locale,
        from_staff=StaffEvent(kind="message", message=message),
    )
