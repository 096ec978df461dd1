from datetime import timedelta

from adapters.store.tables import ConversationRow
from core.ids import ConversationId, TraceId, UserId, new_id
from core.models.asking import Asker
from core.summaries import summarize
from core.tracing.recorder import Recorder
from ops.jobs.job import Workshop

_PAGE = 100
_MOST_TURNS = 100


async def summarize_idle(workshop: Workshop) -> str:
    idle_since = workshop.services.clock() - timedelta(minutes=workshop.desk().settings.limits.idle_minutes)
    count = 0
    while page := await workshop.store.summaries.lacking(idle_since, _PAGE):
        for ended in page:
            await workshop.store.summaries.add(ended, await _summary_of(ended, workshop))
        count += len(page)
    return f"Conversations summarised: {count}."


async def _summary_of(ended: ConversationRow, workshop: Workshop) -> str:
    store, desk, services = workshop.store, workshop.desk(), workshop.services
    after = max(ended.summarized_version, ended.version - _MOST_TURNS)
    turns = await store.turns.between(ConversationId(ended.id), after, ended.version)
    earlier = await store.summaries.latest(UserId(ended.user_id))
    asker = Asker(services.models, Recorder(services.tracing, TraceId(new_id())), desk.settings.limits.turn_seconds)
    return await summarize(turns, earlier, desk.instructions, asker)
