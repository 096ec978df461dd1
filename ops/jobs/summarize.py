from datetime import timedelta

from adapters.store.conversations import state_from
from adapters.store.tables import ConversationRow
from core.ids import ConversationId, TraceId, UserId, new_id
from core.memory.episodes import recap
from core.memory.memory import Memory
from core.models.asking import Asker
from core.tracing.recorder import Recorder
from ops.jobs.job import Workshop

_PAGE = 100


async def summarize_idle(workshop: Workshop) -> str:
    idle_since = workshop.services.clock() - timedelta(minutes=workshop.desk().settings.limits.idle_minutes)
    count = 0
    while page := await workshop.store.memories.unsummarized(idle_since, _PAGE):
        for ended in page:
            await workshop.store.memories.summarize(ended, await _memories_of(ended, workshop))
        count += len(page)
    return f"Conversations summarised: {count}."


async def _memories_of(ended: ConversationRow, workshop: Workshop) -> list[Memory]:
    desk, services = workshop.desk(), workshop.services
    if not desk.settings.memory.long_term:
        return []
    notes = state_from(ended.state, ConversationId(ended.id)).notes
    asker = Asker(services.models, Recorder(services.tracing, TraceId(new_id())), desk.settings.limits.turn_seconds)
    return await recap(notes, await workshop.store.memories.of(UserId(ended.user_id)), desk, asker)
