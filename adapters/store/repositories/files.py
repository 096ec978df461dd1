"""Stores the files that no chat platform holds, such as those of the web chat and the console."""

import hashlib
import mimetypes
from datetime import datetime

from sqlalchemy import func
from sqlmodel import col, select

from adapters.store.db.database import Database
from adapters.store.tables.staff import FileRow, TicketRow
from core.base.ids import UserId, new_id
from core.base.messages import Attachment

MOST_FILES = 20
STORED = "store"
"""The `channel` of an attachment that is stored in the database."""


def stored_id(file: Attachment) -> str:
    """Returns the file's ID in the store. It is known before the file is copied, so a message can link to it."""
    if file.channel == STORED:
        return file.reference
    return hashlib.sha256(f"{file.channel}/{file.reference}".encode()).hexdigest()[:32]


class FileStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, user: UserId, name: str, content: bytes, now: datetime, file_id: str = "") -> Attachment:
        """Stores a file. `user` is the customer who sent it or will receive it."""
        row = {"id": file_id or new_id(), "user_id": user, "name": name, "content": content, "at": now}
        insert = self._database.upsert(FileRow).on_conflict_do_nothing()
        await self._database.write(lambda session: session.connection().execute(insert, row).close())
        is_picture = (mimetypes.guess_type(name)[0] or "").startswith("image/")
        return Attachment(kind="picture" if is_picture else "file", reference=str(row["id"]), name=name, channel=STORED)

    async def has_room(self, user: UserId) -> bool:
        """Returns whether the user may upload a file: they need an open ticket and fewer than `MOST_FILES` files."""
        ticket = select(TicketRow.id).where(TicketRow.user_id == user, TicketRow.status != "closed")
        count = select(func.count()).where(col(FileRow.user_id) == user)
        return await self._database.read(lambda s: bool(s.exec(ticket).first()) and s.exec(count).one() < MOST_FILES)

    async def get(self, file_id: str, user: UserId | None = None) -> FileRow | None:
        """Returns the file. If `user` is given, the file must belong to that user."""
        query = select(FileRow).filter_by(id=file_id, **{"user_id": user} if user else {})
        return await self._database.read(lambda session: session.exec(query).first())
