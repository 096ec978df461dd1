"""Answers a question from the documents, or finds that they don't say."""

from collections.abc import Sequence

from core.answers.choosing import Option, answers, is_foreign, options
from core.answers.follow_ups import in_context, is_follow_up, remember, topic_of_task
from core.answers.knowledge import Passage
from core.answers.lexicon import Asked, Lexicon, lexicon_of
from core.answers.modelled import Declined, in_script, worded
from core.answers.quoting import ANSWER_SIZE, quote
from core.context import Turn
from core.replies.draft import Draft
from core.routing.routing import Routing

__all__ = ["answer_question", "is_follow_up"]

_SHOWN_TO_MODEL = 4
_TRACED = 5


async def answer_question(turn: Turn, question: str, routing: Routing) -> Draft | None:
    """None when nothing supports an answer. An answer becomes the conversation's topic."""
    with turn.recorder.step("answer", question) as step:
        lexicon = lexicon_of(turn.desk)
        turn.conversation.topic = turn.conversation.topic or await topic_of_task(turn)
        asked, topic, in_full = lexicon.asked(question), turn.conversation.topic, question
        if routing.intent:
            asked = lexicon.names_as_goods(asked)
        follows = is_follow_up(turn, question)
        if topic and follows:
            asked, in_full = in_context(lexicon, asked, topic), f"{topic.question} {question}"
            step.note(follows=topic.question)
        step.note(words=sorted(asked.words), kinds=sorted(asked.kinds))
        found = await _search(turn, lexicon, in_full, asked, routing, follows=follows)
        chosen = answers(asked, found)
        passages = [passage for passage, _ in chosen]
        passages += [option.passage for option in found if option.passage not in passages]
        draft = None
        if passages and turn.asker.has("large") and not turn.desk.settings.answers.quotes_only:
            draft = await worded(turn, question, passages[:_SHOWN_TO_MODEL], None if follows else routing.intent)
        if isinstance(draft, Declined) or not (draft or chosen):
            step.note(why=_why_not(found, declined=draft is not None))
            return None
        step.note(why="a model worded it, and its quotes hold" if draft else "the passage holds what is asked")
        draft = draft or _quoted(turn, lexicon, chosen)
        source = next(passage for passage in passages if passage.text in draft.evidence)
        turn.conversation.topic = remember(turn, in_full, asked, source)
        step.output(draft.text)
        return draft


async def _search(
    turn: Turn, lexicon: Lexicon, question: str, asked: Asked, routing: Routing, *, follows: bool
) -> list[Option]:
    groups = sorted({lexicon.cues.group_name(mention) for mention in asked.mentions if not mention.whole})
    query = question if routing.intent and not follows else " ".join([question, *groups])
    with turn.recorder.step("search", query) as step:
        found = await options(turn, lexicon, query, asked, routing, follows=follows)
        traced = [option for place, option in enumerate(found) if place < _TRACED or not option.objection]
        step.note(query=query, knowledge_version=turn.desk.knowledge.version, passages=list(map(_for_trace, traced)))
        step.output([option.passage.text for option in found])
    return found


def _for_trace(option: Option) -> dict[str, object]:
    passage = option.passage
    return {
        "id": passage.id,
        "heading": " > ".join(passage.headings),
        "text": passage.text,
        "score": round(passage.score, 3),
        "points": round(option.points, 2),
        "objection": option.objection,
    }


def _why_not(found: Sequence[Option], *, declined: bool) -> str:
    if declined:
        return "the model found no answer in the passages"
    return f"the best passage won't do: {found[0].objection}" if found else "nothing was found"


def _quoted(turn: Turn, lexicon: Lexicon, chosen: Sequence[tuple[Passage, Asked]]) -> Draft:
    quotes = [quote(lexicon, asked, passage.text, room=ANSWER_SIZE // len(chosen)) for passage, asked in chosen]
    lines = [in_script(turn, each.answer) for each in quotes]
    if any(is_foreign(turn, passage) for passage, _ in chosen):
        lines.insert(0, turn.desk.wording.say("only_in_another_language", turn.language))
    return Draft(
        outcome="answered",
        text="\n\n".join(lines),
        details=(in_script(turn, quotes[0].rest) or None) if len(quotes) == 1 else None,
        sources=tuple(dict.fromkeys(passage.id for passage, _ in chosen)),
        evidence=tuple(passage.text for passage, _ in chosen),
    )
