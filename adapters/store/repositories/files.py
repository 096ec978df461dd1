"""Stores the files that no chat platform holds, such as those of the web chat and the console."""

import hashlib
import mimetypes
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import func
from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.tables.staff import FileRow, TicketRow
from core.base.ids import UserId, new_id
from core.base.messages import Attachment

MOST_FILES, MOST_FILES_FOR_THE_BOT = 20, 5
_KINDS: dict[str, Literal["picture", "voice"]] = {"image": "picture", "audio": "voice"}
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
        media_type = (mimetypes.guess_type(name)[0] or "").partition("/")[0]
        return Attachment(kind=_KINDS.get(media_type, "file"), reference=str(row["id"]), name=name, channel=STORED)

    async def room_for(self, user: UserId, own_prefix: str, now: datetime) -> tuple[int, bool]:
        """Returns how many more files the user may upload, and whether they have an open ticket.

        Only their own uploads count, whose IDs start with `own_prefix`: those for this ticket, or else of the last day.
        """
        ticket = select(TicketRow.opened_at).where(TicketRow.user_id == user, TicketRow.status != "closed")
        own = select(func.count()).where(col(FileRow.user_id) == user, col(FileRow.id).startswith(own_prefix))

        def read(session: Session) -> tuple[int, bool]:
            opened_at = session.exec(ticket).first()
            sent = session.exec(own.where(col(FileRow.at) >= (opened_at or now - timedelta(days=1)))).one()
            return (MOST_FILES if opened_at else MOST_FILES_FOR_THE_BOT) - sent, opened_at is not None

        return await self._database.read(read)

    async def get(self, file_id: str, user: UserId | None = None) -> FileRow | None:
        """Returns the file. If `user` is given, the file must belong to that user."""
        query = select(FileRow).filter_by(id=file_id, **{"user_id": user} if user else {})
        return await self._database.read(lambda session: session.exec(query).first())
