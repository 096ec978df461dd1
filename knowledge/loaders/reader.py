"""Parses one source into passages. A source that fails keeps its last good passages."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from core.base.clock import Clock
from core.base.errors import ConfigError
from core.desk.knowledge import KnowledgeSettings
from knowledge.formats.readers import read_passages
from knowledge.ports import Sandbox
from knowledge.sources import Source, digest_of

T = TypeVar("T")


@dataclass(frozen=True)
class SourceReader:
    settings: KnowledgeSettings
    sandbox: Sandbox
    clock: Clock

    async def read(self, last: Source, file: Path, digest: str) -> Source:
        try:
            passages = await self.parse(read_passages, file, last.name)
        except ConfigError as mistake:
            # The file may not have caused the crash, so it is read again next time.
            crashed = isinstance(mistake.__cause__, ChildProcessError)
            return failed(last, mistake).model_copy(update={"digest": "" if crashed else digest})
        edition = digest_of(*(passage.model_dump_json() for passage in passages))
        return Source(name=last.name, digest=digest, passages=passages, edition=edition, read_at=self.clock())

    async def parse(self, function: Callable[..., T], *args: object) -> T:
        seconds = self.settings.parse_seconds
        try:
            return await self.sandbox.run(function, *args, seconds=seconds)
        except TimeoutError as error:
            fix = "Split it, or raise `knowledge.parse_seconds`."
            raise ConfigError(f"Reading it took over {seconds:g} s", fix=fix) from error
        except ChildProcessError as error:
            raise ConfigError(f"It crashed its reader ({error})", fix="Open it and save it again.") from error


def failed(last: Source, mistake: ConfigError) -> Source:
    problem = str(ConfigError(mistake.problem, fix=mistake.fix))
    return last.model_copy(update={"problem": f"Line {mistake.line}: {problem}" if mistake.line else problem})
