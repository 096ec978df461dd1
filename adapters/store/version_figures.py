"""Counts each user's turns and ratings under one version of the desk."""

from collections import Counter, defaultdict
from datetime import datetime

from sqlalchemy import func
from sqlmodel import Session, col, select

from adapters.store.database import Database
from adapters.store.ratings import IS_GOOD
from adapters.store.staff_tables import RatingRow
from adapters.store.tables import TurnRow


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
