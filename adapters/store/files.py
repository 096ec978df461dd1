"""Files that no chat platform holds."""

import hashlib
import mimetypes
from datetime import datetime

from sqlalchemy import func
from sqlmodel import col, select

from adapters.store.database import Database
from adapters.store.staff_tables import FileRow, TicketRow
from core.ids import UserId, new_id
from core.messages import Attachment

MOST_FILES = 20
STORED = "store"
"""The `channel` of an attachment that is kept here."""


def stored_id(file: Attachment) -> str:
    """Known before a platform's file is copied here, so that a message can link to the copy."""
    if file.channel == STORED:
        return file.reference
    return hashlib.sha256(f"{file.channel}/{file.reference}".encode()).hexdigest()[:32]


class FileStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, user: UserId, name: str, content: bytes, now: datetime, file_id: str = "") -> Attachment:
        """`user` is the customer whom it is from or for."""
        row = {"id": file_id or new_id(), "user_id": user, "name": name, "content": content, "at": now}
        insert = self._database.upsert(FileRow).on_conflict_do_nothing()
        await self._database.write(lambda session: session.connection().execute(insert, row).close())
        is_picture = (mimetypes.guess_type(name)[0] or "").startswith("image/")
        return Attachment(kind="picture" if is_picture else "file", reference=str(row["id"]), name=name, channel=STORED)

    async def has_room(self, user: UserId) -> bool:
        """Whether the user has an open ticket, and fewer files than anyone needs."""
        ticket = select(TicketRow.id).where(TicketRow.user_id == user, TicketRow.status != "closed")
        count = select(func.count()).where(col(FileRow.user_id) == user)
        return await self._database.read(lambda s: bool(s.exec(ticket).first()) and s.exec(count).one() < MOST_FILES)

    async def get(self, file_id: str, user: UserId | None = None) -> FileRow | None:
        """With `user`, only if it is theirs."""
        query = select(FileRow).filter_by(id=file_id, **{"user_id": user} if user else {})
        return await self._database.read(lambda session: session.exec(query).first())
