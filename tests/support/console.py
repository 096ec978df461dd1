"""The console on loopback, over a real engine, and a client that behaves as a browser does."""

import html
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta

from aiohttp import FormData, web
from aiohttp.test_utils import TestClient, TestServer

from adapters.terminal import TerminalChannel
from bots.wiring.engine import open_engine
from core.desk.desk import read_desk
from ops.console.renderer import Renderer
from ops.console.site import Console
from ops.console.visit import AppState
from ops.explanation.vocabulary import Vocabulary
from tests.support.demo import Clock

_RENDERER = Renderer()


@dataclass
class Shown:
    status: int
    path: str
    html: str
    headers: dict

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())


class Staff:
    def __init__(self, client, backstage):
        self.client, self.backstage, self.token = client, backstage, ""
        self.store, self.gate, self.clock = backstage.store, backstage.gate, backstage.clock
        self._terminal = TerminalChannel(self.clock, lambda _: None, lambda _: None)
        backstage.dispatcher.attach(self._terminal)

    async def get(self, path, headers=None, **query):
        return await self._shown(await self.client.get(f"/console{path}", params=query, headers=headers))

    async def post(self, path, files=None, headers=None, **fields):
        """With the form token of the last page shown."""
        form = FormData({"token": self.token} | fields, quote_fields=False)
        for name, content in (files or {}).items():
            form.add_field("files", content, filename=name)
        return await self._shown(await self.client.post(f"/console{path}", data=form, headers=headers))

    async def secret(self, kind, name="mei", role="admin"):
        await self.gate.accounts.add(name, None, self.clock(), role)
        return await self.gate.issue(kind, name, timedelta(hours=1))

    async def sign_in(self, name="mei", role="admin"):
        link = await self.secret("link", name, role)
        await self.get("/sign-in", link=link)
        return await self.post("/sign-in", link=link)

    async def api(self, path, **query):
        headers = {"Authorization": f"Bearer {await self.secret('token', 'script')}"}
        response = await self.client.get(f"/api{path}", params=query, headers=headers)
        return response.status, await response.json()

    async def writer(self, name="shop"):
        """The headers of a token that may write."""
        await self.gate.accounts.add(name, None, self.clock(), "agent")
        return {"Authorization": f"Bearer {await self.gate.issue('token', name, timedelta(hours=1), may_write=True)}"}

    async def customer_says(self, text, user="ann"):
        message = self._terminal.inbound(user, text=text)
        await self.backstage.dispatcher.accept([message])
        await self.backstage.dispatcher.until_idle()
        return await self.store.turns.answering(message)

    async def audited(self):
        return [(row.actor, row.action, row.subject) for row in reversed(await self.store.audit.latest())]

    async def _shown(self, response):
        page = (await response.read()).decode(errors="replace")
        if token := re.search(r'name="token" value="(\w+)"', page):
            self.token = token[1]
        return Shown(response.status, response.url.path_qs, page, response.headers)


@asynccontextmanager
async def console(folder):
    async with open_engine(read_desk(folder)) as engine:
        backstage = AppState(engine.store, engine.desk, engine.dispatcher, engine.library, Clock(), engine.broken_edit)
        application = web.Application()
        application.add_routes(Console(backstage).routes())
        async with TestClient(TestServer(application)) as client:
            yield Staff(client, backstage)


def vocabulary(desk, language="en"):
    return Vocabulary(desk, language, lambda key, /, **values: _RENDERER.text(key, language, **values))
