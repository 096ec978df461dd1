"""A desk with everything it needs to answer."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from adapters.dispatch.dispatcher import Dispatcher
from adapters.dispatch.worker import TakeTurn
from adapters.store.store import Store
from bots.wiring.encoder import desk_encoder
from bots.wiring.knowledge import open_library
from bots.wiring.live import LiveDesks
from bots.wiring.loading import Loader
from bots.wiring.services import open_services
from bots.wiring.telemetry import exporting_spans
from bots.wiring.watching import WatchedTurns, Watcher
from core.context import Services
from core.desk.desk import Desk, DeskFiles
from knowledge.library import Library
from ops.versions.control import Control

Dispatch = Callable[[Store, Callable[[], Desk], Services, TakeTurn], Dispatcher]


@dataclass(frozen=True)
class Engine:
    store: Store
    desk: Callable[[], Desk]
    """Returns the snapshot of the live version."""
    services: Services
    dispatcher: Dispatcher
    library: Library
    loaded: Callable[[], list[Desk]]
    watch: Callable[[Watcher], None]

    def empty_caches(self) -> None:
        for desk in self.loaded():
            desk.router.forget()


@asynccontextmanager
async def open_engine(
    files: DeskFiles,
    look_every: float = 1,
    meanwhile: Callable[[], None] = lambda: None,
    dispatch: Dispatch = Dispatcher,
) -> AsyncIterator[Engine]:
    """Starts the engine, which checks for edits and roll-out changes every `look_every` seconds.

    `meanwhile` is called while another thread loads the encoder.
    """
    async with open_services(files) as (store, services), AsyncExitStack() as stack:
        reading = asyncio.get_running_loop().run_in_executor(None, desk_encoder, files)
        meanwhile()
        await stack.enter_async_context(exporting_spans(services.tracing, files.folder))
        encoder = await reading
        library = await stack.enter_async_context(open_library(files, encoder, store.database))
        await library.sync(thorough=False)
        await stack.enter_async_context(library.following())
        loader = Loader(files, services.models, encoder, library, store.spending, stack)
        live = LiveDesks(await loader.load(files), loader, Control(store, files.folder, services.clock), library)
        await stack.enter_async_context(live.following(look_every))
        turns = WatchedTurns(live.take_turn)
        dispatcher = dispatch(store, live.desk, services, turns.take_turn)
        try:
            yield Engine(store, live.desk, services, dispatcher, library, live.desks, turns.watchers.append)
        finally:
            await dispatcher.close(grace_seconds=0)
