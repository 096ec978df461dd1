"""Erases all that is stored of one user."""

from typing import Any

from sqlalchemy import ColumnElement, CompoundSelect, Connection, Table, delete, select, union, update
from sqlmodel import col

from adapters.store.every_table import every_table
from adapters.store.staff_tables import TicketRow
from adapters.store.tables import ConversationRow, InboxRow, OutboxRow, TurnRow
from core.ids import UserId

EMPTIED = "{}"


def rows_of(user: UserId) -> dict[Table, ColumnElement[bool]]:
    """Every table that holds a user's data has a `user_id`, so a new table is covered without a change here.

    Only the outbox has none. It comes first, since its rows are found through the others.
    """
    filed_under: CompoundSelect[Any] = union(
        select(col(TurnRow.trace_id)).where(col(TurnRow.user_id) == user),
        select(col(InboxRow.trace_id)).where(col(InboxRow.user_id) == user),  # a trace may be purged before its reply
        select(col(TicketRow.id)).where(col(TicketRow.user_id) == user),
    )
    tables = {table.name: table for table in reversed(every_table())}
    owned = {table: table.c.user_id == user for table in tables.values() if "user_id" in table.c}
    return {tables[OutboxRow.__tablename__]: col(OutboxRow.trace_id).in_(filed_under), **owned}


def erase_user(connection: Connection, user: UserId, *, sparing: str = "") -> None:
    """Messages that still wait for their turn stay.

    Conversations are emptied rather than removed, and all but `sparing` move on a version, so that a turn under way
    can't write back what it had read.
    """
    for table, theirs in rows_of(user).items():
        if table.name == ConversationRow.__tablename__:
            version = ConversationRow.version + 1
            emptying = update(table).where(theirs, table.c.id != sparing)
            connection.execute(emptying.values(state=EMPTIED, version=version, summarized_version=version))
        elif table.name == InboxRow.__tablename__:
            connection.execute(delete(table).where(theirs, table.c.trace_id.is_not(None)))
        else:
            connection.execute(delete(table).where(theirs))
