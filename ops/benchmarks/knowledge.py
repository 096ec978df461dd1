"""Times a search, and a sync with nothing changed: `python -m ops.benchmarks.knowledge --passages 100000`.

The documents are generated Chinese text with realistic word frequencies. They are read, stored and indexed in the usual
way, and questions go through the real encoder. Only the passages' vectors are random, because encoding them would take
hours.
"""

import asyncio
import resource
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import typer

from adapters.encoder.loader import load_encoder
from adapters.sandbox import ProcessSandbox
from adapters.store.db.sqlite import open_sqlite
from adapters.store.repositories.alerts import AlertStore
from adapters.store.repositories.embeddings import Embeddings
from adapters.store.repositories.sources import StoredSources
from adapters.web_fetcher import WebFetcher
from core.base.clock import system_clock
from core.base.encoder import Encoder, Vectors
from core.desk.desk import read_desk
from knowledge.indexer import Indexer
from knowledge.library import Library
from knowledge.loaders.reader import SourceReader

_QUESTIONS = 500


class _Writer:
    def __init__(self) -> None:
        self._random = np.random.default_rng(0)
        common = [bytes((high, low)).decode("gb2312") for high in range(0xB0, 0xD7) for low in range(0xA1, 0xFF)]
        lengths = self._random.choice([1, 2, 2, 2, 3], 30_000)
        self._words = ["".join(self._some(common, length)) for length in lengths]

    def _some(self, among: Sequence[str], count: int) -> list[str]:
        """Samples by Zipf's law: the probability of the nth item is roughly proportional to 1/n."""
        return [among[int(rank) - 1] for rank in len(among) ** self._random.random(count)]

    def phrase(self, words: int) -> str:
        return "".join(self._some(self._words, words))

    def section(self) -> str:
        return f"## {self.phrase(4)}\n\n{''.join(f'{self.phrase(14)}。' for _ in range(15))}\n\n"


class _RandomInBulk:
    def __init__(self, real: Encoder, width: int) -> None:
        self.name, self._real, self._width = real.name, real, width
        self._random = np.random.default_rng(0)

    async def encode(self, texts: Sequence[str]) -> Vectors:
        if len(texts) == 1:
            return await self._real.encode(texts)
        return self._random.standard_normal((len(texts), self._width), np.float32) / np.float32(self._width**0.5)


async def _measure(folder: Path, writer: _Writer) -> None:
    files = read_desk(folder)
    real = load_encoder(files.settings.encoder)
    if real is None:
        raise typer.Exit(1)
    encoder = _RandomInBulk(real, (await real.encode(["width"])).shape[1])
    database, settings = open_sqlite(folder / "data" / "frontdesk.db"), files.settings.knowledge
    async with ProcessSandbox() as sandbox:
        library = Library(
            SourceReader(settings, sandbox, system_clock),
            WebFetcher(settings),
            Indexer(files, encoder, Embeddings(database)),
            StoredSources(database),
            lambda alert: AlertStore(database).report(alert, system_clock()),
        )
        for name in ("First sync, without encoding", "Sync with nothing changed, in a running process"):
            began = perf_counter()
            await library.sync()
            print(f"{name}: {perf_counter() - began:.2f} s", flush=True)
    times = []
    for _ in range(_QUESTIONS):
        question, began = writer.phrase(8), perf_counter()
        await library.current.search(question, language="zh-Hans")
        times.append((perf_counter() - began) * 1000)
    characters = np.mean([len(passage.text) for passage in library.current.everything])
    print(f"Passages: {len(library.current.everything)}, of {characters:.0f} characters")
    print("Search: p50 {:.1f} ms, p99 {:.1f} ms".format(*np.percentile(times, [50, 99])))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"Peak memory, with the build and the encoder: {peak / 1e6:.0f} MB", flush=True)
    await database.close()


def main(passages: int = 10_000, files: int = 1000) -> None:
    writer = _Writer()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "docs").mkdir()
        for number in range(files):
            text = "".join(writer.section() for _ in range(number, passages, files))
            (folder / "docs" / f"{number}.md").write_text(text, encoding="utf-8")
        asyncio.run(_measure(folder, writer))
        command = [str(Path(sys.executable).with_name("frontdesk")), "kb", "sync", "--desk", scratch]
        began = perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        print(f"Sync with nothing changed, as a command from start to exit: {perf_counter() - began:.2f} s")


if __name__ == "__main__":
    typer.run(main)
