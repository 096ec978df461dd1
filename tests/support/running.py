"""A desk that runs as `serve` runs it, watching its files and the roll-out, but looks far more often."""

from contextlib import asynccontextmanager

from adapters.terminal import TerminalChannel
from bots.wiring.engine import open_engine
from core.desk.desk import read_desk
from core.handoff.staff_actions import Actor
from ops.versions.control import VersionControl
from tests.support.demo import Chat, write
from tests.support.waiting import until

LEAD = Actor(id="console:mei", name="mei")


def greeter(folder, greeting="one"):
    """A desk with no documents or encoder, whose greeting tells its version."""
    settings = "languages: [en]\nencoder: {model: none}\nlimits: {messages_per_minute: 10000}\n"
    return write(folder, {"desk.yaml": settings, "wording/own.yaml": f"greeting: {greeting}\n"})


class Running(Chat):
    def __init__(self, engine):
        self.engine, self.store, self.services = engine, engine.store, engine.services
        self.dispatcher, self.delivered = engine.dispatcher, []
        self.channel = TerminalChannel(engine.services.clock, self.delivered.append, lambda _: None)
        self.dispatcher.attach(self.channel)
        self.control = VersionControl(engine.store, engine.desk().folder, engine.services.clock)

    async def greeting(self, user="ann"):
        return (await self.say("hello", user)).text

    async def until_it_says(self, greeting, user="ann"):
        async def says_it():
            return await self.greeting(user) == greeting

        await until(says_it)


@asynccontextmanager
async def running(folder):
    async with open_engine(read_desk(folder), look_every=0.02) as engine:
        yield Running(engine)
