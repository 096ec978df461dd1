"""The page on which staff choose the intent of messages that the router was unsure about."""

import asyncio

from aiohttp import web
from pydantic import Field

from core.base.schema import Frozen
from core.routing.intents import Example
from core.text.language import pick_language
from core.text.masking import mask
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.visit import Refusal, Visit
from ops.gaps.labels import unlabelled_routings, write_label
from ops.gaps.marks import unconfirmed_choices
from ops.gaps.questions import LONGEST

_INTENT, _OUTSIDE, _SKIP = "intent:", "outside", "skip"


class _Filter(Frozen):
    limit: int = Field(default=20, ge=1, le=200)
    done: bool = False


async def _list(visit: Visit) -> Found:
    which, routings = visit.query(_Filter), await unlabelled_routings(visit.store.unsure_routings)
    intents = {
        name: pick_language(it.title, visit.language) if it.title else name for name, it in visit.desk.intents.items()
    }
    choices = (await unconfirmed_choices(visit.store.section_choices, visit.desk.knowledge))[: which.limit]
    return {"routings": routings[: which.limit], "total": len(routings), "intents": intents, "choices": choices}


async def _label(visit: Visit) -> web.StreamResponse:
    """Saves a label. It comes from the field `label` (a button) or `other` (the list of all intents)."""
    if not (row := await visit.store.unsure_routings.get(visit.request.match_info["id"])):
        raise Refusal(404, "problem.not_found")
    label = visit.field("label") or visit.field("other")
    if label != _SKIP:
        await asyncio.to_thread(write_label, visit.desk, _example(visit, label))
    await visit.store.unsure_routings.settle(row.key)
    await visit.audit("label_routing", row.trace_id, label.removeprefix(_INTENT))
    return visit.redirect("/labelling" if label == _SKIP else "/labelling?done=1")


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
    lookups=[Lookup("read_labelling", "/labelling", _list, "labelling.html", {"most": LONGEST})],
    routes=[Route("POST", "/labelling/{id}", _label)],
)
