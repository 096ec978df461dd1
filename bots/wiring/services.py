from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from adapters.store.records import StoredRecords
from adapters.store.store import Store
from bots.wiring.models import open_models
from bots.wiring.platforms import staff_chats
from bots.wiring.store import open_database
from bots.wiring.tools import open_back_office
from core.clock import system_clock
from core.context import Services
from core.desk.desk import DeskFiles
from core.tracing.recorder import tracer_provider


@asynccontextmanager
async def open_services(files: DeskFiles, back_end_data: Path | None = None) -> AsyncIterator[tuple[Store, Services]]:
    """Opens the store, the models and the tools, none of which needs an encoder or an index."""
    async with open_database(files.folder) as database:
        store = Store(database)
        async with (
            open_models(files, books=store.spending) as models,
            open_back_office(files, store, back_end_data) as office,
        ):
            yield (
                store,
                Services(
                    system_clock, models, StoredRecords(store), tracer_provider(), office, staff_chats(files.folder)
                ),
            )
