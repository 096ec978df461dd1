"""A desk with everything it needs to answer."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace

from adapters.dispatch.dispatcher import Dispatcher
from adapters.store.store import Store
from bots.wiring.encoder import desk_encoder
from bots.wiring.knowledge import open_library
from bots.wiring.routing import build_choosers, build_router
from bots.wiring.services import open_services
from core.context import Services
from core.desk.desk import Desk, DeskFiles
from core.turn import take_turn
from knowledge.library import Library


@dataclass(frozen=True)
class Engine:
    store: Store
    desk: Callable[[], Desk]
    """The snapshot that a turn beginning now should use."""
    services: Services
    dispatcher: Dispatcher
    library: Library

    def empty_caches(self) -> None:
        self.desk().router.forget()


@asynccontextmanager
async def open_engine(files: DeskFiles) -> AsyncIterator[Engine]:
    async with open_services(files) as (store, services), AsyncExitStack() as stack:
        encoder = await asyncio.to_thread(desk_encoder, files)
        router = await build_router(files, encoder)
        library = await stack.enter_async_context(open_library(files, encoder, store.database))
        await library.sync(thorough=False)
        await stack.enter_async_context(library.following())
        choosers = await build_choosers(files, encoder)
        snapshot = Desk(**vars(files), router=router, knowledge=library.current, encoder=encoder, choosers=choosers)

        def desk() -> Desk:
            nonlocal snapshot
            if snapshot.knowledge is not library.current:
                snapshot = replace(snapshot, knowledge=library.current)
            return snapshot

        dispatcher = Dispatcher(store, desk, services, take_turn)
        try:
            yield Engine(store, desk, services, dispatcher, library)
        finally:
            await dispatcher.close(grace_seconds=0)
