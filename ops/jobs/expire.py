from datetime import timedelta

from ops.jobs.job import Workshop

_KEPT_FOR = timedelta(days=30)


async def expire_stale(workshop: Workshop) -> str:
    workshop.empty_caches()
    store, before = workshop.store, workshop.services.clock() - _KEPT_FOR
    alerts, runs = await store.alerts.forget(before), await store.job_runs.forget(before)
    await store.files.forget(before)
    now = workshop.services.clock()
    results, proofs = await store.results.forget(now), await store.register.forget(now)
    recordings = await store.recordings.forget(before)
    memories = await store.memories.forget(now - timedelta(workshop.desk().settings.memory.keep_days))
    return (
        f"Removed alerts: {alerts}, job runs: {runs}, recordings: {recordings}, tool results: {results}, "
        f"proofs and links: {proofs}, memories: {memories}."
    )
