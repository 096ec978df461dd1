"""The web chat on loopback over a real database, with the test in the desk's seat."""

import asyncio
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from adapters.channel import Attempt
from adapters.store.connection import open_database
from adapters.store.queries.transcripts import Transcripts
from adapters.store.store import Store
from adapters.webchat.channel import WebChannel
from core.base.clock import system_clock
from core.base.ids import new_id
from core.base.messages import Outbound
from core.desk.desk import read_desk


class WebChat:
    def __init__(self, folder, database, clock):
        desk = read_desk(folder)
        self.store, self.accepted = Store(database), asyncio.Queue()
        self.channel = WebChannel(lambda: desk, self, Transcripts(database), self.store.files, clock)
        self.url = ""

    async def accept(self, messages):
        await self.store.inbox.accept(messages)
        for message in messages:
            self.accepted.put_nowait(message)

    async def heard(self):
        return await asyncio.wait_for(self.accepted.get(), 20)

    async def answer(self, message, text, *, from_elsewhere=False, **fields):
        """Commits a reply as a turn would. One `from_elsewhere` is never sent through this process's channel."""
        reply, trace_id, store = Outbound(address=message.address, text=text, **fields), new_id(), self.store

        def commit(session):
            connection = session.connection()
            store.inbox.mark_handled(connection, store.inbox.waiting_in(connection, message.conversation, 99), trace_id)
            store.outbox.add(connection, [reply], "reply", trace_id, system_clock())

        await store.database.write(commit)
        if not from_elsewhere:
            await self.channel.send(message.address, self.channel.render(reply)[0], Attempt(trace_id))


@asynccontextmanager
async def web_chat(folder, clock=system_clock):
    async with open_database(folder) as database:
        chat, app = WebChat(folder, database, clock), web.Application()
        app.add_routes(chat.channel.routes())
        async with TestServer(app) as server:
            chat.url = str(server.make_url("/"))
            yield chat
