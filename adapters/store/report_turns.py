"""What the turns add up to."""

from typing import get_args

from sqlmodel import func, select

from adapters.store.database import Database
from adapters.store.tables import TurnRow
from core.tracing.trace import Outcome


async def count_outcomes(database: Database) -> dict[str, int]:
    query = select(TurnRow.outcome, func.count()).group_by(TurnRow.outcome)
    found = await database.read(lambda session: session.exec(query).all())
    return dict.fromkeys(get_args(Outcome), 0) | dict(found)
