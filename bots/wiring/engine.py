"""A desk with everything it needs to answer."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from adapters.dispatch.dispatcher import Dispatcher
from adapters.dispatch.worker import TakeTurn, VersionFor
from adapters.encoder.loader import desk_encoder
from adapters.encoder.reranker import local_reranker
from adapters.store.connection import open_database
from adapters.store.store import Store
from bots.wiring.desk import build_desk, open_library
from bots.wiring.services import open_services
from core.base.clock import system_clock
from core.desk.desk import Desk, DeskFiles
from core.state.turn import Services
from core.turn.pipeline import take_turn
from knowledge.library import Library
from ops.monitoring.telemetry import exporting_spans
from ops.versions.control import VersionControl
from ops.versions.live import LiveDesks, VersionLoader

Dispatch = Callable[[Store, Callable[[], Desk], Services, TakeTurn, VersionFor], Dispatcher]


@dataclass(frozen=True)
class Engine:
    store: Store
    desk: Callable[[], Desk]
    """Returns the snapshot of the live version."""
    services: Services
    dispatcher: Dispatcher
    library: Library
    loaded: Callable[[], list[Desk]]
    broken_edit: Callable[[], str]

    def empty_caches(self) -> None:
        for desk in self.loaded():
            desk.router.forget()


@asynccontextmanager
async def open_engine(
    files: DeskFiles,
    look_every: float = 1,
    meanwhile: Callable[[], None] = lambda: None,
    dispatch: Dispatch = Dispatcher,
    *,
    to_serve: bool = False,
) -> AsyncIterator[Engine]:
    """Starts the engine, which checks for edits and roll-out changes every `look_every` seconds.

    `meanwhile` is called while another thread loads the encoder. With `to_serve`, sources that an earlier release read
    are read again in the background.
    """
    async with open_database(files.folder) as database:
        files = await VersionControl(Store(database), files.folder, system_clock).files_to_start_with(files)
    async with open_services(files) as (store, services), AsyncExitStack() as stack:
        reading = asyncio.get_running_loop().run_in_executor(None, desk_encoder, files)
        local_reranker(files)  # On a first start, its download runs beside the encoder's.
        meanwhile()
        exporters = await stack.enter_async_context(exporting_spans(files.folder))
        encoder = await reading
        library = await stack.enter_async_context(open_library(files, encoder, store.database))
        await (library.open_to_serve() if to_serve else library.sync(thorough=False))
        await stack.enter_async_context(library.following())
        loader = VersionLoader(
            files, services.models, partial(build_desk, encoder=encoder), library, store.spending, stack
        )
        live = LiveDesks(await loader.load(files), loader, VersionControl(store, files.folder, services.clock), library)
        await stack.enter_async_context(live.following(look_every))
        dispatcher = dispatch(store, live.desk, services, take_turn, partial(live.version_for, services))
        dispatcher.turn_observers.extend(exporters)
        try:
            yield Engine(store, live.desk, services, dispatcher, library, live.desks, live.broken_edit)
        finally:
            await dispatcher.close(grace_seconds=0)
