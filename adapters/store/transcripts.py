"""A private chat as its customer saw it, read back from the inbox and the outbox."""

from dataclasses import dataclass
from datetime import datetime
from heapq import merge
from typing import NamedTuple

from sqlmodel import Session, col, select

from adapters.store.database import Database
from adapters.store.tables import InboxRow, OutboxRow
from core.messages import Address, Inbound, Outbound

MOST = 100
"""Of each side, the newest that one reading returns."""
_NOT_DROPPED = col(OutboxRow.status) != "dropped"


class Position(NamedTuple):
    """The last rows of the inbox and the outbox that a reader has."""

    inbox: int = 0
    outbox: int = 0


class Line(NamedTuple):
    at: datetime
    message: Inbound | Outbound


@dataclass(frozen=True)
class Transcript:
    lines: tuple[Line, ...]
    position: Position
    waiting: bool
    """Whether a message has yet to have its turn."""


class Transcripts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def since(self, address: Address, position: Position) -> Transcript:
        heard = select(InboxRow).filter_by(channel=address.channel, chat=address.chat)
        said = select(OutboxRow).filter_by(channel=address.channel, chat=address.chat).where(_NOT_DROPPED)
        unanswered = heard.where(col(InboxRow.trace_id).is_(None)).limit(1)
        heard = heard.where(col(InboxRow.id) > position.inbox).order_by(col(InboxRow.id).desc()).limit(MOST)
        said = said.where(col(OutboxRow.id) > position.outbox).order_by(col(OutboxRow.id).desc()).limit(MOST)

        def read(session: Session) -> Transcript:
            # In this order, whatever is committed meanwhile, no reply comes without its question.
            waiting = session.exec(unanswered).first() is not None
            replies, messages = session.exec(said).all(), session.exec(heard).all()
            lines = merge(
                (Line(row.received_at, Inbound.model_validate_json(row.message)) for row in reversed(messages)),
                (Line(row.created_at, Outbound.model_validate_json(row.message)) for row in reversed(replies)),
                key=lambda line: line.at,
            )
            reached = Position(
                max((row.id or 0 for row in messages), default=position.inbox),
                max((row.id or 0 for row in replies), default=position.outbox),
            )
            return Transcript(tuple(lines), reached, waiting or any(row.trace_id is None for row in messages))

        return await self._database.read(read)
