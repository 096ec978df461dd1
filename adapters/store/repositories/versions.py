"""Stores the desk's versions and their roll-out, and counts the outcomes of each version's turns."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, func, type_coerce, update
from sqlmodel import Session, col, select

from adapters.store.db.columns import AnyText, as_json
from adapters.store.db.database import Database
from adapters.store.repositories.audit import AuditLog
from adapters.store.repositories.ratings import IS_GOOD
from adapters.store.tables.conversations import TurnRow
from adapters.store.tables.staff import RatingRow
from adapters.store.tables.versions import RolloutRow, VersionFileRow, VersionRow
from core.desk.contents import Contents, version_of
from core.desk.rollout import Rollout
from core.handoff.staff_actions import Actor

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


async def tallies(database: Database, version: str, since: datetime) -> list[Counter[str]]:
    """Returns a counter for each user: `turns`, total `ms`, each outcome, and the turns `rated` and `unhelpful`."""
    these = (col(TurnRow.desk_version) == version, col(TurnRow.at) >= since)
    turns = select(TurnRow.user_id, TurnRow.outcome, func.count(), func.sum(TurnRow.ms)).where(*these)
    marks = select(RatingRow.user_id, IS_GOOD).join(TurnRow, col(TurnRow.trace_id) == RatingRow.subject)

    def read(session: Session) -> list[Counter[str]]:
        users: dict[str, Counter[str]] = defaultdict(Counter)
        for user, outcome, count, ms in session.exec(turns.group_by(TurnRow.user_id, TurnRow.outcome)):
            users[user].update({"turns": count, outcome: count, "ms": round(ms)})
        for user, is_good in session.exec(marks.where(*these)):
            users[user].update(rated=1, unhelpful=int(not is_good))
        return list(users.values())

    return await database.read(read)
