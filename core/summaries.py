"""A few lines on the conversation so far, for the member of staff who takes it over."""

from pydantic import Field

from core.context import Turn
from core.frozen import Frozen
from core.memory.hearing import discreetly
from core.prompting.brief import Brief, customer_said
from core.prompting.context import conversation_so_far
from core.replies.grounding import invented


class Summary(Frozen):
    summary: str = Field(min_length=1, max_length=800)


async def summary_by_model(turn: Turn) -> str | None:
    """Returns a model's summary, or None if there is none or it has a figure that the conversation lacks."""
    if not (turn.conversation.recent and turn.asker.has("small")):
        return None
    blocks = [*conversation_so_far(turn), customer_said(discreetly(turn))]
    answer = await turn.asker.ask(
        "small", "summarize", Brief(turn.desk.instructions.render("summarize"), blocks), Summary
    )
    is_sound = answer and not invented(answer.summary, [block.text for block in blocks])
    return answer.summary.strip() if answer and is_sound else None
