"""Builds a desk's knowledge base."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from adapters.fetching import WebFetcher
from adapters.rerank import RerankEndpoint
from adapters.sandbox import Sandbox
from adapters.store.alerts import AlertStore
from adapters.store.database import Database
from adapters.store.embeddings import Embeddings
from adapters.store.sources import SourceStore
from bots.wiring.encoder import desk_encoder
from bots.wiring.environment import environment
from core.answers.knowledge import Knowledge
from core.clock import system_clock
from core.desk.desk import DeskFiles
from core.encoding import Encoder
from knowledge.gathering.reader import Reader
from knowledge.indexer import Indexer
from knowledge.library import Library
from knowledge.sources import Result


@asynccontextmanager
async def open_library(files: DeskFiles, encoder: Encoder | None, database: Database) -> AsyncIterator[Library]:
    """Opens the desk's library, which is empty until its first sync."""
    settings, alerts = files.settings.knowledge, AlertStore(database)
    async with AsyncExitStack() as stack:
        reranker = None
        if rerank := settings.rerank:
            reranker = RerankEndpoint(rerank, environment(files.folder).get(rerank.key_variable))
            await stack.enter_async_context(aclosing(reranker))
        yield Library(
            Reader(settings, await stack.enter_async_context(Sandbox()), system_clock),
            await stack.enter_async_context(aclosing(WebFetcher(settings))),
            Indexer(files, encoder, Embeddings(database), reranker),
            SourceStore(database),
            lambda alert: alerts.report(alert, system_clock()),
        )


async def build_knowledge(files: DeskFiles, encoder: Encoder | None, database: Database) -> Knowledge:
    """Returns the desk's current knowledge base, after indexing whatever is missing from it."""
    async with open_library(files, encoder, database) as library:
        await library.sync(thorough=False)
        return library.current


async def sync_once(files: DeskFiles, database: Database) -> list[Result]:
    """Syncs the knowledge base from a process that isn't serving. Serving processes pick up the result."""
    async with open_library(files, desk_encoder(files, lazily=True), database) as library:
        return await library.sync()
