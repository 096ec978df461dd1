"""What the stand-ins for chat platforms share, and an inbox for testing a channel alone."""

import asyncio
import itertools
import json
from collections import defaultdict, deque
from contextlib import asynccontextmanager, suppress

from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer

DROP = object()
"""As a fault: do what was asked, then hang up without answering."""
SLOW = object()
"""As a fault: do what was asked, but only once `hurry` is set."""


class FakePlatform:
    """A loopback API. `faults[method]` queues responses that are given in place of the next real ones."""

    def __init__(self, routes):
        self.calls = defaultdict(list)
        self.faults = defaultdict(deque)
        self.sent = []
        self.hurry = asyncio.Event()
        self.ids = itertools.count(1000)
        app = web.Application()
        app.add_routes(routes)
        self.server = TestServer(app)

    async def __aenter__(self):
        await self.server.start_server()
        self.url = str(self.server.make_url("")).rstrip("/")
        self.http = ClientSession()
        return self

    async def __aexit__(self, *_):
        await self.http.close()
        await self.server.close()

    async def handle(self, request):
        method = request.match_info["method"]
        body = await request.json() if request.content_type == "application/json" else await request.post()
        fields = {name: _nested(name, value) for name, value in {**request.query, **body}.items()}
        self.calls[method].append(fields)
        fault = self.faults[method].popleft() if self.faults[method] else None
        if fault is SLOW:
            await self.hurry.wait()
        elif fault is not None and fault is not DROP:
            return fault
        response = await self.answer(request, method, fields)
        if fault is DROP:
            request.transport.abort()
        return response


def _nested(name, value):
    is_json = name not in ("text", "name") and isinstance(value, str) and value.startswith(("[", "{"))
    return json.loads(value) if is_json else value


class ListInbox:
    """Keeps what it accepts. While `broken` it refuses, and counts `refusals`."""

    def __init__(self):
        self.messages = []
        self.broken = False
        self.refusals = 0

    async def accept(self, messages):
        if self.broken:
            self.refusals += 1
            raise OSError("disk full")
        for message in messages:
            if all(message.key != stored.key for stored in self.messages):
                self.messages.append(message)

    def is_staff_chat(self, channel, chat):
        return False

    async def has_heard_from(self, address):
        return any(message.address == address for message in self.messages)

    @property
    def texts(self):
        return [message.text for message in self.messages]


@asynccontextmanager
async def running(channel):
    """Runs a channel as `serve` does, and gives the address of its routes."""
    app = web.Application()
    app.add_routes(channel.routes())
    await channel.connect()
    listening = asyncio.create_task(channel.listen())
    try:
        async with TestServer(app) as server:
            yield str(server.make_url("")).rstrip("/")
    finally:
        listening.cancel()
        with suppress(asyncio.CancelledError):
            await listening
        await channel.close()
