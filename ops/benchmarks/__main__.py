"""Measures speed and memory, and prints the rows of docs/benchmarks.md. `make bench` runs it."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from ops.benchmarks.processes import frontdesk
from ops.benchmarks.stand_ins import stand_ins
from ops.benchmarks.turns import Bench, questions


def main(
    postgres: Annotated[str, typer.Option(envvar="TEST_POSTGRES_URL", help="An empty database to measure too.")] = "",
    stored_turns: Annotated[int, typer.Option(help="The size of the long history; 0 leaves it out.")] = 1_000_000,
    soak_minutes: int = 10,
) -> None:
    async def measure(warm: Path) -> None:
        await frontdesk("init", warm)
        await frontdesk("chat", "--json", "--desk", warm)
        async with stand_ins() as ours:
            bench = Bench(ours, warm, questions(warm))
            await bench.routing()
            await bench.burst()
            await bench.slow_model()
            await bench.reranked()
            if postgres:
                await bench.postgres(postgres)
                await bench.takeover(postgres)
            await bench.one_machine(stored_turns)
            if soak_minutes:
                await bench.soak(soak_minutes)

    with TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch, "warm")))


if __name__ == "__main__":
    typer.run(main)
