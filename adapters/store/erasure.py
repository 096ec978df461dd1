"""Erases all that is stored of one user."""

from sqlalchemy import Connection, delete, select, update
from sqlmodel import SQLModel, col

from adapters.store.staff_tables import TicketRow
from adapters.store.tables import ConversationRow, InboxRow, OutboxRow, TurnRow
from core.ids import UserId


def erase_user(connection: Connection, user: UserId, *, sparing: str = "") -> None:
    """Every table that holds a user's data has a `user_id`, so a new table is covered without a change here.

    Messages that still wait for their turn stay. Conversations are emptied rather than removed, and all but `sparing`
    move on a version, so that a turn under way can't write back what it had read.
    """
    turns = select(col(TurnRow.trace_id)).where(col(TurnRow.user_id) == user)
    tickets = select(col(TicketRow.id)).where(col(TicketRow.user_id) == user)
    connection.execute(delete(OutboxRow).where(col(OutboxRow.trace_id).in_(turns.union(tickets))))
    connection.execute(delete(InboxRow).where(col(InboxRow.user_id) == user, col(InboxRow.trace_id).is_not(None)))
    connection.execute(
        update(ConversationRow)
        .where(col(ConversationRow.user_id) == user, col(ConversationRow.id) != sparing)
        .values(state="{}", version=ConversationRow.version + 1, summarized_version=ConversationRow.version + 1)
    )
    for table in reversed(SQLModel.metadata.sorted_tables):
        if "user_id" in table.c and table.name not in (InboxRow.__tablename__, ConversationRow.__tablename__):
            connection.execute(delete(table).where(table.c.user_id == user))
