"""A desk's real tool services, with turns to use it from and a back end that follows a script."""

import asyncio
import shutil
import textwrap
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

from aiohttp import web
from aiohttp.test_utils import RawTestServer

from adapters.store.connection import open_database
from adapters.store.queries.records import StoredRecords
from adapters.store.store import Store
from bots.wiring.services import open_tool_services
from core.base.ids import new_id
from core.base.messages import Address, Inbound
from core.desk.desk import read_desk
from core.llm.client import LlmClient
from core.llm.model import Models
from core.state.conversation import Conversation
from core.state.turn import Services, Turn
from core.tools.execution import run_tool
from core.tracing.recorder import Recorder
from tests.support.demo import DEMO, write


class Office:
    def __init__(self, desk, store, back_office):
        self.desk, self.store, self.now = desk, store, datetime.now(UTC)
        self.services = Services(lambda: self.now, Models(), StoredRecords(store), back_office)

    def wait(self, **time):
        self.now += timedelta(**time)

    def turn(self, user="ann", *, key=None, private=True):
        address = Address(channel="test", chat=user, private=private)
        message = Inbound(key=key or new_id(), address=address, user=user, received_at=self.now)
        recorder = Recorder(new_id())
        return Turn(message, Conversation(), "en", self.desk, self.services, recorder, LlmClient(Models(), recorder, 1))

    async def run(self, tool, turn=None, *, key=None, fresh=False, **arguments):
        return await run_tool(turn or self.turn(), self.desk.tools[tool], arguments, key=key, fresh=fresh)


@asynccontextmanager
async def opened(folder):
    """One life of a process. Several may be open on one folder."""
    desk = read_desk(folder)
    async with open_database(folder) as database:
        store = Store(database)
        async with open_tool_services(desk, store) as back_office:
            yield Office(desk, store, back_office)


def dedented(files):
    return {name: textwrap.dedent(text).lstrip("\n") for name, text in files.items()}


def demo_shop(folder):
    return Path(shutil.copytree(DEMO, folder / "shop", ignore=shutil.ignore_patterns("data", ".env")))


@dataclass
class BackEnd:
    """Gives the answers in `script` in turn, then `usual`. An answer is a status and a body, or a handler."""

    url: str = ""
    usual: object = (200, {"ok": True})
    script: list = field(default_factory=list)
    requests: list = field(default_factory=list)
    bodies: list = field(default_factory=list)
    arrived: asyncio.Event = field(default_factory=asyncio.Event)

    async def handle(self, request):
        self.bodies.append(
            await request.json() if request.can_read_body and "multipart" not in request.content_type else None
        )
        self.requests.append(request)
        self.arrived.set()
        answer = self.script.pop(0) if self.script else self.usual
        answer = await answer(request) if callable(answer) else answer
        return web.json_response(answer[1], status=answer[0]) if isinstance(answer, tuple) else answer


async def hang(_):
    await asyncio.Event().wait()


@asynccontextmanager
async def back_end():
    scripted = BackEnd()
    async with RawTestServer(scripted.handle) as server:
        scripted.url, scripted.close = str(server.make_url("")), server.close
        yield scripted


@asynccontextmanager
async def desk_with(folder, files):
    """A desk whose tools find a scripted back end at `env.API`."""
    async with back_end() as api:
        write(folder, dedented(files) | {".env": f"API={api.url}\n{files.get('.env', '')}"})
        async with opened(folder) as harness:
            yield harness, api
