"""Builds a `Desk` snapshot from a desk's files."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.store.store import Store
from bots.wiring.encoder import desk_encoder
from bots.wiring.knowledge import build_knowledge
from bots.wiring.routing import build_choosers, build_router
from bots.wiring.services import open_services
from core.answers.knowledge import Knowledge
from core.answers.lexicon import lexicon_of
from core.context import Services
from core.desk.desk import Desk, DeskFiles
from core.encoding import Encoder


async def build_desk(files: DeskFiles, encoder: Encoder | None, knowledge: Knowledge) -> Desk:
    router, choosers = await build_router(files, encoder), await build_choosers(files, encoder)
    desk = Desk(**vars(files), router=router, knowledge=knowledge, encoder=encoder, choosers=choosers)
    await asyncio.to_thread(lexicon_of, desk)  # The lexicon is built now, so that no customer waits for it.
    return desk


@asynccontextmanager
async def open_rehearsal(files: DeskFiles) -> AsyncIterator[tuple[Desk, Services, Store]]:
    """Opens the desk as its files are now, whichever version is live. Its own back ends start with no data."""
    with TemporaryDirectory(prefix="frontdesk-") as scratch:
        async with open_services(files, Path(scratch)) as (store, services):
            encoder = await asyncio.to_thread(desk_encoder, files)
            knowledge = await build_knowledge(files, encoder, store.database)
            yield await build_desk(files, encoder, knowledge), services, store
