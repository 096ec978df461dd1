"""Stores alerts for staff, with one row for each kind and subject."""

import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection, func, update
from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.repositories.events import add_event
from adapters.store.tables.operations import AlertRow
from core.base.alerts import Alert
from core.base.events import WEBHOOKS

log = logging.getLogger(__name__)

_IS_OPEN = col(AlertRow.dealt_with_by).is_(None)


class AlertStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.upsert(AlertRow)
        latest = {name: insert.excluded[name] for name in ("text", "trace_id", "last_at")}
        self._upsert = insert.on_conflict_do_update(
            index_elements=["kind", "subject"], set_=latest | {"count": col(AlertRow.count) + 1, "dealt_with_by": None}
        ).returning(col(AlertRow.count))

    def add(self, connection: Connection, alert: Alert, now: datetime) -> None:
        """Stores the alert. Only occurrences 1, 2, 4, 8 and so on are logged and sent to webhooks, to spare both."""
        row = alert.model_dump() | {"count": 1, "first_at": now, "last_at": now}
        count = connection.execute(self._upsert, row).scalar_one()
        if count.bit_count() == 1:
            turn = f" ID: {alert.trace_id}" if alert.trace_id else ""
            log.warning("%s (%s), seen %d×: %s%s", alert.kind, alert.subject, count, alert.text, turn)
            # An event about a failing webhook would only join the queue of that webhook.
            if alert.subject.partition("/")[0] != WEBHOOKS:
                add_event(connection, "alert.raised", alert.model_dump() | {"count": count}, alert.trace_id or "", now)

    async def report(self, alert: Alert, now: datetime) -> None:
        await self._database.write(lambda session: self.add(session.connection(), alert, now))

    async def latest(self, most: int = 50) -> Sequence[AlertRow]:
        """Returns the newest alerts, with those that nobody has dealt with first."""
        query = select(AlertRow).order_by(_IS_OPEN.desc(), col(AlertRow.last_at).desc()).limit(most)
        return await self._database.read(lambda session: session.exec(query).all())

    async def count_open(self) -> int:
        return await self._database.read(lambda session: session.exec(select(func.count()).where(_IS_OPEN)).one())

    async def deal_with(self, by: str, seen_until: datetime, **equal: str) -> int:
        """Marks the matching alerts as dealt with, except those that have recurred since `seen_until`."""
        change = update(AlertRow).filter_by(**equal).where(_IS_OPEN, col(AlertRow.last_at) <= seen_until)
        change = change.values(dealt_with_by=by)
        return await self._database.write(lambda session: session.connection().execute(change).rowcount)

    async def reopen(self, kind: str, subject: str) -> int:
        change = update(AlertRow).filter_by(kind=kind, subject=subject).where(~_IS_OPEN).values(dealt_with_by=None)
        return await self._database.write(lambda session: session.connection().execute(change).rowcount)

    async def take_unposted(self, now: datetime, repeat_after: timedelta, most: int) -> Sequence[AlertRow]:
        """Returns the alerts that are due in the staff channel, and marks them as posted.

        An alert is due if it was never posted, or if it has recurred and was last posted at least `repeat_after` ago.
        One that has been dealt with is not due.
        """
        posted_at, last_at = col(AlertRow.posted_at), col(AlertRow.last_at)
        due = posted_at.is_(None) | ((last_at > posted_at) & (posted_at <= now - repeat_after))

        def take(session: Session) -> Sequence[AlertRow]:
            alerts = session.exec(select(AlertRow).where(due, _IS_OPEN).order_by(last_at.desc()).limit(most)).all()
            for alert in alerts:
                alert.posted_at = now
            return alerts

        return await self._database.write(take)
