"""Serves a ticket's attachment. Only plain images are shown in the browser; other files are downloaded."""

import mimetypes

from aiohttp import web
from aiohttp.helpers import content_disposition_header

from adapters.channel import OutcomeUnknown, RetryLater, Undeliverable
from adapters.dispatch.dispatcher import Dispatcher
from core.base.messages import Attachment
from ops.console.visit import Refusal

_PICTURES = ("image/jpeg", "image/png", "image/gif", "image/webp")  # SVG is left out because it can hold a script.


async def as_download(file: Attachment, dispatcher: Dispatcher) -> web.Response:
    try:
        content = await dispatcher.download(file)
    except (OutcomeUnknown, RetryLater, Undeliverable) as error:
        raise Refusal(502, "tickets.file_lost", why=str(error)) from error
    name = file.name or ("picture.jpg" if file.kind == "picture" else file.kind)
    kind = mimetypes.guess_type(name)[0]
    headers = {
        "Content-Type": kind if kind in _PICTURES else "application/octet-stream",
        "Content-Disposition": content_disposition_header(
            "inline" if kind in _PICTURES else "attachment", filename=name
        ),
        "Cache-Control": "private, max-age=3600",  # A live thread is redrawn for each new message.
    }
    return web.Response(body=content, headers=headers)
