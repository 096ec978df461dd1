"""Stores the recordings needed to replay turns. They are large, so they are compressed and kept for a limited time."""

import zlib

from pydantic import ValidationError
from sqlalchemy import Connection, insert
from sqlmodel import select

from adapters.store.db.columns import as_json
from adapters.store.db.database import Database
from adapters.store.tables.versions import RecordingRow
from core.base.ids import TraceId
from core.turn.recording import Recording

_INSERT = insert(RecordingRow)


def add_recording(connection: Connection, trace_id: TraceId, recording: Recording) -> None:
    content = zlib.compress(as_json(recording).encode(errors="replace"), 1)
    row = {"trace_id": trace_id, "user_id": recording.message.user, "at": recording.at, "content": content}
    connection.execute(_INSERT, row)


class RecordingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, trace_id: TraceId) -> Recording | None:
        """Returns the recording, or None if there is none or this release cannot read its format."""
        query = select(RecordingRow.content).filter_by(trace_id=trace_id)
        found = await self._database.read(lambda session: session.exec(query).first())
        try:
            return Recording.model_validate_json(zlib.decompress(found)) if found else None
        except ValidationError:
            return None
