"""Records which weekly digests have been posted. It uses the audit log, which accepts each key only once."""

from collections.abc import Sequence
from datetime import date, datetime

from sqlalchemy import select
from sqlmodel import Session, col

from adapters.store.staff_tables import AuditRow
from adapters.store.store import Store
from core.ids import TraceId
from core.messages import Outbound
from core.staff.acts import DESK


async def was_posted(store: Store, monday: date) -> bool:
    query = select(col(AuditRow.id)).filter_by(key=_key(monday))
    return await store.database.read(lambda session: session.scalar(query) is not None)


async def post_once(store: Store, monday: date, posts: Sequence[Outbound], now: datetime) -> bool:
    """Queues the week's digest unless it was posted before, and returns whether it did.

    The audit log records each digest, and accepts each key only once.
    """

    def write(session: Session) -> bool:
        connection = session.connection()
        if is_first := store.audit.add(connection, DESK, "post_digest", str(monday), now, key=_key(monday)):
            store.outbox.add(connection, posts, "staff", TraceId(""), now)
        return is_first

    return await store.database.write(write)


def _key(monday: date) -> str:
    return f"digest:{monday}"
