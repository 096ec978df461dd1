"""Reads turns, ratings and tickets in time order for the search for gaps, from where it last stopped."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from sqlmodel import Session, col, select

from adapters.store.database import Database
from adapters.store.gap_tables import GapBookmarkRow
from adapters.store.staff_tables import RatingRow, TicketRow
from adapters.store.tables import InboxRow, TurnRow
from core.messages import Inbound
from core.tracing.trace import Trace

Feed = Literal["turns", "ratings", "tickets"]

_COLUMNS = {
    "turns": (col(TurnRow.at), col(TurnRow.trace_id)),
    "ratings": (col(RatingRow.at), col(RatingRow.subject)),
    "tickets": (col(TicketRow.active_at), col(TicketRow.id)),
}


class Place(NamedTuple):
    at: datetime
    id: str = ""


@dataclass(frozen=True)
class Heard:
    """A turn's trace, with the customer's name as their channel gave it."""

    trace: Trace
    name: str


class GapFeeds:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def bookmark(self, feed: Feed) -> datetime | None:
        query = select(GapBookmarkRow.at).filter_by(feed=feed)
        return await self._database.read(lambda session: session.exec(query).first())

    async def mark(self, feed: Feed, at: datetime) -> None:
        put = self._database.upsert(GapBookmarkRow).values(feed=feed, at=at)
        put = put.on_conflict_do_update(index_elements=["feed"], set_={"at": at})
        await self._database.write(lambda session: session.connection().execute(put).close())

    async def after(self, feed: Feed, place: Place, most: int) -> list[Place]:
        at, key = _COLUMNS[feed]
        query = select(at, key).where(at >= place.at, (at > place.at) | (key > place.id)).order_by(at, key).limit(most)
        return await self._database.read(lambda session: [Place(*row) for row in session.exec(query)])

    async def turns(self, trace_ids: Collection[str]) -> dict[str, Heard]:
        """Returns the turns by trace ID, oldest first. Turns that are no longer stored are left out."""
        query = select(TurnRow.trace).where(col(TurnRow.trace_id).in_(trace_ids)).order_by(col(TurnRow.at))

        def read(session: Session) -> dict[str, Heard]:
            traces = [Trace.model_validate_json(stored) for stored in session.exec(query)]
            messages = select(InboxRow.trace_id, InboxRow.message).where(
                col(InboxRow.user_id).in_({trace.user for trace in traces}), col(InboxRow.trace_id).in_(trace_ids)
            )
            names = {turn: Inbound.model_validate_json(message).user_name for turn, message in session.exec(messages)}
            return {trace.trace_id: Heard(trace, names.get(trace.trace_id, "")) for trace in traces}

        return await self._database.read(read)
