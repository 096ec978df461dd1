"""Stores customers' ratings of answers and of help from staff."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, case
from sqlmodel import col, select

from adapters.store.db.database import Database
from adapters.store.repositories.events import add_event
from adapters.store.tables.staff import RatingRow
from core.state.tickets import Rating

IS_GOOD = col(RatingRow.score) >= case((col(RatingRow.kind) == "ticket", 4), else_=1)
"""The condition for a good rating: an answer marked helpful, or help from staff rated 4 or 5."""


class RatingStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.upsert(RatingRow)
        self._upsert = insert.on_conflict_do_update(
            index_elements=["subject", "user_id"], set_={name: insert.excluded[name] for name in ("score", "at")}
        )

    def add(self, connection: Connection, rating: Rating) -> None:
        """Stores a rating, replacing the customer's earlier rating of the same subject."""
        connection.execute(self._upsert, rating.model_dump())
        add_event(connection, "rating.given", rating, rating.subject, rating.at)

    async def of(self, subject: str) -> Rating | None:
        return next(iter(await self._where(col(RatingRow.subject) == subject)), None)

    async def since(self, start: datetime) -> list[Rating]:
        return await self._where(col(RatingRow.at) >= start)

    async def _where(self, condition: ColumnElement[bool]) -> list[Rating]:
        query = select(RatingRow).where(condition).order_by(col(RatingRow.at))
        rows = await self._database.read(lambda session: session.exec(query).all())
        return [Rating.model_validate(row, from_attributes=True) for row in rows]
