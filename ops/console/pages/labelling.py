"""The page on which staff choose the intent of messages that the router was unsure about."""

import asyncio
from datetime import datetime

from aiohttp import web
from pydantic import Field

from adapters.store.tables.gaps import UnsureRoutingRow
from core.base.errors import ConfigError
from core.base.schema import Frozen
from core.routing.intents import Example
from core.text.language import pick_language
from core.text.masking import mask
from ops.console.notices import Notice
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.visit import Refusal, Visit
from ops.gaps.labels import WrittenLabel, undo_label, unlabelled_routings, write_label
from ops.gaps.marks import unconfirmed_choices
from ops.gaps.questions import LONGEST

_INTENT, _OUTSIDE, _SKIP = "intent:", "outside", "skip"
_LATEST = 20


class _Filter(Frozen):
    limit: int = Field(default=20, ge=1, le=200)
    done: bool = False
    """It has no effect, and is accepted because links of release 0.1.0 have it."""


async def _list(visit: Visit) -> Found:
    which, routings = visit.query(_Filter), await unlabelled_routings(visit.store.unsure_routings)
    intents = {
        name: pick_language(it.title, visit.language) if it.title else name for name, it in visit.desk.intents.items()
    }
    latest = [_settled(row) for row in await visit.store.unsure_routings.settled_lately(_LATEST)]
    choices = (await unconfirmed_choices(visit.store.section_choices, visit.desk.knowledge))[: which.limit]
    return {
        "routings": routings[: which.limit],
        "total": len(routings),
        "intents": intents,
        "latest": latest,
        "choices": choices,
    }


def _settled(row: UnsureRoutingRow) -> Found:
    label = WrittenLabel.model_validate_json(row.label).example if row.label else None
    return {"trace_id": row.trace_id, "text": label.text if label else row.text, "label": label, "at": row.settled_at}


async def _row(visit: Visit) -> UnsureRoutingRow:
    if not (row := await visit.store.unsure_routings.get(visit.request.match_info["id"])):
        raise Refusal(404, "problem.not_found")
    return row


async def _label(visit: Visit) -> web.StreamResponse:
    """Saves a label. It comes from the field `label` (a button) or `other` (the list of all intents)."""
    row, store = await _row(visit), visit.store.unsure_routings
    label = visit.field("label") or visit.field("other")
    example = None if label == _SKIP else _example(visit, label)
    if not await store.settle(row, now := visit.now):
        return visit.redirect("/labelling", Notice(text=visit.text("labelling.stale"), tone="doubt"))
    if example:
        try:
            written = await asyncio.to_thread(write_label, visit.desk, example)
        except ConfigError:
            await store.unsettle(row)
            raise
        await store.keep_label(row, written.model_dump_json())
    await visit.audit("label_routing", row.trace_id, label.removeprefix(_INTENT))
    done = visit.text("labelling.done" if example else "labelling.skipped")
    return visit.redirect("/labelling", Notice(text=done, undo=_undo_path(row.trace_id, now)))


def _undo_path(trace_id: str, at: datetime) -> str:
    """Names the time of the label too, so that a stale page cannot undo a later one."""
    return f"/labelling/{trace_id}/undo?at={at.timestamp()}"


async def _undo(visit: Visit) -> web.StreamResponse:
    row = await _row(visit)
    if not row.settled_at or visit.request.query.get("at") != str(row.settled_at.timestamp()):
        return visit.redirect("/labelling", Notice(text=visit.text("labelling.stale"), tone="doubt"))
    if row.label:
        await asyncio.to_thread(undo_label, visit.desk, WrittenLabel.model_validate_json(row.label))
    await visit.store.unsure_routings.unsettle(row)
    await visit.audit("undo_label", row.trace_id)
    return visit.redirect("/labelling", Notice(text=visit.text("undone")))


def _example(visit: Visit, label: str) -> Example:
    intents = {_INTENT + name: name for name in visit.desk.intents}
    text = mask(" ".join(visit.field("text").split()))
    if not visit.desk.fold(text) or (label != _OUTSIDE and label not in intents):
        raise Refusal(400, "labelling.incomplete")
    if len(text) > LONGEST:
        raise Refusal(400, "problem.too_long", most=LONGEST)
    return Example(text=text, intent=intents.get(label))


PAGE = Page(
    Tab("labelling", 47, "M4 4h7.5l8.5 8.5-7.5 7.5L4 11.5zM8.5 8.5v.01", role="lead"),
    lookups=[
        Lookup(
            "read_labelling",
            "/labelling",
            _list,
            "labelling.html",
            {"most": LONGEST, "undo_path": _undo_path},
            query=_Filter,
        )
    ],
    routes=[Route("POST", "/labelling/{id}", _label), Route("POST", "/labelling/{id}/undo", _undo)],
)
