"""Times whole turns on the demo desk, from a signed Slack event to the arrival of the reply."""

import asyncio
import json
import os
import shutil
import signal
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from time import perf_counter

import numpy as np

from adapters.store.db.sqlite import open_sqlite
from adapters.store.repositories.turns import TurnStore
from core.files.text_file import read_text
from ops.benchmarks.processes import ServerProcess, frontdesk, running_server
from ops.benchmarks.stand_ins import WORDED_QUESTION, StandIns

_TABLES = ("inbox", "outbox", "turns", "conversations")
_NAMES = ("id", "key", "trace_id", "conversation", "user_id", "chat")
_TIMES = ("at", "received_at", "created_at", "last_turn_at")

_SOAK_TURNS_A_SECOND = 20


def multiply_turns(file: Path, wanted: int) -> int:
    """Copies the stored turns until there are at least `wanted`, and returns how many there are.

    Each copy has its own customers and IDs, and is one hour older than the previous copy.
    """
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA journal_mode=OFF")
        database.execute("PRAGMA cache_size=-1000000")
        database.execute("UPDATE conversations SET summarized_version = version")
        (have,) = database.execute("SELECT count(*) FROM turns").fetchone()
        copies = -(-wanted // have) - 1
        for table in _TABLES:
            columns = [_copied(name, kind) for _, name, kind, *_ in database.execute(f"PRAGMA table_info({table})")]
            database.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
            statement = f"INSERT INTO {table} SELECT {', '.join(columns)} FROM first_{table}"
            database.executemany(statement, ({"copy": copy} for copy in range(1, copies + 1)))
        database.commit()
        database.execute("PRAGMA journal_mode=WAL")  # Restore the mode that the desk uses.
    return int(have * (copies + 1))


def _copied(name: str, kind: str) -> str:
    if name in _TIMES:
        return f"""datetime("{name}", -:copy || ' hours')"""
    if name in _NAMES:
        return "NULL" if "INT" in kind else f"""("{name}" || '~' || :copy)"""
    return f'"{name}"'


def show(name: str, figure: str) -> None:
    print(f"| {name} | {figure} |", flush=True)


def _spread(seconds: Sequence[float]) -> str:
    return "p50 {:.1f} ms, p99 {:.1f} ms".format(*np.percentile(seconds, [50, 99]) * 1000)


def questions(desk: Path) -> Iterator[str]:
    """Yields the desk's calibration questions with random characters removed, so that none is served from a cache."""
    rows = read_text(desk / "calibration" / "routing.jsonl").splitlines()
    texts, seen = [json.loads(row)["text"] for row in rows], set()
    random = np.random.default_rng(0)
    for number in count():
        kept = "".join(letter for letter in texts[number % len(texts)] if random.random() > 0.15)
        yield f"{kept} {number}" if kept in seen else kept
        seen.add(kept)


@dataclass
class Bench:
    ours: StandIns
    warm: Path
    """A demo desk whose indexes are already built. Benchmarks that start a server use a copy of it."""
    texts: Iterator[str]

    def desk(self, name: str) -> Path:
        return Path(shutil.copytree(self.warm, self.warm.with_name(name)))

    async def load(self, server: ServerProcess, turns: int, senders: int) -> str:
        texts = islice(self.texts, turns)

        async def sender() -> list[float]:
            return [(await self.ours.turn(server.url, text)).reply for text in texts]

        began = perf_counter()
        times = [seconds for some in await asyncio.gather(*(sender() for _ in range(senders))) for seconds in some]
        return f"{_spread(times)}, {turns / (perf_counter() - began):.0f} turns a second"

    async def routing(self) -> None:
        given = "".join(json.dumps({"text": text}) + "\n" for text in islice(self.texts, 1000))
        printed = await frontdesk("route", "--json", "--desk", self.warm, given=given)
        show("Routing alone", _spread([json.loads(line)["ms"] / 1000 for line in printed.splitlines()]))

    async def one_machine(self, stored_turns: int) -> None:
        desk, began = self.desk("sqlite"), perf_counter()
        async with running_server(desk, self.ours.slack | self.ours.telegram) as server:
            await self.ours.turn(server.url, WORDED_QUESTION)
            show("From start to the first answer, with Slack and Telegram on", f"{perf_counter() - began:.1f} s")
            show("One sender", await self.load(server, 500, 1))
            show("32 senders", await self.load(server, 2000, 32))
            show("Resident memory after that", f"{server.megabytes():.0f} MB")
            await asyncio.sleep(2)
            before = server.cpu_seconds()
            await asyncio.sleep(10)
            show("Idle CPU", f"{(server.cpu_seconds() - before) / 10:.1%}")
        await _expect_no_errors(desk, {})
        if stored_turns:
            await self._with_history(desk, stored_turns)

    async def _with_history(self, desk: Path, wanted: int) -> None:
        file = desk / "data" / "frontdesk.db"
        stored = await asyncio.to_thread(multiply_turns, file, wanted)
        async with running_server(desk, self.ours.slack) as server:
            show(f"One sender, with {stored:,} turns stored", await self.load(server, 500, 1))
        with closing(sqlite3.connect(file)) as raw:
            chosen = "SELECT trace_id FROM turns WHERE rowid = ?"
            ids = [raw.execute(chosen, (row,)).fetchone()[0] for row in range(1, stored, max(stored // 200, 1))]
        database, times = open_sqlite(file), []
        for trace_id in ids:
            began = perf_counter()
            await TurnStore(database).get(trace_id)
            times.append(perf_counter() - began)
        await database.close()
        show("Looking up a trace among them", _spread(times))

    async def postgres(self, url: str) -> None:
        desk, env = self.desk("postgres"), {"FRONTDESK_DATABASE_URL": url}
        async with running_server(desk, self.ours.slack | env) as server:
            show("One sender, on PostgreSQL", await self.load(server, 300, 1))
            show("32 senders, on PostgreSQL", await self.load(server, 1000, 32))
        await _expect_no_errors(desk, env)

    async def takeover(self, url: str, conversations: int = 40) -> None:
        """Times the recovery from a killed worker. That worker starts first, so it also holds the lock on sending."""
        desk, env = self.desk("takeover"), self.ours.slack | self.ours.model | {"FRONTDESK_DATABASE_URL": url}
        async with (
            running_server(desk, env, "--role", "worker") as killed_worker,
            running_server(desk, env) as survivor,
        ):
            turns = asyncio.gather(*(self.ours.turn(survivor.url, WORDED_QUESTION) for _ in range(conversations)))
            await asyncio.sleep(0.8 * self.ours.model_seconds)
            os.kill(killed_worker.pid, signal.SIGKILL)
            killed = perf_counter()
            await turns
            show(f"From a worker's death to the last of {conversations} replies", f"{perf_counter() - killed:.1f} s")

    async def burst(self, conversations: int = 500) -> None:
        async with running_server(self.desk("burst"), self.ours.slack | self.ours.model) as server:
            await self.ours.turn(server.url, WORDED_QUESTION)
            self.ours.model_calls = 0
            asked = (self.ours.turn(server.url, WORDED_QUESTION) for _ in range(conversations))
            timings = await asyncio.gather(*asked)
        slowest = f"last ack {max(t.ack for t in timings):.2f} s, last reply {max(t.reply for t in timings):.1f} s"
        show(f"{conversations} conversations at once, {self.ours.model_calls} model calls of 1 s", slowest)

    async def slow_model(self, seconds: float = 2) -> None:
        messages = {
            "an order's number": "202600000101",
            "a short question": WORDED_QUESTION,
            "a long question": "Hi, my sister bought me these last spring, she lost the box, am I still covered or not",
        }
        usual, self.ours.model_seconds = self.ours.model_seconds, seconds
        async with running_server(self.desk("slow"), self.ours.slack | self.ours.model) as server:
            for kind, text in messages.items():
                self.ours.model_calls = 0
                timing = await self.ours.turn(server.url, text)
                figure = f"{timing.reply:.2f} s, {self.ours.model_calls} calls"
                show(f"With a model that takes {seconds:g} s a call: {kind}", figure)
        self.ours.model_seconds = usual

    async def reranked(self, turns: int = 100) -> None:
        """Asks a desk that has only the demo's documents. With no intents to go by, it reranks whenever in doubt."""
        await frontdesk("init", "--blank", desk := self.warm.with_name("pages"))
        shutil.copytree(self.warm / "docs", desk / "docs", dirs_exist_ok=True)
        async with running_server(desk, self.ours.slack) as server:
            before = server.megabytes()
            show("One sender, on a desk of pages alone", await self.load(server, turns, 1))
            show("Its memory before and after the reranker is read", f"{before:.0f}, {server.megabytes():.0f} MB")

    async def soak(self, minutes: int) -> None:
        async with running_server(self.desk("soak"), self.ours.slack) as server:
            readings = []
            for _ in range(minutes):
                async with asyncio.TaskGroup() as turns:
                    for text in islice(self.texts, 60 * _SOAK_TURNS_A_SECOND):
                        turns.create_task(self.ours.turn(server.url, text))
                        await asyncio.sleep(1 / _SOAK_TURNS_A_SECOND)
                readings.append(f"{server.megabytes():.0f}")
        show(f"Memory after each minute at {_SOAK_TURNS_A_SECOND} turns a second", f"{', '.join(readings)} MB")


async def _expect_no_errors(desk: Path, env: Mapping[str, str]) -> None:
    """Fails if any turn ended in an error, because error replies are fast and would make the timings look better."""
    if errors := json.loads(await frontdesk("report", "--json", "--desk", desk, env=env))["outcomes"].get("error"):
        raise RuntimeError(f"{errors} turns ended in an error")
