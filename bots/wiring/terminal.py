"""Lets `frontdesk chat` talk to an engine in the same process."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from adapters.terminal import TerminalChannel
from bots.wiring.engine import Engine, open_engine
from core.base.messages import Outbound
from core.desk.desk import DeskFiles
from core.tracing.trace import Trace


class Terminal:
    """A chat session. It handles only its own users' conversations, so `serve` can run on the same desk."""

    def __init__(self, engine: Engine, channel: TerminalChannel) -> None:
        self._engine, self._channel = engine, channel
        self._met: set[str] = set()
        engine.dispatcher.start_sweep(self._met)

    async def say(self, user: str, *, text: str = "", press: str | None = None) -> tuple[Trace, list[Outbound]]:
        """Returns the message's turn and its replies, once they are delivered."""
        store, dispatcher = self._engine.store, self._engine.dispatcher
        message = self._channel.inbound(user, text=text, press=press)
        if user not in self._met:
            self._met.add(user)
            dispatcher.resume_conversation(message)
            await dispatcher.until_idle()
        await dispatcher.accept([message])
        await dispatcher.until_idle()
        trace = await store.turns.answering(message)
        return trace, await self._engine.services.records.replies(trace.trace_id)


@asynccontextmanager
async def open_terminal(
    files: DeskFiles,
    show: Callable[[Outbound], None] = lambda _: None,
    show_status: Callable[[str], None] = lambda _: None,
) -> AsyncIterator[Terminal]:
    async with open_engine(files) as engine:
        channel = TerminalChannel(engine.services.clock, show, show_status)
        engine.dispatcher.attach(channel)
        yield Terminal(engine, channel)
