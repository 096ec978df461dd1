"""Prepares a restored database for use, and checks whether the database that it replaces is in use."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, NullPool, create_engine, delete, text, update
from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.maintenance.erasure import erase_user
from adapters.store.store import Store
from adapters.store.tables.accounts import PassRow
from adapters.store.tables.conversations import InboxRow, OutboxRow
from adapters.store.tables.staff import AuditRow
from adapters.store.tables.tools import CachedResultRow
from core.base.alerts import Alert
from core.base.ids import UserId, new_id
from core.handoff.staff_actions import Actor

_NAMED = 20
_OTHERS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() "
    "AND application_name IN ('', current_setting('application_name')) AND usename IS NOT NULL"
)


class Erasure(NamedTuple):
    user: UserId
    actor: Actor
    at: datetime


class Unfinished(NamedTuple):
    unanswered: int
    unsent: int


async def prepare_restored(store: Store, actor: Actor, made_at: datetime, now: datetime, *, resume: bool) -> Unfinished:
    """Clears out-of-date state from a restored database, and counts the messages that were waiting in it.

    The desk kept running after the backup, so those messages were most likely handled, and handling them again could
    refund twice. Unless `resume` is set, they are closed unanswered and an alert names the customers.
    """
    unanswered = update(InboxRow).where(col(InboxRow.trace_id).is_(None)).returning(col(InboxRow.user_id))
    unsent = update(OutboxRow).filter_by(status="waiting").returning(col(OutboxRow.trace_id))

    def write(session: Session) -> Unfinished:
        connection = session.connection()
        users = connection.scalars(unanswered.values(trace_id=None if resume else new_id())).all()
        given_up = {"status": "waiting"} if resume else {"status": "failed", "error": "not sent after a restore"}
        replies = connection.scalars(unsent.values(given_up)).all()
        if (users or replies) and not resume:
            who, which = (", ".join(sorted(set(filter(None, each)))[:_NAMED]) or "none" for each in (users, replies))
            told = f"A restore closed what waited in its backup. Unanswered users: {who}. Unsent replies: {which}."
            store.alerts.add(connection, Alert(kind="restored", subject=f"{made_at:%Y-%m-%d %H:%M}", text=told), now)
        connection.execute(delete(CachedResultRow))  # Changes made after the backup have not evicted these results.
        # These sessions and links may have ended after the backup.
        connection.execute(delete(PassRow).where(col(PassRow.kind) != "token"))
        store.audit.add(connection, actor, "restore_backup", made_at.isoformat(timespec="seconds"), now)
        return Unfinished(len(users), len(replies))

    return await store.database.write(write)


def erasures_in(connection: Connection) -> list[Erasure]:
    """Reads only columns that every release has, so the database needs no migration."""
    query = select(AuditRow.subject, AuditRow.actor, AuditRow.actor_name, AuditRow.at).filter_by(action="erase_user")
    return [Erasure(UserId(user), Actor(id=by, name=name), at) for user, by, name, at in connection.execute(query)]


def erasures_in_file(file: Path) -> list[Erasure]:
    with create_engine(URL.create("sqlite", database=str(file)), poolclass=NullPool).connect() as connection:
        return erasures_in(connection)


async def repeat_erasures(store: Store, erasures: Sequence[Erasure], made_at: datetime) -> None:
    """Repeats those that were made after the backup, and carries the record of them over."""

    def write(session: Session) -> None:
        connection = session.connection()
        done = erasures_in(connection)
        since = made_at.replace(microsecond=0)
        for user, actor, at in (each for each in erasures if each not in done and each.at >= since):
            store.requests.end_before_erasure(connection, user, at)
            erase_user(connection, user)
            connection.execute(delete(InboxRow).filter_by(user_id=user))
            store.audit.add(connection, actor, "erase_user", user, at)

    await store.database.write(write)


async def has_other_clients(postgres: Database) -> bool:
    """Returns whether another client is connected. Tools such as psql set their own application name and do not count.

    Call this before the process has read anything, while the writer's connection is its only one.
    """
    return bool(await postgres.write(lambda session: session.scalar(_OTHERS)))


def is_open_elsewhere(file: Path) -> bool:
    """Returns whether another connection has the SQLite file open.

    With a write-ahead log, every connection holds a shared lock even while it is idle.
    """
    if not file.is_file():
        return False
    try:
        with closing(sqlite3.connect(file, timeout=1)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorname == "SQLITE_BUSY"  # A corrupt file must not prevent a restore.
    return False
