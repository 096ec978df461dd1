"""Summaries of ended conversations, and the conversations that lack one."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import update
from sqlmodel import Session, col, select

from adapters.store.database import Database
from adapters.store.tables import ConversationRow, SummaryRow
from core.ids import UserId


class SummaryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, user: UserId) -> str | None:
        query = select(SummaryRow.text).filter_by(user_id=user).order_by(col(SummaryRow.ended_at).desc()).limit(1)
        return await self._database.read(lambda session: session.exec(query).first())

    async def lacking(self, idle_since: datetime, most: int) -> Sequence[ConversationRow]:
        last_turn_at = col(ConversationRow.last_turn_at)
        query = select(ConversationRow).where(
            col(ConversationRow.summarized_version) < col(ConversationRow.version), last_turn_at <= idle_since
        )
        return await self._database.read(lambda session: session.exec(query.order_by(last_turn_at).limit(most)).all())

    async def add(self, ended: ConversationRow, text: str) -> None:
        """Covers the conversation as `lacking` returned it, unless another run has. An empty text isn't kept."""
        cover = (
            update(ConversationRow)
            .filter_by(id=ended.id, summarized_version=ended.summarized_version)
            .values(summarized_version=ended.version)
        )

        def write(session: Session) -> None:
            if session.connection().execute(cover).rowcount and text:
                session.add(
                    SummaryRow(user_id=ended.user_id, conversation=ended.id, ended_at=ended.last_turn_at, text=text)
                )

        await self._database.write(write)
