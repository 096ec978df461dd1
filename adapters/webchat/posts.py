"""Validates and rate-limits the messages and files that the chat page posts."""

from typing import Annotated, Self

from aiohttp import web
from cachetools import TTLCache
from pydantic import Field, ValidationError, model_validator

from adapters.request_bodies import read_body
from core.base.clock import Clock
from core.base.schema import Frozen

POSTS_PER_MINUTE = 600
"""The limit for one IP address. The limit per customer is not enough, since anyone can become a new visitor."""
FILE_BYTES = 10 * 1024 * 1024

PostId = Annotated[str, Field(pattern=r"^[A-Za-z0-9-]{1,64}$")]
"""An ID that the page generates, and reuses when it resends the message."""


class Post(Frozen):
    id: PostId
    text: str = ""
    press: str | None = Field(default=None, min_length=1, max_length=64)
    start: str | None = Field(default=None, max_length=512)

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if bool(self.text.strip()) + (self.press is not None) + (self.start is not None) != 1:
            raise ValueError("one of text, press and start")
        return self


async def read_post(request: web.Request, characters: int) -> Post:
    """Reads a posted message. Text up to twice the limit is accepted, so that the desk can explain the limit."""
    if request.content_type != "application/json":  # A form on another site can't send this type.
        raise web.HTTPUnsupportedMediaType(text="Send application/json.")
    try:
        post = Post.model_validate_json(await read_body(request))
    except ValidationError:
        raise web.HTTPBadRequest(text="Send a JSON object with `id` and one of `text`, `press` and `start`.") from None
    if len(post.text) > 2 * characters:
        raise web.HTTPRequestEntityTooLarge(2 * characters, len(post.text), text="The message is too long.")
    return post


class FilePost(Frozen):
    id: PostId
    name: str = Field(min_length=1, max_length=255)


async def read_file(request: web.Request) -> tuple[FilePost, bytes]:
    # A form on another site can't send this type.
    if request.headers.get("Content-Type") != "application/octet-stream":
        raise web.HTTPUnsupportedMediaType(text="Send application/octet-stream.")
    try:
        post = FilePost.model_validate(dict(request.query))
    except ValidationError:
        raise web.HTTPBadRequest(text="Give `id` and `name` in the query.") from None
    return post, await read_body(request, FILE_BYTES)


class PostThrottle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._counts: TTLCache[tuple[str | None, int], int] = TTLCache(10_000, 60, lambda: clock().timestamp())

    def admit(self, request: web.Request) -> None:
        now = self._clock()
        key = (request.remote, now.minute)
        self._counts[key] = self._counts.get(key, 0) + 1
        if self._counts[key] > POSTS_PER_MINUTE:
            raise web.HTTPTooManyRequests(text="Too many messages.", headers={"Retry-After": str(60 - now.second)})
