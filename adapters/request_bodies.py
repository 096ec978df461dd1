"""Reads what a platform posts to us, and refuses quickly what no platform would post."""

import json
from typing import Any

from aiohttp import web

MAX_BYTES = 1024 * 1024


async def read_body(request: web.Request, most: int = MAX_BYTES) -> bytes:
    if (request.content_length or 0) > most:
        raise web.HTTPRequestEntityTooLarge(most, request.content_length or 0)
    return await request.clone(client_max_size=most).read()


def json_object(source: str | bytes) -> dict[str, Any]:
    """Not by pydantic, which refuses half an emoji: the platform would post that message again and again."""
    try:
        parsed = json.loads(source)
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest(text="The body is not JSON, or is nested too deeply.") from None
    if not isinstance(parsed, dict):
        raise web.HTTPBadRequest(text="The body is not a JSON object.")
    return parsed
