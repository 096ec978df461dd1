"""The page on which staff keep the replies that they often send."""

from aiohttp import web

from core.base.ids import new_id
from ops.console.forms import MOST_REPLY_CHARACTERS
from ops.console.notices import Notice
from ops.console.page import Found, Lookup, Page, Route
from ops.console.visit import Refusal, Visit

_PATH, _LONGEST_TITLE = "/tickets/saved-replies", 60
_EXTRAS: Found = {"new_id": new_id, "longest_title": _LONGEST_TITLE, "most": MOST_REPLY_CHARACTERS, "problem": ""}


async def _replies(visit: Visit) -> Found:
    return {"replies": [reply.model_dump() for reply in await visit.store.saved_replies.all()]}


async def _change(visit: Visit) -> web.StreamResponse:
    replies, reply_id, version = visit.store.saved_replies, visit.field("id"), visit.number("version")
    title, text = " ".join(visit.field("title").split()), visit.field("text").strip()
    if version is None or not (reply_id.isalnum() and len(reply_id) <= 40):
        raise Refusal(400, "problem.stale_form")
    if visit.field("do") == "remove":
        action, is_done = "remove_saved_reply", await replies.remove(reply_id, version)
    elif 0 < len(title) <= _LONGEST_TITLE and 0 < len(text) <= MOST_REPLY_CHARACTERS:
        action, is_done = "save_reply", await replies.put(reply_id, version, title, text)
    else:
        return await _refused(
            visit, visit.text("saved.bad_size", title=_LONGEST_TITLE, most=MOST_REPLY_CHARACTERS), 400
        )
    if not is_done:
        return await _refused(visit, visit.text("saved.changed"), 409)
    await visit.audit(action, reply_id)
    return visit.redirect(_PATH, Notice(text=visit.text(f"saved.{action}", title=title)))


async def _refused(visit: Visit, problem: str, status: int) -> web.StreamResponse:
    """Shows the page again, with what was typed in the form for a new reply."""
    return visit.page("saved_replies.html", {**_EXTRAS, **await _replies(visit), "problem": problem}, status)


PAGE = Page(
    lookups=[Lookup("read_saved_replies", _PATH, _replies, "saved_replies.html", _EXTRAS, role="agent")],
    routes=[Route("POST", _PATH, _change, role="agent")],
)
