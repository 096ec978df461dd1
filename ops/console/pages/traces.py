"""The page for searching turns, and the page that shows one turn's trace."""

from datetime import UTC, datetime
from typing import Annotated, get_args
from urllib.parse import quote

from aiohttp import web
from pydantic import Field

from adapters.store.queries.ticket_search import ticket_of_turn
from adapters.store.repositories.turns import TurnFilter, find_turns
from adapters.store.tables.conversations import DELIVERY_FIELDS, OutboxRow
from core.base.labels import Outcome
from core.base.messages import Outbound
from core.desk.desk import Desk
from core.handoff.staff_posts import intent_title
from core.tracing.trace import Trace, trace_id_in
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.paging import PagedByTime, time_cursor
from ops.console.timeline import timeline
from ops.console.visit import Refusal, Visit
from ops.explanation.sentences import explain
from ops.explanation.vocabulary import Vocabulary

_Moment = Annotated[datetime, Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]
_AROUND = 3
_EXTRAS: Found = {"outcomes": get_args(Outcome), "timeline": timeline, "intent_title": intent_title}


class _Search(PagedByTime):
    text: str = Field(default="", max_length=200)
    record: str = Field(default="", max_length=200)
    user: str | None = None
    intent: str | None = None
    outcome: Outcome | None = None
    since: _Moment | None = None
    before: _Moment | None = None


async def _search(visit: Visit) -> Found:
    asked = visit.query(_Search)
    wanted = TurnFilter(
        asked.user,
        asked.intent and _intent_named(asked.intent, visit.desk),
        asked.outcome,
        since=asked.since and visit.local(asked.since),
        before=asked.before and visit.local(asked.before),
        older_than=asked.older_than,
        text=f"{asked.text} {asked.record}".strip(),
    )
    turns, cursor = asked.cut(await find_turns(visit.store.database, wanted, asked.limit + 1), _cursor)
    return {"turns": [turn.model_dump(exclude={"steps"}) for turn in turns], "next": cursor}


def _intent_named(typed: str, desk: Desk) -> str:
    """Returns the intent with this name, or with this title in any language, or the only one whose title holds it."""
    if typed in desk.intents:
        return typed
    wanted = desk.fold(typed)
    titles = {name: [desk.fold(title) for title in (it.title or {}).values()] for name, it in desk.intents.items()}
    exact = [name for name, own in titles.items() if wanted in own]
    names = exact or [name for name, own in titles.items() if any(wanted in title for title in own)]
    if len(names) > 1:
        raise Refusal(400, "traces.which_intent", typed=typed, names=", ".join(names))
    return names[0] if names else typed


def _cursor(turn: Trace) -> str:
    return time_cursor(turn.at, turn.trace_id)


async def _trace(visit: Visit) -> Found:
    trace_id = trace_id_in(visit.request.match_info["id"])
    if (trace := await visit.store.turns.get(trace_id)) is None:
        raise Refusal(404, "traces.unknown", id=trace_id)
    deliveries = [_delivery(row) for row in await visit.store.outbox.of_turn(trace_id)]
    ticket = await ticket_of_turn(visit.store.database, trace.user, trace_id)
    return dict(trace) | {
        "explanation": explain(trace, Vocabulary(visit.desk, visit.language, visit.text)),
        "around": [turn.model_dump(exclude={"steps"}) for turn in await visit.store.turns.around(trace, _AROUND)],
        "deliveries": deliveries,
        "rating": await visit.store.ratings.of(trace_id),
        "ticket": ticket and ticket.id,
    }


def _delivery(row: OutboxRow) -> Found:
    message = Outbound.model_validate_json(row.message)
    return row.model_dump(include=DELIVERY_FIELDS) | {"message": message.model_dump(exclude={"address"})}


async def _open(visit: Visit) -> web.StreamResponse:
    """Redirects to the trace whose ID was pasted. It is a POST, because the pasted text may be a whole reply."""
    return visit.redirect(f"/traces/{quote(trace_id_in(visit.field('pasted'))[:40], safe='')}".rstrip("/."))


PAGE = Page(
    Tab("traces", 20, "M4 6h9M8 12h9M13 18h7", role="agent"),
    lookups=[
        Lookup("search_traces", "/traces", _search, "traces.html", _EXTRAS, query=_Search),
        Lookup("read_trace", "/traces/{id:.+}", _trace, "trace.html", _EXTRAS),
    ],
    routes=[Route("POST", "/traces", _open)],
)
