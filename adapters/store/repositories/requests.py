"""Stores how requests for approval end, and passes the news between the chats that share a request."""

from datetime import datetime

from sqlalchemy import Connection, delete, insert, select, update
from sqlmodel import col

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.repositories.inbox import InboxStore
from adapters.store.tables.staff import ApprovalRow, JoinedChatRow, TicketRow
from core.base.ids import UserId
from core.base.messages import Address, Inbound, RequestEnding, StaffEvent
from core.state.tickets import ApprovalUpdates, PendingRequest


class RequestStore:
    def __init__(self, database: Database, inbox: InboxStore) -> None:
        self._database, self._inbox = database, inbox

    async def pending(self, subject: str) -> list[PendingRequest]:
        columns = (getattr(ApprovalRow, name) for name in PendingRequest.model_fields)
        query = select(*columns).filter_by(subject=subject, status="pending")
        rows = await self._database.read(lambda session: session.connection().execute(query).mappings().all())
        return [PendingRequest.model_validate(dict(row)) for row in rows]

    def can_apply(self, connection: Connection, updates: ApprovalUpdates) -> bool:
        """Checks that each request which the turn joins is still pending, so that the chat will get its ending."""
        statuses = (connection.scalar(select(col(ApprovalRow.status)).filter_by(id=each)) for each in updates.joined)
        return all(status == "pending" for status in statuses)

    def apply(self, connection: Connection, updates: ApprovalUpdates, message: Inbound, now: datetime) -> None:
        """Stores the updates of the turn that answered `message`. The sweep finds the events for other chats."""
        for approval in updates.joined:
            chat = {"conversation": message.conversation, "user_id": message.user, "address": as_json(message.address)}
            connection.execute(insert(JoinedChatRow).values(approval_id=approval, **chat))
        for approval in updates.withdrawing:
            self._ask_to_withdraw(connection, approval, now)
        for approval, ending in updates.ended.items():
            if ending not in ("done", "rejected"):
                undecided = (col(ApprovalRow.id) == approval) & (col(ApprovalRow.status) != "rejected")
                connection.execute(update(ApprovalRow).where(undecided).values(status=ending))
            self._tell_joined_chats(connection, approval, ending, now)

    def end_before_erasure(self, connection: Connection, user: UserId, now: datetime) -> None:
        """Tells the chats that joined a user's pending requests that these are withdrawn."""
        for approval in connection.scalars(select(col(ApprovalRow.id)).filter_by(user_id=user)).all():
            self._tell_joined_chats(connection, approval, "withdrawn", now, except_user=user)

    def _ask_to_withdraw(self, connection: Connection, approval: str, now: datetime) -> None:
        ticket = select(col(ApprovalRow.ticket_id)).filter_by(id=approval).scalar_subquery()
        query = select(col(TicketRow.id), col(TicketRow.user_id), col(TicketRow.address)).filter_by(id=ticket)
        for ticket_id, user, address in connection.execute(query).all():
            event = StaffEvent(kind="withdrawn", ticket=ticket_id, approval=approval)
            self._send(connection, event, user, Address.model_validate(address), now)

    def _tell_joined_chats(
        self, connection: Connection, approval: str, ending: RequestEnding, now: datetime, except_user: str = ""
    ) -> None:
        gone = delete(JoinedChatRow).filter_by(approval_id=approval)
        for user, address in connection.execute(
            gone.returning(col(JoinedChatRow.user_id), col(JoinedChatRow.address))
        ).all():
            if user != except_user:
                event = StaffEvent(kind=ending, approval=approval)
                self._send(connection, event, user, Address.model_validate_json(address), now)

    def _send(self, connection: Connection, event: StaffEvent, user: str, address: Address, now: datetime) -> None:
        key = f"request/{event.approval}/{event.kind}/{address.chat}/{address.thread or ''}"
        message = Inbound(key=key, address=address, user=UserId(user), received_at=now, from_staff=event)
        self._inbox.add(connection, message)
