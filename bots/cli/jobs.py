"""The `frontdesk jobs` commands."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from adapters.encoder.loader import desk_encoder
from adapters.store.connection import open_database
from adapters.store.repositories.job_runs import JobRunStore
from adapters.store.tables.operations import JobRunRow
from bots.cli.common import DeskOption, printable
from bots.wiring.desk import sync_once
from bots.wiring.services import open_services
from core.base.errors import ConfigError
from core.desk.desk import DeskFiles, read_desk
from core.files.explain import suggest
from ops.jobs.catalogue import JOBS
from ops.jobs.job import Job, JobContext, run_job

jobs = typer.Typer()


@jobs.callback(invoke_without_command=True)
def _jobs(context: typer.Context, desk: DeskOption = Path()) -> None:
    """List the scheduled jobs, or run one now."""
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"desk": desk}}
    else:
        list_jobs(desk)


@jobs.command("list")
def list_jobs(desk: DeskOption = Path()) -> None:
    """Show each job and its last run."""
    table = Table("Job", "Does", "Every", "Last run (UTC)", "Result", box=None)
    for job, last in zip(JOBS, asyncio.run(_last_runs(desk)), strict=True):
        when = f"{last.started_at:%Y-%m-%d %H:%M}" if last else "never"
        result = Text(printable(last.report), "" if last.succeeded else "red") if last else ""
        table.add_row(job.name, job.purpose, f"{job.every.total_seconds() / 60:g} min", when, result)
    Console().print(table)


@jobs.command()
def run(
    name: Annotated[str, typer.Argument(help=", ".join(job.name for job in JOBS))],
    desk: DeskOption = Path(),
) -> None:
    """Run a job now. Exits 1 if it fails."""
    by_name = {job.name: job for job in JOBS}
    if name not in by_name:
        raise ConfigError(f"There is no job called `{name}`", fix=suggest(name, by_name))
    done = asyncio.run(_run(by_name[name], read_desk(desk)))
    print(printable(done.report))
    raise typer.Exit(not done.succeeded)


async def _last_runs(desk: Path) -> list[JobRunRow | None]:
    async with open_database(desk) as database:
        return [await JobRunStore(database).latest(job.name) for job in JOBS]


async def _run(job: Job, files: DeskFiles) -> JobRunRow:
    async with open_services(files) as (store, services):
        job_context = JobContext(
            store,
            lambda: files,
            services,
            sync_knowledge=lambda: sync_once(files, store.database),
            encoder_of=lambda desk: desk_encoder(desk, lazily=True),
        )
        return await run_job(job, job_context)
