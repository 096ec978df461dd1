"""Builds the prompt blocks about the customer and the conversation from the three layers of memory."""

from pydantic_core import to_json

from core.context import Turn
from core.dialogue.state import Exchange
from core.memory.hearing import is_private
from core.memory.notes import Worth, best
from core.memory.recalling import recall
from core.prompting.brief import ESSENTIAL, HIGH, LOW, MEDIUM, Block
from core.prompting.tokens import shortened
from core.values.value import Reading

WHOLE_EXCHANGES = 3
_STATED_TOKENS, _ASKED_TOKENS = 600, 80
_SHORT_REPLY_TOKENS = 40


async def context_of(turn: Turn, question: str) -> list[Block]:
    """Returns blocks that help a model see what `question` refers to. They never count as evidence."""
    zone = turn.desk.settings.timezone
    memories = [
        Block("memory", f"{each.at.astimezone(zone):%Y-%m-%d} {each.kind}: {each.text}", MEDIUM - rank / 10)
        for rank, each in enumerate(await recall(turn, question))
    ]
    return [*memories, *conversation_so_far(turn)]


def conversation_so_far(turn: Turn) -> list[Block]:
    recent = turn.conversation.recent[-WHOLE_EXCHANGES:]
    before = [_exchange(each, MEDIUM + place / 10) for place, each in enumerate(recent[:-1], 1)]
    last = [_exchange(each, ESSENTIAL) for each in recent[-1:]]
    return [*_earlier_turns(turn), _working_state(turn), *before, *last]


def _exchange(exchange: Exchange, importance: float) -> Block:
    whole, short = (
        f"Customer: {exchange.discreet or exchange.customer}\nYou: {reply}"
        for reply in (exchange.desk, shortened(exchange.desk, _SHORT_REPLY_TOKENS))
    )
    return Block("exchange", whole, importance, short, may_cut=True)


def _earlier_turns(turn: Turn) -> list[Block]:
    """Returns blocks for the older turns. Statements outrank even recent turns, while questions are dropped first."""
    notes = turn.conversation.notes
    older = [note for note in notes.lines if note.turn <= notes.turns - WHOLE_EXCHANGES]
    stated = [note for note in older if note.worth > Worth.QUESTION]
    asked = best((note for note in older if note.worth == Worth.QUESTION), _ASKED_TOKENS)
    whole, short = ("\n".join(best(stated, room)) for room in (_STATED_TOKENS, _STATED_TOKENS // 4))
    return [Block("earlier_turns", whole, HIGH, short), Block("earlier_turns", "\n".join(asked), LOW)]


def _working_state(turn: Turn) -> Block:
    def shown(values: dict[str, Reading]) -> dict[str, object]:
        return {name: reading.value for name, reading in values.items() if not is_private(turn, name)}

    task = turn.conversation.task
    state = shown(turn.conversation.remembered)
    if task:
        state |= shown(task.values) | {"open_task": task.flow, "waiting_for": task.asking or task.phase}
    return Block("working_state", to_json(state).decode() if state else "", HIGH + 0.5)
