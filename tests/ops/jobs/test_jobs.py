import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from adapters.store.tables.operations import JobRunRow
from core.base.alerts import Alert
from core.base.clock import system_clock
from core.desk.desk import read_desk
from ops.jobs.cleanup import expire_stale
from ops.jobs.job import Job, JobContext, run_job
from ops.jobs.scheduler import scheduled
from tests.support.dispatching import running
from tests.support.waiting import until

HOUR = timedelta(hours=1)


@pytest.fixture
async def rig(tmp_path):
    async with running(tmp_path) as rig:
        yield rig


@pytest.fixture
def job_context(rig, tmp_path):
    desk = read_desk(tmp_path)
    return JobContext(rig.store, lambda: desk, rig.services)


async def test_expire_empties_the_caches_and_drops_only_what_is_old(rig, job_context):
    cache = {"stale": 1}
    for subject, days in (("old", 31), ("new", 29)):
        await rig.store.alerts.report(Alert(kind="k", subject=subject, text=""), system_clock() - timedelta(days))
    await expire_stale(replace(job_context, empty_caches=cache.clear))
    assert (cache, [alert.subject for alert in await rig.store.alerts.latest()]) == ({}, ["new"])


async def test_a_failed_run_is_recorded_and_alerted(rig, job_context):
    async def fail(_):
        raise OSError("no room")

    await run_job(Job("tidy", "", HOUR, fail), job_context)
    run = await rig.store.job_runs.latest("tidy")
    assert (run.succeeded, run.report) == (False, "OSError: no room")
    assert [(alert.kind, alert.subject) for alert in await rig.store.alerts.latest()] == [("job_failed", "tidy")]


async def test_missed_runs_are_made_up_once_and_other_jobs_keep_their_time(rig, job_context):
    ran = []

    def job(name, every, seconds=0):
        async def work(_):
            ran.append(name)
            await asyncio.sleep(seconds)
            return "done"

        return Job(name, "", every, work)

    for name, ago in (("missed", 5 * HOUR), ("recent", HOUR / 2)):
        at = system_clock() - ago
        await rig.store.job_runs.add(JobRunRow(job=name, started_at=at, finished_at=at, succeeded=True, report=""))
    often = timedelta(seconds=0.02)
    jobs = [job("missed", HOUR), job("recent", HOUR), job("often", often), job("slow", often, 999)]
    async with scheduled(jobs, job_context):
        await until(lambda: ran.count("often") >= 3)
    assert [ran.count(name) for name in ("missed", "recent", "slow")] == [1, 0, 1]
    assert (await rig.store.job_runs.latest("missed")).report == "done"
    assert await rig.store.job_runs.latest("slow") is None, "a run cut short is still owed"
