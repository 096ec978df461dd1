"""Reads a private chat from the inbox and the outbox, as its customer saw it."""

from dataclasses import dataclass
from datetime import datetime
from heapq import merge
from typing import NamedTuple

from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.repositories.files import stored_id
from adapters.store.tables.conversations import InboxRow, OutboxRow
from core.base.messages import Address, Inbound, Outbound

MOST = 100
"""One read returns at most this many of the newest messages in each direction."""
_NOT_DROPPED = col(OutboxRow.status) != "dropped"


class Position(NamedTuple):
    """The IDs of the last inbox and outbox rows that a client has received."""

    inbox: int = 0
    outbox: int = 0


class TranscriptLine(NamedTuple):
    at: datetime
    message: Inbound | Outbound


@dataclass(frozen=True)
class Transcript:
    lines: tuple[TranscriptLine, ...]
    position: Position
    waiting: bool
    """Whether a message is still waiting for its turn."""


class Transcripts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def since(self, address: Address, position: Position) -> Transcript:
        incoming = select(InboxRow).filter_by(channel=address.channel, chat=address.chat)
        outgoing = select(OutboxRow).filter_by(channel=address.channel, chat=address.chat).where(_NOT_DROPPED)
        unanswered = incoming.where(col(InboxRow.trace_id).is_(None)).limit(1)
        incoming = incoming.where(col(InboxRow.id) > position.inbox).order_by(col(InboxRow.id).desc()).limit(MOST)
        outgoing = outgoing.where(col(OutboxRow.id) > position.outbox).order_by(col(OutboxRow.id).desc()).limit(MOST)

        def read(session: Session) -> Transcript:
            # The reads are in this order so that a concurrent commit cannot yield a reply without its question.
            waiting = session.exec(unanswered).first() is not None
            replies, messages = session.exec(outgoing).all(), session.exec(incoming).all()
            lines = merge(
                (
                    TranscriptLine(row.received_at, Inbound.model_validate_json(row.message))
                    for row in reversed(messages)
                ),
                (
                    TranscriptLine(row.created_at, Outbound.model_validate_json(row.message))
                    for row in reversed(replies)
                ),
                key=lambda line: line.at,
            )
            reached = Position(
                max((row.id or 0 for row in messages), default=position.inbox),
                max((row.id or 0 for row in replies), default=position.outbox),
            )
            return Transcript(tuple(lines), reached, waiting or any(row.trace_id is None for row in messages))

        return await self._database.read(read)

    async def holds_file(self, address: Address, file_id: str) -> bool:
        """Returns whether the file was sent in this chat. A customer's other files include those of private notes."""
        incoming = select(InboxRow.message).filter_by(channel=address.channel, chat=address.chat)
        outgoing = select(OutboxRow.message).filter_by(channel=address.channel, chat=address.chat).where(_NOT_DROPPED)

        def read(session: Session) -> bool:
            sent = [Outbound.model_validate_json(row).file for row in session.exec(outgoing)]
            received = [file for row in session.exec(incoming) for file in Inbound.model_validate_json(row).attachments]
            return any(file and stored_id(file) == file_id for file in (*sent, *received))

        return await self._database.read(read)
