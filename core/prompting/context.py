"""What a prompt is told of the conversation and the customer."""

from core.context import Turn
from core.prompting.brief import ESSENTIAL, MEDIUM, Block


async def context_of(turn: Turn, question: str) -> list[Block]:
    """It helps a model see what `question` refers to. None of it is evidence."""
    recent = turn.conversation.recent[-3:]
    return [
        Block("exchange", f"Customer: {x.customer}\nYou: {x.desk}", ESSENTIAL if x is recent[-1] else MEDIUM, "", True)
        for x in recent
    ]
