"""The page for the ticket queue, and the page for one ticket's thread and staff actions."""

import asyncio
import os
from dataclasses import dataclass
from typing import Literal

from aiohttp import web

from adapters.store.repositories.tickets import TicketThread
from core.base.ids import new_id
from core.base.messages import Attachment
from core.base.schema import Frozen
from core.handoff.staff_actions import ClaimTicket, CloseTicket, DecideApproval, StaffAction, StaffNote, StaffReply
from core.handoff.staff_posts import StaffFormatter
from core.state.tickets import Ticket
from core.text.language import Language
from ops.console.attachments import as_download
from ops.console.auth import digest
from ops.console.documents import file_name
from ops.console.forms import MEGABYTE
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.visit import Refusal, Visit

_MOST_CHARACTERS, _MOST_MEGABYTES = 10_000, 10
_EXTRAS: Found = {"nonce": new_id, "most": _MOST_CHARACTERS, "problem": ""}


class _Filter(Frozen):
    show: Literal["open", "closed"] = "open"


@dataclass(frozen=True)
class _ReadersVoice(StaffFormatter):
    reader: Language

    @property
    def language(self) -> Language:
        return self.reader


def _titled(visit: Visit, ticket: Ticket) -> Found:
    return dict(ticket) | {"title": _ReadersVoice(visit.desk, visit.language).reason(ticket)}


async def _queue(visit: Visit) -> Found:
    show, tickets = visit.query(_Filter).show, visit.store.tickets
    found = await (tickets.queue() if show == "open" else tickets.closed())
    return {"tickets": [_titled(visit, ticket) for ticket in found], "approvals": await tickets.pending_approvals()}


async def _thread(visit: Visit) -> TicketThread:
    if thread := await visit.store.tickets.thread(visit.request.match_info["id"]):
        return thread
    raise Refusal(404, "tickets.unknown")


async def _ticket(visit: Visit) -> Found:
    thread = await _thread(visit)
    rating = await visit.store.ratings.of(thread.ticket.id)
    memories = [
        memory.model_dump(include={"kind", "text", "at"})
        | {"label": visit.desk.wording.label(f"memory_{memory.kind}", visit.language)}
        for memory in await visit.store.memories.of(thread.ticket.user_id)
    ]
    return vars(thread) | {"ticket": _titled(visit, thread.ticket), "rating": rating, "memories": memories}


async def _act(visit: Visit) -> web.StreamResponse:
    """Carries out a staff action. If it is refused, the page is shown again with the typed message."""
    ticket = (await _thread(visit)).ticket
    if not (problem := _size_problem(visit)):
        # The key includes the text, because a page restored by the Back button still has its old nonce.
        key = visit.field("nonce") and digest("/".join(map(visit.field, ("nonce", "do", "text"))))
        refusal = await visit.backstage.dispatcher.staff_actions.act(
            visit.actor, await _requested_action(visit, ticket), key=key or None
        )
        if not refusal:
            return visit.redirect(f"/tickets/{ticket.id}")
        problem = _ReadersVoice(visit.desk, visit.language).refusal(refusal, visit.actor, ticket)
    return visit.page("ticket.html", {**_EXTRAS, **await _ticket(visit), "problem": problem}, 409)


def _size_problem(visit: Visit) -> str | None:
    if len(visit.field("text")) > _MOST_CHARACTERS:
        return visit.text("problem.too_long", most=_MOST_CHARACTERS)
    if any(upload.file.seek(0, os.SEEK_END) > _MOST_MEGABYTES * MEGABYTE for upload in visit.files("files")):
        return visit.text("problem.too_big", megabytes=_MOST_MEGABYTES)
    return None


async def _requested_action(visit: Visit, ticket: Ticket) -> StaffAction:
    match visit.field("do"):
        case "claim":
            return ClaimTicket(ticket=ticket.id)
        case "close":
            return CloseTicket(ticket=ticket.id)
        case "approve" | "reject" as do:
            visit.require("lead")
            return DecideApproval(do=do, approval=visit.field("approval"))
        case "reply" | "note" as do:
            files = tuple([await _save_attachment(visit, ticket, upload) for upload in visit.files("files")])
            kind = StaffReply if do == "reply" else StaffNote
            return kind(ticket=ticket.id, text=visit.field("text").strip(), attachments=files)
    raise Refusal(400, "problem.stale_form")


async def _save_attachment(visit: Visit, ticket: Ticket, upload: web.FileField) -> Attachment:
    upload.file.seek(0)
    content = await asyncio.to_thread(upload.file.read)
    return await visit.store.files.keep(ticket.user_id, file_name(upload.filename) or "file", content, visit.now)


async def _file(visit: Visit) -> web.StreamResponse:
    thread, place = await _thread(visit), visit.request.match_info
    try:
        file = thread.lines[int(place["line"])].attachments[int(place["file"])]
    except IndexError:
        raise Refusal(404, "problem.not_found") from None
    await visit.audit("read_file", thread.ticket.id)
    return await as_download(file, visit.backstage.dispatcher)


PAGE = Page(
    Tab("tickets", 10, "M4 13l2.5-8h11l2.5 8v6H4zh4.5l1.5 3h4l1.5-3H20", role="agent"),
    lookups=[
        Lookup("read_queue", "/tickets", _queue, "tickets.html"),
        Lookup("read_ticket", "/tickets/{id}", _ticket, "ticket.html", _EXTRAS),
    ],
    routes=[
        Route("POST", "/tickets/{id}", _act, uploads=True),
        Route("GET", "/tickets/{id}/files/{line:[0-9]{1,6}}/{file:[0-9]{1,3}}", _file),
    ],
)
