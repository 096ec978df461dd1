"""Queues events for webhooks in the outbox, in the transaction that stores their cause."""

from collections.abc import Mapping
from datetime import datetime

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, delete, insert
from sqlmodel import Session, col, select

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.tables.conversations import OutboxRow
from adapters.store.tables.operations import SubscriptionRow
from core.base.events import WEBHOOKS, EventType
from core.base.messages import Address, Outbound
from core.desk.integrations import Webhook
from core.state.tickets import TicketChange

_SUBSCRIBERS = select(col(SubscriptionRow.webhook)).where(col(SubscriptionRow.event) == bindparam("event"))
_TICKET_FIELDS = {
    *("id", "user_id", "user_name", "language", "reason", "priority", "team", "summary", "records"),
    *("trace_id", "status", "claimed_by", "closed_by"),
}
_LINE_FIELDS = {"at", "kind", "text", "author"}


async def subscribe(database: Database, webhooks: Mapping[str, Webhook]) -> None:
    """Replaces the subscriptions with those of these webhooks."""
    rows = [{"webhook": name, "event": event} for name, hook in webhooks.items() for event in set(hook.events)]

    def write(session: Session) -> None:
        session.connection().execute(delete(SubscriptionRow))
        if rows:
            session.connection().execute(insert(SubscriptionRow), rows)

    await database.write(write)


def add_event(connection: Connection, event: EventType, data: object, about: str, now: datetime) -> None:
    """`about` is the ID of the turn or the ticket with which the event is erased."""
    for webhook in connection.scalars(_SUBSCRIBERS, {"event": event}).all():
        body = to_json({"type": event, "timestamp": now, "data": data}).decode()
        message = as_json(Outbound(address=Address(channel=WEBHOOKS, chat=webhook), text=body))
        row = {"trace_id": about, "kind": "event", "channel": WEBHOOKS, "chat": webhook, "created_at": now}
        connection.execute(insert(OutboxRow), row | {"message": message})


def add_ticket_events(connection: Connection, change: TicketChange, now: datetime) -> None:
    before, after = change.before, change.after
    ticket = after.model_dump(include=_TICKET_FIELDS)

    def add(event: EventType, **data: object) -> None:
        add_event(connection, event, {"ticket": ticket, **data}, after.id, now)

    if not before or (before.status == "closed" != after.status):
        add("ticket.opened", lines=[line.model_dump(include=_LINE_FIELDS) for line in change.lines])
    for line in change.lines if before else ():
        if line.kind == "customer":
            add("ticket.message", line=line.model_dump(include=_LINE_FIELDS))
    if after.status == "claimed" and not (
        before and (before.status, before.claimed_by_id) == ("claimed", after.claimed_by_id)
    ):
        add("ticket.claimed")
    for approval in change.approvals:
        event: EventType = "approval.requested" if approval.status == "pending" else "approval.decided"
        add(
            event,
            approval=approval.model_dump(include={"id", "tool", "arguments", "description", "status", "decided_by"}),
        )
    if after.status == "closed" and not (before and before.status == "closed"):
        add("ticket.closed")
