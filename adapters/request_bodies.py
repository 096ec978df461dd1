"""Reads the bodies of incoming HTTP requests, and quickly rejects those that are too large or malformed."""

import json
from typing import Any

from aiohttp import web

MAX_BYTES = 1024 * 1024


async def read_body(request: web.Request, most: int = MAX_BYTES) -> bytes:
    if (request.content_length or 0) > most:
        raise web.HTTPRequestEntityTooLarge(most, request.content_length or 0)
    return await request.clone(client_max_size=most).read()


def json_object(source: str | bytes) -> dict[str, Any]:
    """Parses a JSON object. Pydantic is not used: it rejects lone surrogates, and the platform would keep resending."""
    try:
        parsed = json.loads(source)
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest(text="The body is not JSON, or is nested too deeply.") from None
    if not isinstance(parsed, dict):
        raise web.HTTPBadRequest(text="The body is not a JSON object.")
    return parsed
