"""Loads versions of a desk while the current version keeps answering."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from bots.wiring.environment import environment
from bots.wiring.models import open_models
from bots.wiring.snapshots import build_desk
from bots.wiring.tools import check_variables
from core.desk.desk import Desk, DeskFiles, read_desk
from core.encoding import Encoder
from core.errors import Mistake
from core.models.meter import Books
from core.models.model import Models
from knowledge.library import Library

_FIXED_AT_START = ("encoder", "knowledge", "services", "web_chat")


@dataclass
class Loaded:
    desk: Desk
    models: Models


class Loader:
    def __init__(
        self,
        first: DeskFiles,
        models: Models,
        encoder: Encoder | None,
        library: Library,
        books: Books,
        stack: AsyncExitStack,
    ) -> None:
        self._first, self._encoder, self._library, self._stack = first, encoder, library, stack
        self._books, self._variables = books, environment(first.folder)
        self._models = {repr(first.settings.models): models}

    async def read(self, source: Path | None = None) -> DeskFiles:
        files = await asyncio.to_thread(read_desk, self._first.folder, source)
        try:
            check_variables(replace(files, settings=self._first.settings), self._variables)
        except Mistake as mistake:
            mistake.fix += " Then restart the desk, which reads .env only as it starts."
            raise
        return files

    async def load(self, files: DeskFiles) -> Loaded:
        """Builds a version's snapshot and models. Training runs in threads, so turns continue meanwhile."""
        desk = await build_desk(files, self._encoder, self._library.current)
        if (settings := repr(files.settings.models)) not in self._models:
            self._models[settings] = await self._stack.enter_async_context(open_models(files, books=self._books))
        return Loaded(desk, self._models[settings])

    def needing_restart(self, files: DeskFiles) -> list[str]:
        return [
            name for name in _FIXED_AT_START if getattr(files.settings, name) != getattr(self._first.settings, name)
        ]

    async def index_for(self, live: DeskFiles) -> None:
        """Indexes the documents again if the live version's synonyms have changed."""
        indexer = self._library.indexer
        if indexer.files.fold.table != live.fold.table:
            self._library.indexer = replace(indexer, files=replace(indexer.files, fold=live.fold))
            await self._library.sync(thorough=False)
