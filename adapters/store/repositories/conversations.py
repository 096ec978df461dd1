"""Reads the state and messages that a turn starts from, and commits the turn's result in one transaction."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam
from sqlmodel import Session, col, select

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.maintenance.erasure import erase_user
from adapters.store.repositories.alerts import AlertStore
from adapters.store.repositories.audit import AuditLog
from adapters.store.repositories.inbox import InboxStore, WaitingMessage
from adapters.store.repositories.ledger import changes_begun_in
from adapters.store.repositories.memories import add_memories
from adapters.store.repositories.outbox import OutboxStore
from adapters.store.repositories.ratings import RatingStore
from adapters.store.repositories.recordings import add_recording
from adapters.store.repositories.requests import RequestStore
from adapters.store.repositories.tickets import TicketStore
from adapters.store.repositories.turns import TurnStore
from adapters.store.tables.conversations import ConversationRow
from core.base.alerts import Alert
from core.base.ids import ConversationId
from core.base.messages import Outbound
from core.handoff.staff_actions import DESK
from core.state.conversation import Conversation
from core.turn.result import TurnResult

log = logging.getLogger(__name__)

_STATE = select(ConversationRow.version, ConversationRow.state).where(col(ConversationRow.id) == bindparam("id"))


@dataclass(frozen=True)
class Backlog:
    version: int
    state: Conversation
    waiting: Sequence[WaitingMessage]


class ConversationStore:
    def __init__(
        self,
        database: Database,
        inbox: InboxStore,
        outbox: OutboxStore,
        turns: TurnStore,
        alerts: AlertStore,
        tickets: TicketStore,
        ratings: RatingStore,
        requests: RequestStore,
        audit: AuditLog,
    ) -> None:
        self._database, self._inbox, self._outbox, self._turns, self._alerts = database, inbox, outbox, turns, alerts
        self._tickets, self._ratings, self._requests, self._audit = tickets, ratings, requests, audit
        insert = database.upsert(ConversationRow)
        self._advance = insert.on_conflict_do_update(
            index_elements=["id"],
            set_={name: insert.excluded[name] for name in ("version", "state", "last_turn_at")},
            where=col(ConversationRow.version) == insert.excluded.version - 1,
        ).returning(col(ConversationRow.version))

    async def backlog(self, conversation: ConversationId, most: int) -> Backlog:
        def read(connection: Connection) -> Backlog:
            # The version is read first, so that a commit between the two reads makes this turn's own commit fail.
            version, state = connection.execute(_STATE, {"id": conversation}).first() or (0, "{}")
            waiting = self._inbox.waiting_in(connection, conversation, most)
            return Backlog(version, state_from(state, conversation), waiting)

        return await self._database.look_up(read)

    async def commit(self, result: TurnResult, answered: Sequence[WaitingMessage], version: int, now: datetime) -> bool:
        """Stores everything from a turn that started at `version`.

        It stores nothing and returns False if another turn committed first, or if what the turn relied on has changed
        meanwhile: its ticket's status, a request that it joins, or the changes begun for its message.
        """
        trace = result.trace
        row = {
            "id": answered[0].message.conversation,
            "user_id": trace.user,
            "version": version + 1,
            "state": as_json(result.conversation),
            "last_turn_at": now,
        }

        def write(session: Session) -> bool:
            connection = session.connection()
            if self._is_outdated(connection, result) or connection.scalar(self._advance, row) is None:
                return False
            if result.erase_user:
                self._erase(connection, result, now)
            self._inbox.mark_handled(connection, answered, trace.trace_id)
            self._turns.add(connection, trace, version + 1)
            if result.recording:
                add_recording(connection, trace.trace_id, result.recording)
            self._outbox.add(connection, result.replies, "reply", trace.trace_id, now)
            if result.ticket:
                self._tickets.apply(connection, result.ticket, now, trace.trace_id)
            self._requests.apply(connection, result.approvals, answered[0].message, now)
            if result.rating:
                self._ratings.add(connection, result.rating)
            add_memories(connection, trace.user, result.memories)
            for alert in result.alerts:
                self._alerts.add(connection, alert, now)
            return True

        return await self._database.write(write)

    def _erase(self, connection: Connection, result: TurnResult, now: datetime) -> None:
        """Erases the user, and tells staff of each open ticket that is deleted: in its thread, or else by an alert."""
        trace, notice = result.trace, result.erasure_notice
        tickets = self._tickets.open_for(connection, trace.user)
        self._requests.end_before_erasure(connection, trace.user, now)
        erase_user(connection, trace.user, keep_conversation=trace.conversation)
        self._audit.add(connection, DESK, "erase_user", trace.user, now)
        for ticket in tickets:
            if thread := ticket.thread_address:
                self._outbox.add(connection, [Outbound(address=thread, text=notice)], "staff", trace.trace_id, now)
            else:
                alert = Alert(kind="ticket_erased", subject=ticket.id, text=notice, trace_id=trace.trace_id)
                self._alerts.add(connection, alert, now)

    def _is_outdated(self, connection: Connection, result: TurnResult) -> bool:
        if result.change_keys is not None:
            begun = changes_begun_in(connection, result.trace.trace_id, result.trace.user)
            if any(entry.key not in result.change_keys for entry in begun):
                return True
        return self._staff_stepped_in(connection, result) or not self._requests.can_apply(connection, result.approvals)

    def _staff_stepped_in(self, connection: Connection, result: TurnResult) -> bool:
        if not (result.rerun_on_takeover and result.ticket and (seen := result.ticket.before)):
            return False
        ticket = self._tickets.find(connection, seen.id)
        return not ticket or ticket.status != seen.status


def state_from(stored: str, conversation: ConversationId) -> Conversation:
    try:
        return Conversation.model_validate_json(stored)
    except ValidationError:
        log.warning("The stored state of %s can't be read, so the conversation starts afresh.", conversation)
        return Conversation()
