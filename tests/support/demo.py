"""Talks to a desk in this process, through the real store, dispatcher and back end.

async with talking_to_demo(tmp_path) as chat:
    said = await chat.say("Where is 202600000101? Phone ends 1357")
"""

import asyncio
import shutil
import tempfile
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path

from filelock import FileLock

import bots
from adapters.dispatch.dispatcher import Dispatcher
from adapters.store.connection import open_database_at, sqlite_file
from adapters.store.store import Store
from adapters.terminal import TerminalChannel
from bots.wiring.engine import open_engine
from bots.wiring.services import open_services
from core.base.clock import system_clock
from core.base.messages import Outbound
from core.desk.desk import Desk, read_desk
from core.state.turn import Services
from core.tracing.trace import Trace
from core.turn.pipeline import take_turn

DEMO = Path(bots.__file__).parent / "desks" / "demo"
# Classifiers are stored by their content, so what an earlier run trained is either right or not used.
_TRAINED = Path(tempfile.gettempdir()) / "frontdesk-tests-trained"
_LOCK = FileLock(_TRAINED.with_suffix(".copying"))
_CLASSIFIERS = ("routing", "choices")
_snapshots, _empty_databases = [], []


class Clock:
    """The real time, plus whatever a test skips."""

    skipped = timedelta()

    def __call__(self):
        return system_clock() + self.skipped

    def skip(self, **duration):
        self.skipped += timedelta(**duration)


@dataclass
class Said:
    trace: Trace
    replies: list[Outbound]

    @property
    def outcome(self):
        return self.trace.outcome

    @property
    def text(self):
        return "\n".join(reply.text for reply in self.replies)

    @property
    def buttons(self):
        return [button for reply in self.replies for button in reply.buttons]

    def steps(self, name):
        return [step for step in self.trace.steps if step.name == name]

    def __repr__(self):
        return f"{self.outcome}: {self.text}"


@dataclass
class Chat:
    desk: Desk
    """Assign another to stand for an edit of the desk's files."""
    store: Store
    services: Services
    clock: Clock

    def __post_init__(self):
        self.dispatcher = Dispatcher(self.store, lambda: self.desk, self.services, take_turn)
        self.delivered = []
        self.channel = TerminalChannel(self.clock, self.delivered.append, lambda _: None)
        self.dispatcher.attach(self.channel)

    async def say(self, text, user="ann", **fields):
        return await self.send(self.channel.inbound(user, text=text).model_copy(update=fields))

    async def press(self, button, user="ann"):
        return await self.send(self.channel.inbound(user, press=button.id))

    async def send(self, message):
        await self.dispatcher.accept([message])
        await self.dispatcher.until_idle()
        trace = await self.store.turns.answering(message)
        return Said(trace, await self.services.records.replies(trace.trace_id))


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


async def snapshot_of(folder):
    async with open_engine(read_desk(folder)) as engine:
        return engine.desk()


async def demo_snapshot():
    if not _snapshots:
        with tempfile.TemporaryDirectory() as scratch:
            folder = _copy(Path(scratch))
            _snapshots.append(await snapshot_of(folder))
            with _LOCK:
                for name in _CLASSIFIERS:
                    shutil.rmtree(_TRAINED / name, ignore_errors=True)
                    shutil.copytree(folder / "data" / name, _TRAINED / name)
    return _snapshots[0]


async def copy_of_demo(folder):
    """The demo desk with its classifiers trained, for a command to run on."""
    await demo_snapshot()
    return _copy(folder)


def _copy(folder):
    shutil.copytree(DEMO, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("data", "__pycache__"))
    with _LOCK:
        if _TRAINED.exists():
            shutil.copytree(_TRAINED, folder / "data", dirs_exist_ok=True)
    return folder


async def _with_empty_tables(file):
    """The migrations run once, and each new desk starts from a copy of what they made."""
    if not _empty_databases:
        with tempfile.TemporaryDirectory() as scratch:
            async with open_database_at(made := Path(scratch, "empty.db")):
                pass
            _empty_databases.append(await asyncio.to_thread(made.read_bytes))
    if not file.exists():
        write(file.parent, {file.name: _empty_databases[0]})


@asynccontextmanager
async def talking(folder, desk=None):
    """To the desk in `folder`. A model is set as a user would, by the environment or the folder's `.env`."""
    desk, clock = desk or await snapshot_of(folder), Clock()
    await _with_empty_tables(sqlite_file(desk.folder))
    async with open_services(desk) as (store, services):
        chat = Chat(desk, store, replace(services, clock=clock), clock)
        try:
            yield chat
        finally:
            await chat.dispatcher.close(grace_seconds=0)


@asynccontextmanager
async def talking_to_demo(folder):
    """To a new demo shop that keeps its data in `folder`. The desk is loaded once for all tests."""
    desk = replace(await demo_snapshot(), folder=folder)
    shutil.copytree(DEMO / "backend", folder / "backend", dirs_exist_ok=True)
    desk.router.forget()
    async with talking(folder, desk) as chat:
        yield chat
