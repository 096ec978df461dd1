"""Turns an ended conversation into long-term memories."""

from collections.abc import Sequence

from pydantic import Field

from core.base.schema import Frozen
from core.desk.desk import DeskFiles
from core.llm.client import LlmClient
from core.llm.prompt_parts import MEDIUM, PromptBlock, PromptParts
from core.memory.statements import make_fact
from core.replies.grounding import unsupported_figure
from core.state.memory import Memory, Notes, most_important_notes

_RECORD_TOKENS = 1500
_MOST_FACTS, _SHORTEST_FACT = 3, 5


class Lasting(Frozen):
    quote: str
    replaces: int | None = None


class Recap(Frozen):
    summary: str = Field(min_length=1, max_length=400)
    lasting: tuple[Lasting, ...] = ()


async def summarise_conversation(
    notes: Notes, known: Sequence[Memory], desk: DeskFiles, llm: LlmClient
) -> list[Memory]:
    """Returns the conversation's episode, and any facts that a model finds and the cue words missed.

    The episode uses the model's summary unless that contains something invented.
    """
    if not (episode := notes.as_episode()):
        return []
    if not (notes.lines and llm.has("small")):
        return [episode]
    # Memories from a group's conversation may be used in that group, so they must not draw on private facts.
    facts = [each for each in known if each.kind == "fact" and notes.group in ("", each.group)]
    record = most_important_notes(notes.lines, _RECORD_TOKENS)
    listed = "\n".join(f"{number}. {each.text}" for number, each in enumerate(facts, 1))
    blocks = [PromptBlock("known", listed, MEDIUM), PromptBlock("record", "\n".join(record), may_cut=True)]
    answer = await llm.ask("small", "episode", PromptParts(desk.instructions.render("episode"), blocks, 400), Recap)
    if not answer:
        return [episode]
    if (summary := answer.summary.strip()) and not unsupported_figure(summary, record):
        episode = episode.model_copy(update={"text": summary})
    made = [episode]
    for each in answer.lasting[:_MOST_FACTS]:
        quote = each.quote.strip()
        is_news = not any(quote in old.text or old.text in quote for old in facts)
        if is_news and len(quote) >= _SHORTEST_FACT and any(quote in line for line in record):
            new, old = (
                make_fact(desk, quote, episode.at, notes.group),
                dict(enumerate(facts, 1)).get(each.replaces or 0),
            )
            made.append(new.model_copy(update={"key": old.key}) if old and old.at < new.at else new)
    return made
