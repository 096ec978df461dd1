"""Stores the replies that staff have saved for reuse."""

from collections.abc import Sequence

from sqlalchemy import Delete, Insert, Update, delete, update
from sqlmodel import col, select

from adapters.store.db.database import Database
from adapters.store.tables.staff import SavedReplyRow


class SavedReplyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> Sequence[SavedReplyRow]:
        query = select(SavedReplyRow).order_by(col(SavedReplyRow.title), col(SavedReplyRow.id))
        return await self._database.read(lambda session: session.exec(query).all())

    async def put(self, reply_id: str, version: int, title: str, text: str) -> bool:
        """Replaces that version of a reply, or adds the reply if `version` is 0.

        Returns False, and changes nothing, if someone has changed or removed it since.
        """
        values = {"title": title, "text": text, "version": version + 1}
        if version:
            return await self._changes(update(SavedReplyRow).filter_by(id=reply_id, version=version).values(values))
        return await self._changes(
            self._database.upsert(SavedReplyRow).values(id=reply_id, **values).on_conflict_do_nothing()
        )

    async def remove(self, reply_id: str, version: int) -> bool:
        return await self._changes(delete(SavedReplyRow).filter_by(id=reply_id, version=version))

    async def _changes(self, statement: Insert | Update | Delete) -> bool:
        changing = statement.returning(col(SavedReplyRow.id))
        return await self._database.write(lambda session: session.connection().scalar(changing) is not None)
