"""Checks that the desk's scopes name something in its documents, and that its reranker works."""

import asyncio
from collections.abc import Mapping
from contextlib import aclosing

from adapters.encoder.reranker import local_reranker
from adapters.sandbox import ProcessSandbox
from adapters.store.connection import open_database_at, sqlite_file
from adapters.store.repositories.sources import StoredSources
from core.base.clock import system_clock
from core.desk.desk import DeskFiles
from knowledge.loaders.files import load_files
from knowledge.loaders.reader import SourceReader
from knowledge.ports import RerankFailed
from knowledge.scope import Contents
from knowledge.sources import Source
from ops.doctor.findings import Findings, fail, off, ok, warn

_DOWNLOAD_SECONDS = 5
"""How long to wait for a download to fail."""
_QUESTION, _PASSAGES = "When do you open?", ["We open at nine."]


async def check_scopes(files: DeskFiles, variables: Mapping[str, str]) -> Findings:
    """Reads the files as they are now, and the web pages as they were last synced."""
    if not files.scopes:
        yield off("No intent or agent has a scope")
        return
    known: dict[str, Source] = {}
    if (url := variables.get("FRONTDESK_DATABASE_URL")) or sqlite_file(files.folder).exists():
        async with open_database_at(url or sqlite_file(files.folder)) as database:
            known = {source.name: source for source in await StoredSources(database).load()}
    async with ProcessSandbox() as sandbox:
        reader = SourceReader(files.settings.knowledge, sandbox, system_clock)
        found = await load_files(files.folder / "docs", known, reader, retry=False)
    found += [source for name, source in known.items() if "://" in name]
    passages = [passage for source in found if isinstance(source, Source) for passage in source.passages]
    empty = Contents(passages, files.fold).empty(files.scopes)
    for scope in empty:
        yield warn(str(scope), "Correct the scope, or put back the file or heading that it names.")
    if not empty:
        yield ok("Every scope names something in the documents")


async def check_reranker(files: DeskFiles, variables: Mapping[str, str]) -> Findings:
    settings = files.settings.knowledge.rerank
    if settings and settings.url:
        from adapters.rerank import RerankEndpoint

        async with aclosing(RerankEndpoint(settings, variables.get(settings.key_variable))) as endpoint:
            try:
                await endpoint.score(_QUESTION, _PASSAGES)
            except RerankFailed as failure:
                yield fail(f"It can't be used: {failure}", f"Check `knowledge.rerank` and {settings.key_variable}.")
            else:
                yield ok(f"The endpoint at {settings.url.host} answers")
    elif not (local := local_reranker(files)):
        yield off("Search goes without one, so more questions get a choice of sections")
    elif local.ready:
        try:
            await local.score(_QUESTION, _PASSAGES)
        except RerankFailed as failure:
            yield fail(f"It can't be used: {failure}", "Delete that folder, and it will be downloaded again.")
        else:
            yield ok(f"{local.model} works")
    else:
        await asyncio.to_thread(local.wait, _DOWNLOAD_SECONDS)
        if local.problem:
            yield warn(f"It can't be had: {local.problem}", "Check the network and `knowledge.rerank.model`.")
        else:
            yield ok(f"{local.model} is being downloaded in the background")
