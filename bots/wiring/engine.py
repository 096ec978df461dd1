"""A desk with everything it needs to answer."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from adapters.dispatch.dispatcher import Dispatcher
from adapters.store.store import Store
from bots.wiring.encoder import desk_encoder
from bots.wiring.knowledge import build_knowledge
from bots.wiring.routing import build_router
from bots.wiring.services import open_services
from core.context import Services
from core.desk.desk import Desk, DeskFiles
from core.turn import take_turn


@dataclass(frozen=True)
class Engine:
    store: Store
    desk: Callable[[], Desk]
    """The snapshot that a turn beginning now should use."""
    services: Services
    dispatcher: Dispatcher

    def empty_caches(self) -> None:
        self.desk().router.forget()


@asynccontextmanager
async def open_engine(files: DeskFiles) -> AsyncIterator[Engine]:
    async with open_services(files) as (store, services):
        encoder = await asyncio.to_thread(desk_encoder, files)
        router = await build_router(files, encoder)
        knowledge = await build_knowledge(files, encoder, store.database)
        snapshot = Desk(**vars(files), router=router, knowledge=knowledge)

        def desk() -> Desk:
            return snapshot

        dispatcher = Dispatcher(store, desk, services, take_turn)
        try:
            yield Engine(store, desk, services, dispatcher)
        finally:
            await dispatcher.close(grace_seconds=0)
