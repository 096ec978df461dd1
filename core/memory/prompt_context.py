"""Builds the prompt blocks about the customer and the conversation from the three layers of memory."""

from pydantic_core import to_json

from core.llm.prompt_parts import ESSENTIAL, HIGH, LOW, MEDIUM, PromptBlock
from core.llm.tokens import shortened
from core.memory.recall import recall_memories
from core.memory.redaction import is_private_value
from core.state.conversation import Exchange
from core.state.memory import NoteImportance, most_important_notes
from core.state.scan import Reading
from core.state.turn import Turn

WHOLE_EXCHANGES = 3
_STATED_TOKENS, _ASKED_TOKENS = 600, 80
_SHORT_REPLY_TOKENS = 40


async def context_blocks(turn: Turn, question: str) -> list[PromptBlock]:
    """Returns blocks that help a model see what `question` refers to. They never count as evidence."""
    zone = turn.desk.settings.timezone
    memories = [
        PromptBlock("memory", f"{each.at.astimezone(zone):%Y-%m-%d} {each.kind}: {each.text}", MEDIUM - rank / 10)
        for rank, each in enumerate(await recall_memories(turn, question))
    ]
    return [*memories, *conversation_blocks(turn)]


def conversation_blocks(turn: Turn) -> list[PromptBlock]:
    recent = turn.conversation.recent[-WHOLE_EXCHANGES:]
    before = [_exchange(each, MEDIUM + place / 10) for place, each in enumerate(recent[:-1], 1)]
    last = [_exchange(each, ESSENTIAL) for each in recent[-1:]]
    return [*_earlier_turns(turn), _working_state(turn), *before, *last]


def _exchange(exchange: Exchange, importance: float) -> PromptBlock:
    whole, short = (
        f"Customer: {exchange.discreet or exchange.customer}\nYou: {reply}"
        for reply in (exchange.desk, shortened(exchange.desk, _SHORT_REPLY_TOKENS))
    )
    return PromptBlock("exchange", whole, importance, short, may_cut=True)


def _earlier_turns(turn: Turn) -> list[PromptBlock]:
    """Returns blocks for the older turns. Statements outrank even recent turns, while questions are dropped first."""
    notes = turn.conversation.notes
    older = [note for note in notes.lines if note.turn <= notes.turns - WHOLE_EXCHANGES]
    stated = [note for note in older if note.worth > NoteImportance.QUESTION]
    asked = most_important_notes((note for note in older if note.worth == NoteImportance.QUESTION), _ASKED_TOKENS)
    whole, short = ("\n".join(most_important_notes(stated, room)) for room in (_STATED_TOKENS, _STATED_TOKENS // 4))
    return [PromptBlock("earlier_turns", whole, HIGH, short), PromptBlock("earlier_turns", "\n".join(asked), LOW)]


def _working_state(turn: Turn) -> PromptBlock:
    def shown(values: dict[str, Reading]) -> dict[str, object]:
        return {name: reading.value for name, reading in values.items() if not is_private_value(turn, name)}

    task = turn.conversation.task
    state = shown(turn.conversation.remembered)
    if task:
        state |= shown(task.values) | {"open_task": task.flow, "waiting_for": task.asking or task.phase}
    return PromptBlock("working_state", to_json(state).decode() if state else "", HIGH + 0.5)
