"""Stores identity proofs, failed identity checks, and the links between users and customer accounts."""

from datetime import datetime

from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.tables.tools import LinkRow, ProofRow, UsedTokenRow, WrongTryRow
from core.base.ids import UserId, fingerprint
from core.state.ports import Link, ProofAttempt, ProofVerdict

_CUSTOMER = select(LinkRow.customer).where(LinkRow.user_id == bindparam("user"), LinkRow.until > bindparam("now"))


class StoredIdentities:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_locked(self, attempt: ProofAttempt) -> bool:
        return await self._database.read(lambda session: _is_locked(session, attempt))

    async def judge(self, attempt: ProofAttempt, *, right: bool) -> ProofVerdict:
        def judge(session: Session) -> ProofVerdict:
            if _is_locked(session, attempt):
                return "locked"
            if right:
                if attempt.record:
                    session.merge(ProofRow(user_id=attempt.user, record=attempt.record, until=attempt.open_until))
                return "proved"
            counted = {"attempt": attempt.id, "at": attempt.at, "until": attempt.at + 2 * attempt.lock}
            rows = [{"subject": subject, **counted} for subject in attempt.allowed]
            session.connection().execute(self._database.upsert(WrongTryRow).on_conflict_do_nothing(), rows)
            return "locked" if _is_locked(session, attempt) else "wrong"

        return await self._database.write(judge)

    async def open_records(self, user: UserId, now: datetime) -> list[str]:
        query = select(ProofRow.record).where(ProofRow.user_id == user, ProofRow.until > now)
        return await self._database.read(lambda session: list(session.exec(query.order_by(col(ProofRow.until).desc()))))

    async def link(self, link: Link) -> bool:
        holder = fingerprint(link.token, link.user)
        used = {"token": link.token, "holder": holder, "until": link.token_expires_at}

        def bind(session: Session) -> bool:
            session.connection().execute(self._database.upsert(UsedTokenRow).on_conflict_do_nothing(), used)
            if session.exec(select(UsedTokenRow.holder).where(UsedTokenRow.token == link.token)).one() != holder:
                return False
            session.merge(LinkRow(user_id=link.user, customer=link.customer, until=link.until))
            return True

        return await self._database.write(bind)

    async def customer(self, user: UserId, now: datetime) -> str | None:
        asked = {"user": user, "now": now}
        return await self._database.read(lambda session: session.connection().scalar(_CUSTOMER, asked))


def _is_locked(session: Session, attempt: ProofAttempt) -> bool:
    tries = session.exec(
        select(WrongTryRow.subject, WrongTryRow.at).where(col(WrongTryRow.subject).in_(attempt.allowed))
    ).all()
    return attempt.is_locked_by({whose: [at for subject, at in tries if subject == whose] for whose in attempt.allowed})
