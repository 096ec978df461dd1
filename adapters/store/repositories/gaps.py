"""Stores the questions that make up gaps and the messages to label, and reads the history in which they are found."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Update, delete, exists, false, func, update
from sqlmodel import Session, col, select

from adapters.store.db.database import Database
from adapters.store.tables.conversations import InboxRow, TurnRow
from adapters.store.tables.gaps import GapBookmarkRow, UnsureRoutingRow
from adapters.store.tables.gaps import GapQuestionRow as Row
from adapters.store.tables.knowledge import SourceRow
from adapters.store.tables.staff import RatingRow, TicketRow
from core.base.messages import Inbound
from core.tracing.trace import Trace

_HAS_NO_REASON = (col(Row.unanswered) == false()) & (col(Row.rated_down) == false()) & col(Row.ticket_id).is_(None)
_LOST_ITS_ENTRY = (col(Row.status) == "published") & ~exists().where(col(SourceRow.name) == Row.file)
"""Selects the questions whose published entry has left the knowledge base. They count as open until it is back."""
_IS_OPEN = (col(Row.status) == "open") | _LOST_ITS_ENTRY
_WITHOUT_TICKET = {"ticket_id": None, "answer": ""}

_COLUMNS = {
    "turns": (col(TurnRow.at), col(TurnRow.trace_id)),
    "ratings": (col(RatingRow.at), col(RatingRow.subject)),
    "tickets": (col(TicketRow.active_at), col(TicketRow.id)),
}


def stored_turns(session: Session, trace_ids: Collection[str]) -> set[str]:
    """Returns the trace IDs that are still stored. It locks their rows, so nothing is written for an erased user."""
    query = select(TurnRow.trace_id).where(col(TurnRow.trace_id).in_(trace_ids))
    return set(session.exec(query.with_for_update(read=True)))


class GapStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add_unanswered(self, questions: Sequence[Row]) -> None:
        if questions:
            await self._database.write(lambda session: self._put(session, questions, "unanswered"))

    async def set_answered(self, trace_ids: Collection[str]) -> None:
        """Takes back `add_unanswered`, for questions whose customers then chose a section."""
        among = col(Row.trace_id).in_(trace_ids)

        def write(session: Session) -> None:
            session.connection().execute(update(Row).where(among).values(unanswered=False))
            session.connection().execute(delete(Row).where(among, _HAS_NO_REASON))

        await self._database.write(write)

    async def set_rated_down(self, rated: Collection[str], questions: Sequence[Row]) -> None:
        """Marks `questions` as rated down and clears the mark on the other `rated` turns, as ratings can change."""

        def write(session: Session) -> None:
            among = col(Row.trace_id).in_(rated)
            session.connection().execute(update(Row).where(among).values(rated_down=False))
            self._put(session, questions, "rated_down")
            session.connection().execute(delete(Row).where(among, _HAS_NO_REASON))

        await self._database.write(write)

    async def set_handed_off(self, ticket_id: str, questions: Sequence[Row]) -> None:
        """Replaces the questions that were taken from this ticket earlier with `questions`."""

        def write(session: Session) -> None:
            release = update(Row).filter_by(ticket_id=ticket_id).values(_WITHOUT_TICKET)
            earlier = session.connection().scalars(release.returning(col(Row.trace_id))).all()
            self._put(session, questions, "ticket_id", "answer", "text")
            session.connection().execute(delete(Row).where(col(Row.trace_id).in_(earlier), _HAS_NO_REASON))

        await self._database.write(write)

    async def ungrouped(self, most: int) -> Sequence[Row]:
        """Returns the questions that are in no gap yet, oldest first."""
        return await self._rows(col(Row.gap_id).is_(None), most, newest=False)

    async def grouped(self, most: int) -> Sequence[Row]:
        """Returns the questions that are in a gap, newest first."""
        return await self._rows(col(Row.gap_id).is_not(None), most)

    async def of(self, gap_id: str) -> Sequence[Row]:
        """Returns the questions of one gap, newest first."""
        return await self._rows(col(Row.gap_id) == gap_id)

    async def set_vectors(self, encoder: str, vectors: Mapping[str, bytes]) -> None:
        changes = [
            update(Row).filter_by(trace_id=key).values(encoder=encoder, vector=it) for key, it in vectors.items()
        ]
        await self._change(*changes)

    async def group(self, gap_ids: Mapping[str, str]) -> None:
        """Assigns questions to gaps. One asked before its gap was published or dismissed gets that status too."""

        def write(session: Session) -> None:
            for trace_id, gap_id in gap_ids.items():
                asked_at = select(Row.at).filter_by(trace_id=trace_id).correlate(None).scalar_subquery()
                since = select(Row.status, Row.settled_at, Row.file).where(col(Row.settled_at) >= asked_at)
                settled = session.connection().execute(since.filter_by(gap_id=gap_id).limit(1)).mappings().first()
                join = update(Row).filter_by(trace_id=trace_id, gap_id=None).values(gap_id=gap_id, **(settled or {}))
                session.connection().execute(join)

        await self._database.write(write)

    async def split(self, gap_id: str, trace_ids: Collection[str], new_gap_id: str) -> int:
        moved = update(Row).filter_by(gap_id=gap_id).where(col(Row.trace_id).in_(trace_ids))
        return await self._change(moved.values(gap_id=new_gap_id, status="open", settled_at=None, file=""))

    async def dismiss(self, gap_id: str, now: datetime) -> int:
        change = update(Row).filter_by(gap_id=gap_id).where(_IS_OPEN)
        return await self._change(change.values(status="dismissed", settled_at=now, file=""))

    async def undo_dismissal(self, gap_id: str) -> int:
        """Reopens the questions that were dismissed last."""
        last = select(func.max(Row.settled_at)).filter_by(gap_id=gap_id).correlate(None).scalar_subquery()
        change = update(Row).filter_by(gap_id=gap_id, status="dismissed", settled_at=last)
        return await self._change(change.values(status="open", settled_at=None))

    async def publish(self, gap_id: str, file: str, now: datetime) -> int:
        change = update(Row).filter_by(gap_id=gap_id).where((col(Row.status) != "published") | (col(Row.file) != file))
        return await self._change(change.values(status="published", settled_at=now, file=file))

    async def release_lost_tickets(self) -> None:
        """Removes the staff answers of deleted tickets, and the questions kept only because of those tickets."""
        lost_ticket = col(Row.ticket_id).is_not(None) & ~exists().where(col(TicketRow.id) == Row.ticket_id)

        def write(session: Session) -> None:
            session.connection().execute(update(Row).where(lost_ticket).values(_WITHOUT_TICKET))
            session.connection().execute(delete(Row).where(_HAS_NO_REASON))

        await self._database.write(write)

    def _put(self, session: Session, questions: Sequence[Row], *replacing: str) -> None:
        insert, stored = self._database.upsert(Row), stored_turns(session, [each.trace_id for each in questions])
        put = insert.on_conflict_do_update(
            index_elements=["trace_id"], set_={name: insert.excluded[name] for name in replacing}
        )
        for question in (each for each in questions if each.trace_id in stored):
            session.connection().execute(put, question.model_dump())

    async def _rows(self, among: ColumnElement[bool], most: int | None = None, *, newest: bool = True) -> Sequence[Row]:
        order = col(Row.at).desc() if newest else col(Row.at)
        query = select(Row, _LOST_ITS_ENTRY).where(among).order_by(order, col(Row.trace_id)).limit(most)
        found = await self._database.read(lambda session: session.exec(query).all())
        reopened = {"status": "open", "file": ""}
        return [Row.model_validate(row.model_dump() | reopened) if is_lost else row for row, is_lost in found]

    async def _change(self, *changes: Update) -> int:
        return await self._database.write(
            lambda session: sum(session.connection().execute(change).rowcount for change in changes)
        )


class UnsureRoutingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, routings: Sequence[UnsureRoutingRow]) -> None:
        insert = self._database.upsert(UnsureRoutingRow).on_conflict_do_nothing()

        def write(session: Session) -> None:
            stored = stored_turns(session, [each.trace_id for each in routings])
            for routing in (each for each in routings if each.trace_id in stored):
                session.connection().execute(insert, routing.model_dump())

        if routings:
            await self._database.write(write)

    async def waiting(self, most: int) -> Sequence[UnsureRoutingRow]:
        """Returns the messages to label, newest first. A text that was labelled or skipped is not offered again."""
        settled = select(UnsureRoutingRow.key).filter_by(settled=True)
        query = (
            select(UnsureRoutingRow)
            .where(col(UnsureRoutingRow.key).not_in(settled))
            .order_by(col(UnsureRoutingRow.at).desc())
            .limit(most)
        )
        return await self._database.read(lambda session: session.exec(query).all())

    async def get(self, trace_id: str) -> UnsureRoutingRow | None:
        return await self._database.read(lambda session: session.get(UnsureRoutingRow, trace_id))

    async def settled_lately(self, most: int) -> Sequence[UnsureRoutingRow]:
        settled_at = col(UnsureRoutingRow.settled_at)
        query = select(UnsureRoutingRow).where(settled_at.is_not(None)).order_by(settled_at.desc()).limit(most)
        return await self._database.read(lambda session: session.exec(query).all())

    async def settle(self, row: UnsureRoutingRow, now: datetime) -> bool:
        """Marks the message and those like it as labelled or skipped. Returns False if someone has done so already."""
        alike = update(UnsureRoutingRow).filter_by(key=row.key, settled=False)
        itself = update(UnsureRoutingRow).filter_by(trace_id=row.trace_id)
        return await self._change(alike.values(settled=True)) and await self._change(itself.values(settled_at=now))

    async def keep_label(self, row: UnsureRoutingRow, label: str) -> None:
        await self._change(update(UnsureRoutingRow).filter_by(trace_id=row.trace_id).values(label=label))

    async def unsettle(self, row: UnsureRoutingRow) -> None:
        alike = update(UnsureRoutingRow).filter_by(key=row.key)
        await self._change(alike.values(settled=False, settled_at=None, label=None))

    async def _change(self, change: Update) -> bool:
        return bool(await self._database.write(lambda session: session.connection().execute(change).rowcount))


Feed = Literal["turns", "ratings", "tickets"]


class FeedPosition(NamedTuple):
    at: datetime
    id: str = ""


@dataclass(frozen=True)
class TurnWithName:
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

    async def after(self, feed: Feed, place: FeedPosition, most: int) -> list[FeedPosition]:
        at, key = _COLUMNS[feed]
        query = select(at, key).where(at >= place.at, (at > place.at) | (key > place.id)).order_by(at, key).limit(most)
        return await self._database.read(lambda session: [FeedPosition(*row) for row in session.exec(query)])

    async def turns(self, trace_ids: Collection[str]) -> dict[str, TurnWithName]:
        """Returns the turns by trace ID, oldest first. Turns that are no longer stored are left out."""
        query = select(TurnRow.trace).where(col(TurnRow.trace_id).in_(trace_ids)).order_by(col(TurnRow.at))

        def read(session: Session) -> dict[str, TurnWithName]:
            traces = [Trace.model_validate_json(stored) for stored in session.exec(query)]
            messages = select(InboxRow.trace_id, InboxRow.message).where(
                col(InboxRow.user_id).in_({trace.user for trace in traces}), col(InboxRow.trace_id).in_(trace_ids)
            )
            names = {turn: Inbound.model_validate_json(message).user_name for turn, message in session.exec(messages)}
            return {trace.trace_id: TurnWithName(trace, names.get(trace.trace_id, "")) for trace in traces}

        return await self._database.read(read)
