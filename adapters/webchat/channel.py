"""The web chat as a channel. The page reads replies from the store, so any process may have made them."""

import asyncio
import mimetypes
from collections.abc import Callable, Sequence
from contextlib import suppress
from urllib.parse import quote
from weakref import WeakValueDictionary

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from adapters.channel import Attempt, Inbox, Overloaded, Part, RateLimit
from adapters.store.queries.transcripts import Position, Transcript, Transcripts
from adapters.store.repositories.files import FileStore, stored_id
from adapters.webchat import visitors
from adapters.webchat.page import HEADERS, asset, language_of, page, widget_labels, widget_script
from adapters.webchat.posts import PostThrottle, read_file, read_post
from adapters.webchat.rendering import for_page
from core.base.clock import Clock
from core.base.ids import UserId
from core.base.messages import Address, Attachment, Inbound, Outbound
from core.desk.desk import DeskFiles
from core.state.ports import MediaReader

_HOLD_SECONDS = 1
"""How long a poll waits for a pending reply. It is short so that it never delays a shutdown."""


class _Since(BaseModel):
    inbox: int = Field(default=0, ge=0, lt=2**63)
    outbox: int = Field(default=0, ge=0, lt=2**63)


class WebChannel:
    name = "web"

    def __init__(
        self,
        desk: Callable[[], DeskFiles],
        inbox: Inbox,
        transcripts: Transcripts,
        files: FileStore,
        clock: Clock,
        media: MediaReader | None = None,
    ) -> None:
        self._files, self._media = files, media
        self._desk, self._inbox, self._transcripts, self._clock = desk, inbox, transcripts, clock
        self._throttle = PostThrottle(clock)
        self._replied: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    def routes(self) -> Sequence[web.RouteDef]:
        return [
            web.get("/", self._page),
            web.get("/embed", self._embedded_page),
            web.get("/chat/widget.js", widget_script),
            web.get("/chat/widget.json", self._widget_labels),
            web.get("/chat/assets/{name}", asset),
            web.get("/chat/messages", self._read),
            web.post("/chat/messages", self._post),
            web.post("/chat/files", self._post_file),
            web.get("/chat/files/{id}", self._file),
        ]

    async def connect(self) -> None:
        """There is nothing to connect to."""

    async def listen(self) -> None:
        """Returns at once, because messages arrive through the HTTP routes."""

    async def close(self) -> None:
        """There is nothing to close."""

    def render(self, message: Outbound) -> Sequence[Part]:
        """Returns one empty part. The page reads the message from the store, so sending only wakes its poll."""
        return [{}]

    def rate_limits(self, address: Address) -> Sequence[RateLimit]:
        return ()

    async def send(self, address: Address, part: Part, attempt: Attempt) -> str:
        if replied := self._replied.pop(address.chat, None):
            replied.set()
        return attempt.id

    async def upload(self, address: Address, file: Attachment, content: bytes) -> str:
        await self._files.keep(self._user(address), file.file_name, content, self._clock(), stored_id(file))
        return await self.send(address, {}, Attempt(stored_id(file)))

    async def show_typing(self, address: Address, status: str) -> None:
        """Does nothing, because the page shows typing whenever the store has an unanswered message."""

    def _address(self, request: web.Request) -> Address:
        return Address(channel=self.name, chat=visitors.visitor(request))

    def _user(self, address: Address) -> UserId:
        return UserId(f"{self.name}:{address.chat}")

    async def _file(self, request: web.Request) -> web.Response:
        """Serves a file of the visitor's chat, always as a download so that it can't run as a page of this site."""
        address, file_id = self._address(request), request.match_info["id"]
        file = await self._files.get(file_id, self._user(address))
        if not (file and await self._transcripts.holds_file(address, file_id)):
            raise web.HTTPNotFound
        saved_as = {
            "Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='', errors='replace')}"
        }
        return web.Response(
            body=file.content, content_type="application/octet-stream", headers=dict(HEADERS) | saved_as
        )

    async def _page(self, request: web.Request) -> web.Response:
        desk = self._desk()
        response = page(desk, language_of(request, desk))
        visitors.set_visitor_cookie(request, response)
        return response

    async def _embedded_page(self, request: web.Request) -> web.Response:
        """Serves the page for a frame on one of the desk's own sites. The widget gives it the visitor's secret."""
        desk = self._desk()
        return page(desk, language_of(request, desk), framed_by=desk.settings.web_origins)

    async def _widget_labels(self, request: web.Request) -> web.Response:
        desk = self._desk()
        return widget_labels(desk, language_of(request, desk), request.headers.get("Origin", ""))

    async def _post(self, request: web.Request) -> web.Response:
        address, desk = self._address(request), self._desk()
        self._throttle.admit(request)
        post = await read_post(request, desk.settings.limits.message_characters)
        message = Inbound(
            key=f"{address.chat}/{post.id}",
            address=address,
            user=self._user(address),
            received_at=self._clock(),
            text=post.start or post.text,
            command=None if post.start is None else "start",
            press=post.press,
            message_id=post.id,
            locale=language_of(request, desk),
        )
        return await self._accept(message)

    async def _post_file(self, request: web.Request) -> web.Response:
        """Accepts a file for staff while a ticket is open, and otherwise only one that the bot can read."""
        address, now = self._address(request), self._clock()
        self._throttle.admit(request)
        user, own_prefix = self._user(address), f"{address.chat[:16]}-"
        room, has_ticket = await self._files.room_for(user, own_prefix, now)
        if not (has_ticket or self._is_readable(request.query.get("name", ""))):
            raise web.HTTPForbidden(text="Files are for staff: ask for a person first.")
        if room <= 0:
            raise web.HTTPForbidden(text="There have been too many files.", headers={"X-Refusal": "tooManyFiles"})
        post, content = await read_file(request)
        file = await self._files.keep(user, post.name, content, now, own_prefix + post.id)
        key = f"{address.chat}/{post.id}"
        message = Inbound(key=key, address=address, user=user, received_at=now, attachments=(file,), message_id=post.id)
        return await self._accept(message)

    def _is_readable(self, name: str) -> bool:
        settings, media_type = self._desk().settings, mimetypes.guess_type(name)[0] or ""
        has_ocr = settings.pictures.reader == "ocr" and self._media is not None and self._media.has_ocr
        reads_pictures = has_ocr or settings.pictures.reader == "model"
        return (
            reads_pictures
            if media_type.startswith("image/")
            else media_type.startswith("audio/") and bool(settings.voice)
        )

    async def _accept(self, message: Inbound) -> web.Response:
        try:
            await self._inbox.accept([message])
        except Overloaded:
            raise web.HTTPServiceUnavailable(text="The desk is too busy. Send it again shortly.") from None
        return web.Response(status=204, headers=HEADERS)

    async def _read(self, request: web.Request) -> web.Response:
        address = self._address(request)
        try:
            since = _Since.model_validate(dict(request.query))
        except ValidationError:
            raise web.HTTPBadRequest(text="`inbox` and `outbox` are the numbers from the last reading.") from None
        transcript = await self._poll(address, Position(since.inbox, since.outbox))
        news = {
            "messages": [for_page(line.message) | {"at": line.at.isoformat()} for line in transcript.lines],
            "position": transcript.position._asdict(),
            "waiting": transcript.waiting,
        }
        return web.json_response(news, headers=HEADERS)

    async def _poll(self, address: Address, position: Position) -> Transcript:
        replied = self._replied.setdefault(address.chat, asyncio.Event())
        transcript = await self._transcripts.since(address, position)
        if transcript.lines or not transcript.waiting:
            return transcript
        with suppress(TimeoutError):
            await asyncio.wait_for(replied.wait(), _HOLD_SECONDS)
        return await self._transcripts.since(address, position)
