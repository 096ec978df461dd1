"""Lists every scheduled job, and defines those that are too small for a module of their own."""

import asyncio
from datetime import timedelta

from adapters.store.repositories.conversations import state_from
from adapters.store.tables.conversations import ConversationRow
from core.base.ids import ConversationId, TraceId, UserId, new_id
from core.llm.client import LlmClient
from core.memory.episodes import summarise_conversation
from core.state.memory import Memory
from core.tracing.recorder import Recorder
from knowledge.sources import summary
from ops.gaps.clustering import group
from ops.gaps.collector import QuestionCollector
from ops.gaps.gap import ranked_gaps
from ops.gaps.questions import TraceReader
from ops.jobs.cleanup import expire_stale, purge_old
from ops.jobs.digest import post_digest
from ops.jobs.job import Job, JobContext
from ops.jobs.tickets import close_idle, post_alerts, remind_staff

_PAGE = 100


async def summarize_idle(job_context: JobContext) -> str:
    idle_since = job_context.services.clock() - timedelta(minutes=job_context.desk().settings.limits.idle_minutes)
    count = 0
    while page := await job_context.store.memories.unsummarized(idle_since, _PAGE):
        for ended in page:
            await job_context.store.memories.summarize(ended, await _memories_of(ended, job_context))
        count += len(page)
    return f"Conversations summarised: {count}."


async def _memories_of(ended: ConversationRow, job_context: JobContext) -> list[Memory]:
    desk, services = job_context.desk(), job_context.services
    if not desk.settings.memory.long_term:
        return []
    notes = state_from(ended.state, ConversationId(ended.id)).notes
    llm = LlmClient(services.models, Recorder(TraceId(new_id())), desk.settings.limits.turn_seconds)
    return await summarise_conversation(notes, await job_context.store.memories.of(UserId(ended.user_id)), desk, llm)


async def refresh_knowledge(job_context: JobContext) -> str:
    """Syncs the knowledge base. A source that fails raises its own alert, and does not fail the job."""
    return summary(await job_context.sync_knowledge())


async def find_gaps(job_context: JobContext) -> str:
    """Collects and groups new questions. If the encoder fails, the run fails and the next run groups them."""
    store, desk = job_context.store, job_context.desk()
    reader = await asyncio.to_thread(TraceReader, desk)
    is_up_to_date = await QuestionCollector(store, reader, job_context.services.clock()).collect()
    new = await group(store.gaps, desk.fold, await asyncio.to_thread(job_context.encoder_of, desk))
    gaps = await ranked_gaps(store.gaps)
    report = f"New questions: {new}. Open gaps: {len(gaps)}, with a draft: {sum(gap.has_draft for gap in gaps)}."
    return report if is_up_to_date and not await store.gaps.ungrouped(1) else f"{report} More is left for the next run."


JOBS = (
    Job("summarize", "Summarises conversations that have gone idle", timedelta(minutes=5), summarize_idle),
    Job("expire", "Clears stale caches, alerts and job runs", timedelta(hours=1), expire_stale),
    Job("refresh", "Brings the knowledge base in line with its sources", timedelta(hours=1), refresh_knowledge),
    Job("remind", "Reminds staff of tickets with no first reply", timedelta(minutes=2), remind_staff),
    Job("close", "Closes tickets that have gone idle", timedelta(minutes=15), close_idle),
    Job("alert", "Posts new alerts to the staff channel", timedelta(minutes=1), post_alerts),
    Job("gaps", "Groups the questions that went unanswered, and drafts answers", timedelta(hours=1), find_gaps),
    Job("digest", "Posts last week's figures to the staff channel, once", timedelta(hours=1), post_digest),
    Job("purge", "Deletes messages and traces past their retention", timedelta(hours=6), purge_old),
)
