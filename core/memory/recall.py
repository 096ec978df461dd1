"""Finds the memories that are relevant to a question."""

from core.base.messages import Inbound
from core.state.memory import Memory, with_memory_added
from core.state.turn import Turn

_MOST_RECALLED = 5
_KEPT_BY_AGE = 0.6
"""The share of its score that even the oldest memory keeps, so that relevance counts for more than age."""
_LEAST_NEARNESS = 0.1


def group_of(message: Inbound) -> str:
    return "" if message.address.private else f"{message.address.channel}/{message.address.chat}"


async def all_memories(turn: Turn) -> list[Memory]:
    """Returns all the user's memories, newest first, including private ones. It queries at most once a turn."""
    if not turn.desk.settings.memory.long_term:
        return []
    if turn.memory.stored is None:
        stored, ended = await turn.services.records.memories(turn.message.user), turn.conversation.ended
        turn.memory.stored = with_memory_added(stored, ended) if ended else stored
    return turn.memory.stored


async def usable_memories(turn: Turn) -> list[Memory]:
    """Returns the memories that may be used in this chat. In a group, those are only the ones made in that group."""
    group = group_of(turn.message)
    return [memory for memory in await all_memories(turn) if not group or memory.group == group]


async def recall_memories(turn: Turn, question: str) -> list[Memory]:
    """Returns the few most relevant memories, best first, or all of them if there are only a few."""
    memories, fold, now = await usable_memories(turn), turn.desk.fold, turn.services.clock()
    if len(memories) <= _MOST_RECALLED:
        return memories
    with turn.recorder.step("recall", question) as step:
        texts = [fold(memory.text) for memory in memories]
        nearness = await turn.services.meanings.nearness(turn.desk.encoder, fold(question), texts)
        scores = [
            (_LEAST_NEARNESS + near) * (_KEPT_BY_AGE + (1 - _KEPT_BY_AGE) * memory.weight(now))
            for memory, near in zip(memories, nearness, strict=True)
        ]
        best = sorted(zip(scores, memories, strict=True), key=lambda pair: -pair[0])[:_MOST_RECALLED]
        step.note(among=len(memories), memories=[f"{score:.2f} {memory.text}" for score, memory in best])
    return [memory for _, memory in best]
