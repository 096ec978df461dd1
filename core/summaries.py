"""A few lines on an ended conversation, for the prompts of the customer's next one."""

import json
from collections.abc import Sequence

from pydantic import BaseModel, Field

from core.dialogue.state import Exchange
from core.models.asking import Asker
from core.models.instructions import Instructions
from core.prompting.brief import Brief, customer_said
from core.tracing.trace import Trace

_LONGEST = 800
_TURNS_FOR_MODEL, _TURNS_QUOTED = 30, 4


class _Summary(BaseModel):
    summary: str = Field(min_length=1, max_length=_LONGEST)


async def summarize(turns: Sequence[Trace], earlier: str | None, instructions: Instructions, asker: Asker) -> str:
    """By the small model, or else in the conversation's own words. Empty if nothing is worth keeping."""
    kept = [turn for turn in turns if turn.input.strip() and turn.outcome != "refused"]
    exchanges = [Exchange(customer=turn.input, desk=turn.reply, outcome=turn.outcome) for turn in kept]
    return await summary_by_model(exchanges, earlier, instructions, asker) or _extract(kept)


async def summary_by_model(
    exchanges: Sequence[Exchange], earlier: str | None, instructions: Instructions, asker: Asker
) -> str | None:
    if not (exchanges and asker.has("small")):
        return None
    turns = [
        {"customer": clipped(each.customer, 400), "desk": clipped(each.desk, 400), "outcome": each.outcome}
        for each in exchanges[-_TURNS_FOR_MODEL:]
    ]
    said = customer_said(json.dumps({"earlier_summary": earlier, "turns": turns}, ensure_ascii=False))
    prompt = Brief(instructions.render("summarize"), [said])
    answer = await asker.ask("small", "summarize", prompt, _Summary)
    return answer.summary.strip() if answer else None


def _extract(turns: Sequence[Trace]) -> str:
    """The last turn on each subject. If that is too many: first what changed or is still open, then the longest."""
    latest = {turn.intent or turn.input: place for place, turn in enumerate(turns)}.values()
    by_worth = sorted(latest, key=lambda place: (turns[place].outcome != "answered", len(turns[place].input), place))
    chosen = [turns[place] for place in sorted(by_worth[-_TURNS_QUOTED:])]
    return "\n".join(
        f"Customer: {clipped(turn.input, 80)} / Desk ({turn.outcome}): {clipped(turn.reply, 80)}" for turn in chosen
    )


def clipped(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1]}…"
