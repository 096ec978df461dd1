"""Stores the desk's versions and the roll-out that every process follows."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, type_coerce, update
from sqlmodel import Session, col, select

from adapters.store.audit import AuditLog
from adapters.store.columns import AnyText
from adapters.store.database import Database
from adapters.store.documents import as_json
from adapters.store.version_tables import RolloutRow, VersionFileRow, VersionRow
from core.desk.contents import Contents, version_of
from core.desk.rollout import Rollout
from core.staff.acts import Actor

_STATE = select(RolloutRow.state)


@dataclass(frozen=True)
class Version:
    id: str
    stored_at: datetime
    usable: bool
    digests: dict[str, str]

    def differs_from(self, other: "Version") -> list[str]:
        return sorted({name for name, _ in self.digests.items() ^ other.digests.items()})


class VersionStore:
    def __init__(self, database: Database, audit: AuditLog) -> None:
        self._database, self._audit = database, audit

    async def keep(self, contents: Contents, now: datetime, *, usable: bool = True) -> str:
        digests = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
        row = {"id": version_of(contents), "stored_at": now, "usable": usable, "files": json.dumps(digests)}
        insert = self._database.upsert(VersionRow)
        insert = insert.on_conflict_do_update(
            index_elements=["id"], set_={"usable": insert.excluded.usable | col(VersionRow.usable)}
        )

        def write(session: Session) -> None:
            for name, content in contents.items():
                file = {"digest": digests[name], "content": content}
                session.connection().execute(self._database.upsert(VersionFileRow).on_conflict_do_nothing(), file)
            session.connection().execute(insert, row)

        await self._database.write(write)
        return str(row["id"])

    async def latest(self, most: int, *, starting: str = "") -> Sequence[Version]:
        query = select(VersionRow).where(type_coerce(VersionRow.id, AnyText).startswith(starting, autoescape=True))
        query = query.order_by(col(VersionRow.stored_at).desc()).limit(most)
        rows = await self._database.read(lambda session: session.exec(query).all())
        return [Version(row.id, row.stored_at, row.usable, json.loads(row.files)) for row in rows]

    async def contents(self, version: Version) -> Contents:
        query = select(VersionFileRow).where(col(VersionFileRow.digest).in_(version.digests.values()))
        found = {
            row.digest: row.content for row in await self._database.read(lambda session: session.exec(query).all())
        }
        return {name: found[digest] for name, digest in version.digests.items()}

    async def rollout(self) -> Rollout:
        state = await self._database.read(lambda session: session.connection().scalar(_STATE))
        return Rollout.model_validate_json(state or "{}")

    async def change(
        self, move: Callable[[Rollout], Rollout], actor: Actor | None, action: str, now: datetime
    ) -> Rollout:
        """Applies `move` to the roll-out atomically, with an audit entry if there is an `actor`."""

        def write(session: Session) -> Rollout:
            connection = session.connection()
            after = move(self._locked(connection))
            connection.execute(update(RolloutRow).values(state=as_json(after)))
            if actor:
                detail = f"candidate={after.candidate or '-'} share={after.share} mode={after.mode}"
                self._audit.add(connection, actor, action, after.live, now, detail)
            return after

        return await self._database.write(write, urgent=True)

    def _locked(self, connection: Connection) -> Rollout:
        connection.execute(self._database.upsert(RolloutRow).on_conflict_do_nothing(), {"id": "desk", "state": "{}"})
        return Rollout.model_validate_json(connection.execute(_STATE.with_for_update()).scalar_one())
