"""A real store and dispatcher, between a channel and a turn that a test can script."""

import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from adapters.channel import Attempt
from adapters.dispatch.dispatcher import Dispatcher
from adapters.store.store import Store
from bots.wiring.services import open_services
from core.base.clock import system_clock
from core.base.ids import new_id
from core.base.messages import Address, Inbound, Outbound
from core.desk.desk import read_desk
from core.llm.model import Models
from core.state.turn import Services
from core.tracing.trace import Trace
from core.turn.result import TurnResult


def message(text, chat="1", channel="test", **fields):
    defaults = {
        "key": new_id(),
        "address": Address(channel=channel, chat=chat),
        "user": f"{channel}:{chat}",
        "received_at": system_clock(),
    }
    return Inbound(text=text, **defaults | fields)


def trace_of(asked, trace_id="abcdefghjk", **fields):
    defaults = {"reply": f"re: {asked.text}", "intent": None, "outcome": "answered", "steps": ()}
    return Trace(
        trace_id=trace_id,
        conversation=asked.conversation,
        user=asked.user,
        at=asked.received_at,
        input=asked.text,
        language="en",
        ms=1,
        desk_version="test",
        **defaults | fields,
    )


async def echo(asked, conversation, desk, services, trace_id):
    trace = trace_of(asked, trace_id)
    return TurnResult(trace, conversation, (Outbound(address=asked.address, text=trace.reply),))


@dataclass
class Try:
    chat: str
    text: str
    attempt: Attempt
    at: float


class ScriptedChannel:
    """Splits a text at `|`. For each chat, `faults` lists what its next sends raise; None lets one through."""

    name = "test"

    def __init__(self, rate_limits=lambda address: ()):
        self.rate_limits = rate_limits
        self.tries, self.sent, self.typing = [], [], []
        self.faults = defaultdict(list)
        self.gate = asyncio.Event()
        self.gate.set()

    def render(self, outbound):
        return [{"text": text} for text in outbound.text.split("|")]

    async def send(self, address, part, attempt):
        self.tries.append(made := Try(address.chat, part["text"], attempt, asyncio.get_running_loop().time()))
        await self.gate.wait()
        if self.faults[address.chat] and (fault := self.faults[address.chat].pop(0)):
            raise fault
        self.sent.append(made)
        return str(len(self.sent))

    async def show_typing(self, address, status):
        self.typing.append(status)

    def texts(self, chat="1"):
        return [made.text for made in self.sent if made.chat == chat]


@dataclass
class Rig:
    store: Store
    services: Services
    dispatcher: Dispatcher
    channel: ScriptedChannel

    async def answer(self, *messages):
        await self.dispatcher.accept(messages)
        await self.dispatcher.until_idle()


@asynccontextmanager
async def running(folder, turn=echo, channel=None, *, clock=system_clock, models=None, dispatch=Dispatcher):
    """One life of a process. Leaving the block cuts it short, as a crash would."""
    desk, channel = read_desk(folder), channel or ScriptedChannel()
    async with open_services(desk) as (store, opened):
        services = replace(opened, clock=clock, models=models or Models())
        dispatcher = dispatch(store, lambda: desk, services, turn)
        dispatcher.attach(channel)
        await dispatcher.resume()
        try:
            yield Rig(store, services, dispatcher, channel)
        finally:
            await dispatcher.close(grace_seconds=0)
