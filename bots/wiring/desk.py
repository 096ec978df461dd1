"""Builds a desk that can answer from its files: its knowledge base, its router and its classifiers."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.encoder.loader import desk_encoder
from adapters.encoder.reranker import local_reranker
from adapters.environment import environment
from adapters.rerank import RerankEndpoint
from adapters.sandbox import ProcessSandbox
from adapters.store.db.database import Database
from adapters.store.repositories.alerts import AlertStore
from adapters.store.repositories.embeddings import Embeddings
from adapters.store.repositories.sources import StoredSources
from adapters.store.store import Store
from adapters.web_fetcher import WebFetcher
from bots.wiring.routing import build_built_in_classifiers, build_choosers, build_router
from bots.wiring.services import open_services
from core.answers.lexicon import lexicon_of
from core.base.clock import system_clock
from core.base.encoder import Encoder
from core.desk.desk import Desk, DeskFiles
from core.desk.knowledge import Knowledge
from core.state.turn import Services
from knowledge.indexer import Indexer
from knowledge.library import Library
from knowledge.loaders.reader import SourceReader
from knowledge.ports import Reranker
from knowledge.sources import SyncResult


@asynccontextmanager
async def open_library(files: DeskFiles, encoder: Encoder | None, database: Database) -> AsyncIterator[Library]:
    """Opens the desk's library, which is empty until its first sync."""
    settings, alerts = files.settings.knowledge, AlertStore(database)
    async with AsyncExitStack() as stack:
        reranker: Reranker | None = local_reranker(files)
        if (rerank := settings.rerank) and rerank.url:
            endpoint = RerankEndpoint(rerank, environment(files.folder).get(rerank.key_variable))
            reranker = await stack.enter_async_context(aclosing(endpoint))
        sandbox = await stack.enter_async_context(ProcessSandbox(megabytes=settings.parse_megabytes))
        library = Library(
            SourceReader(settings, sandbox, system_clock, files.settings.languages),
            await stack.enter_async_context(aclosing(WebFetcher(settings))),
            Indexer(files, encoder, Embeddings(database), reranker),
            StoredSources(database),
            lambda alert: alerts.report(alert, system_clock()),
        )
        yield await stack.enter_async_context(aclosing(library))


async def build_knowledge(files: DeskFiles, encoder: Encoder | None, database: Database) -> Knowledge:
    """Returns the desk's current knowledge base, after indexing whatever is missing from it."""
    async with open_library(files, encoder, database) as library:
        await library.sync(thorough=False)
        return library.current


async def sync_once(files: DeskFiles, database: Database) -> list[SyncResult]:
    """Syncs the knowledge base from a process that isn't serving. Serving processes pick up the result."""
    async with open_library(files, desk_encoder(files, lazily=True), database) as library:
        return await library.sync()


async def build_desk(files: DeskFiles, knowledge: Knowledge, encoder: Encoder | None) -> Desk:
    router, choosers = await build_router(files, encoder), await build_choosers(files, encoder)
    classifiers = await build_built_in_classifiers(encoder)
    desk = Desk(
        **vars(files), router=router, knowledge=knowledge, encoder=encoder, choosers=choosers, classifiers=classifiers
    )
    await asyncio.to_thread(lexicon_of, desk)  # The lexicon is built now, so that no customer waits for it.
    return desk


@asynccontextmanager
async def open_test_desk(files: DeskFiles) -> AsyncIterator[tuple[Desk, Services, Store]]:
    """Opens the desk as its files are now, whichever version is live. Its own back ends start with no data."""
    with TemporaryDirectory(prefix="frontdesk-") as scratch:
        async with open_services(files, Path(scratch)) as (store, services):
            encoder = await asyncio.to_thread(desk_encoder, files)
            knowledge = await build_knowledge(files, encoder, store.database)
            yield await build_desk(files, knowledge, encoder), services, store
