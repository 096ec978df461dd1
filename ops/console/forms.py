"""Reads and checks the forms that a browser posts."""

from aiohttp import web
from aiohttp.http import HttpProcessingError

from ops.console import cookies
from ops.console.visit import Form, Refusal

MEGABYTE = 2**20
MOST_REPLY_CHARACTERS = 10_000


async def read_form(request: web.Request, most_bytes: int) -> Form:
    """Returns the posted form. Refuses one that is too big or lacks this browser's CSRF token."""
    too_big = Refusal(413, "problem.too_big", megabytes=most_bytes // MEGABYTE)
    if (request.content_length or 0) > most_bytes:
        raise too_big
    try:
        form = await request.clone(client_max_size=most_bytes).post()
    except web.HTTPRequestEntityTooLarge as error:
        raise too_big from error
    except (ValueError, LookupError, HttpProcessingError, web.HTTPClientError) as error:
        raise Refusal(400, "problem.stale_form") from error
    token = form.get("token")
    if not (isinstance(token, str) and cookies.is_our_form(request, token)):
        close_files(form)
        raise Refusal(403, "problem.stale_form")
    return form


def close_files(form: Form) -> None:
    for value in form.values():
        if isinstance(value, web.FileField):
            value.file.close()
