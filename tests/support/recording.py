from contextlib import asynccontextmanager

from adapters.dispatch.dispatcher import Dispatcher
from core.recorded_turn import take_recorded_turn
from tests.support.demo import talking_to_demo


@asynccontextmanager
async def recorded_demo(folder):
    """The demo, with each turn recorded as a running desk records it."""
    async with talking_to_demo(folder) as chat:
        await chat.dispatcher.close(grace_seconds=0)
        chat.dispatcher = Dispatcher(chat.store, lambda: chat.desk, chat.services, take_recorded_turn)
        chat.dispatcher.attach(chat.channel)
        yield chat
