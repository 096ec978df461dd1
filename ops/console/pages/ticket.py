"""The page for one ticket: its thread, and what staff can do to it."""

import asyncio
import os

from aiohttp import web

from adapters.store.queries.ticket_search import TicketFilter, find_tickets
from adapters.store.repositories.tickets import TicketThread
from core.base.ids import new_id
from core.base.messages import Attachment
from core.handoff.staff_actions import (
    AssignTicket,
    ClaimTicket,
    CloseTicket,
    DecideApproval,
    ReleaseTicket,
    ReopenTicket,
    StaffAction,
    StaffNote,
    StaffReply,
)
from core.state.tickets import Ticket
from ops.console.attachments import as_download
from ops.console.auth import digest
from ops.console.documents import file_name
from ops.console.forms import MEGABYTE, MOST_REPLY_CHARACTERS
from ops.console.page import Found, Lookup, Page, Route
from ops.console.readers_voice import ReadersVoice
from ops.console.suggestions import suggest_replies
from ops.console.visit import Refusal, Visit

_MOST_MEGABYTES, _OTHER_TICKETS = 10, 5
_EXTRAS: Found = {"nonce": new_id, "most": MOST_REPLY_CHARACTERS, "problem": "", "refusal": "", "unsent_files": ()}


async def _thread(visit: Visit) -> TicketThread:
    if thread := await visit.store.tickets.thread(visit.request.match_info["id"]):
        return thread
    raise Refusal(404, "tickets.unknown")


async def _ticket(visit: Visit) -> Found:
    thread, store, voice = await _thread(visit), visit.store, ReadersVoice(visit.desk, visit.language)
    ticket = thread.ticket
    if visit.is_watched:
        await store.tickets.mark_read(thread, visit.staff)
    lines = [
        line.model_copy(update={"text": voice.event_text(line.event)}) if line.event else line for line in thread.lines
    ]
    memories = [
        memory.model_dump(include={"kind", "text", "at"}) | {"label": voice.label(f"memory_{memory.kind}")}
        for memory in await store.memories.of(ticket.user_id)
    ]
    theirs = await find_tickets(store.database, TicketFilter(user=ticket.user_id), _OTHER_TICKETS + 1)
    return {
        "ticket": voice.titled(ticket),
        "lines": lines,
        "approvals": thread.approvals,
        "rating": await store.ratings.of(ticket.id),
        "memories": memories,
        "is_mine": ticket.status == "claimed" and visit.actor.holds(ticket),
        "other_tickets": [voice.titled(other) for other in theirs if other.id != ticket.id][:_OTHER_TICKETS],
        "accounts": [account.name for account in await visit.gate.accounts.all()],
        "saved_replies": [reply.model_dump(include={"title", "text"}) for reply in await store.saved_replies.all()],
    }


async def _suggestions(visit: Visit) -> Found:
    thread = await _thread(visit)
    return {"suggestions": await suggest_replies(visit.desk, thread.lines, thread.ticket.language)}


async def _act(visit: Visit) -> web.StreamResponse:
    """Carries out a staff action. If it is refused, the page is shown again with the typed message."""
    ticket, refusal = (await _thread(visit)).ticket, None
    if not (problem := _size_problem(visit)):
        # The key includes the text, because a page restored by the Back button still has its old nonce.
        key = visit.field("nonce") and digest("/".join(map(visit.field, ("nonce", "do", "text"))))
        action = await _requested_action(visit, ticket)
        if not (refusal := await visit.backstage.dispatcher.staff_actions.act(visit.actor, action, key=key or None)):
            return visit.redirect(f"/tickets/{ticket.id}")
        problem = ReadersVoice(visit.desk, visit.language).refusal(refusal, visit.actor, (await _thread(visit)).ticket)
    refused = {"problem": problem, "refusal": refusal, "unsent_files": [each.filename for each in visit.files("files")]}
    return visit.page("ticket.html", {**_EXTRAS, **await _ticket(visit), **refused}, 409)


def _size_problem(visit: Visit) -> str | None:
    if max(len(visit.field("text")), len(visit.field("reason"))) > MOST_REPLY_CHARACTERS:
        return visit.text("problem.too_long", most=MOST_REPLY_CHARACTERS)
    if any(upload.file.seek(0, os.SEEK_END) > _MOST_MEGABYTES * MEGABYTE for upload in visit.files("files")):
        return visit.text("problem.too_big", megabytes=_MOST_MEGABYTES)
    return None


async def _requested_action(visit: Visit, ticket: Ticket) -> StaffAction:
    seen, take_over = visit.number("seen"), bool(visit.field("take_over"))
    match visit.field("do"):
        case "claim":
            return ClaimTicket(ticket=ticket.id, take_over=take_over)
        case "release":
            return ReleaseTicket(ticket=ticket.id, take_over=take_over)
        case "assign":
            return AssignTicket(ticket=ticket.id, account=visit.field("account"), take_over=take_over)
        case "close":
            return CloseTicket(ticket=ticket.id, seen=seen, take_over=take_over)
        case "reopen":
            return ReopenTicket(ticket=ticket.id)
        case "approve" | "reject" as do:
            visit.require("lead")
            return DecideApproval(do=do, approval=visit.field("approval"), reason=visit.field("reason"), seen=seen)
        case "reply" | "note" as do:
            files = tuple([await _save_attachment(visit, ticket, upload) for upload in visit.files("files")])
            kind, text = StaffReply if do == "reply" else StaffNote, visit.field("text").strip()
            return kind(ticket=ticket.id, text=text, attachments=files, seen=seen, take_over=take_over)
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
    lookups=[
        Lookup("read_ticket", "/tickets/{id}", _ticket, "ticket.html", _EXTRAS, role="agent"),
        Lookup("read_suggestions", "/tickets/{id}/suggestions", _suggestions, "suggestions.html", role="agent"),
    ],
    routes=[
        Route("POST", "/tickets/{id}", _act, uploads=True, role="agent"),
        Route("GET", "/tickets/{id}/files/{line:[0-9]{1,6}}/{file:[0-9]{1,3}}", _file, role="agent"),
    ],
)
