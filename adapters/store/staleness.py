"""Selects the rows that are old enough to delete. Waiting messages, and those of users with open tickets, are kept."""

from datetime import datetime

from sqlalchemy import exists, literal_column, select
from sqlalchemy.orm import aliased
from sqlmodel import col

from adapters.store.account_tables import PassRow, SignInTryRow
from adapters.store.gap_tables import GapQuestionRow, UnsureRoutingRow
from adapters.store.memories import MemoryRow
from adapters.store.office_tables import (
    CachedResultRow,
    ChangeRow,
    LinkRow,
    ProofRow,
    UsedTokenRow,
    WrongTryRow,
)
from adapters.store.purging import Stale
from adapters.store.staff_tables import ApprovalRow, AuditRow, FileRow, RatingRow, TicketLineRow, TicketRow
from adapters.store.tables import AlertRow, ConversationRow, InboxRow, JobRunRow, OutboxRow, TurnRow
from adapters.store.version_tables import RecordingRow

_ticket, _inbox, _outbox = aliased(TicketRow), aliased(InboxRow), aliased(OutboxRow)
_IS_OPEN = col(_ticket.status).in_(("waiting", "claimed"))
_WITH_STAFF = select(col(_ticket.user_id)).where(_IS_OPEN)
_UNANSWERED = select(col(_inbox.user_id)).where(col(_inbox.trace_id).is_(None))
_UNSENT = select(col(_outbox.trace_id)).where(col(_outbox.status) == literal_column("'waiting'"))


def messages(before: datetime) -> list[Stale]:
    """Selects old messages. An incoming message is deleted after its replies, because it links them to their user."""
    reply_turn, message_turn = col(OutboxRow.trace_id), col(InboxRow.trace_id)
    with_staff = select(col(_inbox.trace_id)).where(
        col(_inbox.user_id).in_(_WITH_STAFF), col(_inbox.trace_id).is_not(None)
    )
    return [
        Stale(
            OutboxRow,
            (col(OutboxRow.created_at) < before)
            & (col(OutboxRow.status) != "waiting")
            & reply_turn.not_in(select(col(_ticket.id)).where(_IS_OPEN))
            & reply_turn.not_in(with_staff),
        ),
        Stale(
            InboxRow,
            (col(InboxRow.received_at) < before)
            & message_turn.is_not(None)
            & col(InboxRow.user_id).not_in(_WITH_STAFF)
            & ~exists().where(col(_outbox.trace_id) == message_turn),
        ),
    ]


def traces(before: datetime) -> list[Stale]:
    is_done = col(TurnRow.user_id).not_in(_WITH_STAFF) & col(TurnRow.trace_id).not_in(_UNSENT)
    return [Stale(TurnRow, (col(TurnRow.at) < before) & is_done)]


def conversations(before: datetime) -> list[Stale]:
    """Selects idle conversations that have no traces left. A deleted conversation numbers its turns from 1 again."""
    user = col(ConversationRow.user_id)
    has_traces = exists().where(col(TurnRow.conversation) == col(ConversationRow.id))
    is_over = user.not_in(_WITH_STAFF) & user.not_in(_UNANSWERED) & ~has_traces
    return [Stale(ConversationRow, (col(ConversationRow.last_turn_at) < before) & is_over)]


def changes(before: datetime) -> list[Stale]:
    user = col(ChangeRow.user_id)
    return [Stale(ChangeRow, (col(ChangeRow.begun_at) < before) & user.not_in(_WITH_STAFF) & user.not_in(_UNANSWERED))]


def questions(before: datetime) -> list[Stale]:
    """Selects the questions copied from messages for staff to review, if they are old or their turn is gone."""
    return [
        Stale(row, (col(row.at) < before) | ~exists().where(col(TurnRow.trace_id) == col(row.trace_id)))
        for row in (GapQuestionRow, UnsureRoutingRow)
    ]


def ratings(before: datetime) -> list[Stale]:
    return [Stale(RatingRow, (col(RatingRow.at) < before) & col(RatingRow.user_id).not_in(_WITH_STAFF))]


def tickets(before: datetime) -> list[Stale]:
    """Selects old closed tickets and their rows. The ticket is last, so that an interrupted run leaves no orphans."""
    over = select(col(_ticket.id)).where(
        col(_ticket.status) == "closed", col(_ticket.closed_at) < before, col(_ticket.id).not_in(_UNSENT)
    )
    return [
        Stale(OutboxRow, col(OutboxRow.trace_id).in_(over)),
        Stale(TicketLineRow, col(TicketLineRow.ticket_id).in_(over)),
        Stale(ApprovalRow, col(ApprovalRow.ticket_id).in_(over)),
        Stale(TicketRow, col(TicketRow.id).in_(over)),
    ]


def files(before: datetime) -> list[Stale]:
    user = col(FileRow.user_id)
    being_sent = select(col(_ticket.user_id)).where(col(_ticket.id).in_(_UNSENT))
    is_done = user.not_in(_WITH_STAFF) & user.not_in(_UNANSWERED) & user.not_in(being_sent)
    return [Stale(FileRow, (col(FileRow.at) < before) & is_done)]


def recordings(before: datetime) -> list[Stale]:
    return [Stale(RecordingRow, (col(RecordingRow.at) < before) & col(RecordingRow.user_id).not_in(_WITH_STAFF))]


def audit(before: datetime) -> list[Stale]:
    is_open = col(AuditRow.subject).in_(select(col(_ticket.id)).where(_IS_OPEN))
    return [Stale(AuditRow, (col(AuditRow.at) < before) & ~is_open)]


def alerts(before: datetime) -> list[Stale]:
    return [Stale(AlertRow, col(AlertRow.last_at) < before)]


def job_runs(before: datetime) -> list[Stale]:
    return [Stale(JobRunRow, col(JobRunRow.started_at) < before)]


def memories(before: datetime) -> list[Stale]:
    return [Stale(MemoryRow, col(MemoryRow.at) < before)]


def tool_results(now: datetime) -> list[Stale]:
    return [Stale(CachedResultRow, col(CachedResultRow.keep_until) < now)]


def proofs(now: datetime) -> list[Stale]:
    return [Stale(row, col(row.until) < now) for row in (ProofRow, WrongTryRow, LinkRow, UsedTokenRow)]


def sign_ins(now: datetime) -> list[Stale]:
    return [Stale(row, col(row.until) < now) for row in (PassRow, SignInTryRow)]
