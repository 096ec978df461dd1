"""Finds and erases the rows that belong to one user."""

from typing import Any

from sqlalchemy import ColumnElement, CompoundSelect, Connection, Table, delete, select, union, update
from sqlmodel import col

from adapters.store.tables import all_tables
from adapters.store.tables.conversations import ConversationRow, InboxRow, OutboxRow, TurnRow
from adapters.store.tables.staff import TicketRow
from core.base.ids import UserId

EMPTIED = "{}"


def rows_of(user: UserId) -> dict[Table, ColumnElement[bool]]:
    """Returns, for each table with user data, the condition that selects this user's rows.

    Every such table has a `user_id` column, so a new table is covered without a change here. The exception is the
    outbox. It comes first because its rows are found through the other tables.
    """
    filed_under: CompoundSelect[Any] = union(
        select(col(TurnRow.trace_id)).where(col(TurnRow.user_id) == user),
        # The trace may be purged before the reply is.
        select(col(InboxRow.trace_id)).where(col(InboxRow.user_id) == user),
        select(col(TicketRow.id)).where(col(TicketRow.user_id) == user),
    )
    tables = {table.name: table for table in reversed(all_tables())}
    owned = {table: table.c.user_id == user for table in tables.values() if "user_id" in table.c}
    return {tables[OutboxRow.__tablename__]: col(OutboxRow.trace_id).in_(filed_under), **owned}


def erase_user(connection: Connection, user: UserId, *, keep_conversation: str = "") -> None:
    """Erases the user's data, except messages that are still waiting for their turn.

    Conversations are emptied rather than deleted, and their version is raised so that a running turn cannot write back
    what it read. The conversation named by `keep_conversation` is left unchanged.
    """
    for table, theirs in rows_of(user).items():
        if table.name == ConversationRow.__tablename__:
            version = ConversationRow.version + 1
            emptying = update(table).where(theirs, table.c.id != keep_conversation)
            connection.execute(emptying.values(state=EMPTIED, version=version, summarized_version=version))
        elif table.name == InboxRow.__tablename__:
            connection.execute(delete(table).where(theirs, table.c.trace_id.is_not(None)))
        else:
            connection.execute(delete(table).where(theirs))
