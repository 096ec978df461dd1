"""Answers a question from the documents, or finds that they don't say."""

import asyncio

from core.answers.choosing import Option, options
from core.answers.follow_ups import in_context, is_follow_up, remember
from core.answers.knowledge import Passage
from core.answers.lexicon import Asked, Lexicon, lexicon_of
from core.answers.quoting import quote
from core.context import Turn
from core.replies.draft import Draft
from core.routing.routing import Routing
from core.text.scripts import change_script

__all__ = ["answer_question", "is_follow_up", "lacks_what_is_asked"]


async def answer_question(turn: Turn, question: str, routing: Routing) -> Draft | None:
    """None when nothing supports an answer. An answer becomes the conversation's topic."""
    with turn.recorder.step("answer", question) as step:
        lexicon = await asyncio.to_thread(lexicon_of, turn.desk)
        asked, topic = lexicon.asked(question), turn.conversation.topic
        follows = is_follow_up(turn, question)
        if topic and follows:
            asked, question = in_context(lexicon, asked, topic), f"{topic.question} {question}"
            step.note(follows=topic)
        step.note(words=sorted(asked.words), kinds=sorted(asked.kinds))
        found = await _search(turn, lexicon, question, asked, routing, follows=follows)
        best = next((option for option in found if not option.objection), None)
        if not best:
            step.note(why=f"the best passage won't do: {found[0].objection}" if found else "nothing was found")
            return None
        draft = _quoted(turn, lexicon, asked, best.passage)
        turn.conversation.topic = remember(turn, question, asked, best.passage)
        step.output(draft.text)
        return draft


def lacks_what_is_asked(turn: Turn, question: str, text: str) -> bool:
    """Whether the question asks for a kind of thing, such as a colour or a price, that `text` doesn't give."""
    lexicon = lexicon_of(turn.desk)
    return bool(lexicon.asked(question).kinds - lexicon.held(text).kinds)


async def _search(
    turn: Turn, lexicon: Lexicon, question: str, asked: Asked, routing: Routing, *, follows: bool
) -> list[Option]:
    groups = sorted({lexicon.cues.group_name(mention) for mention in asked.mentions if not mention.whole})
    query = " ".join([question, *groups])
    with turn.recorder.step("search", query) as step:
        found = await options(turn, lexicon, query, asked, routing, follows=follows)
        step.note(query=query, knowledge_version=turn.desk.knowledge.version, passages=list(map(_for_trace, found)))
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


def _quoted(turn: Turn, lexicon: Lexicon, asked: Asked, passage: Passage) -> Draft:
    picked = quote(lexicon, asked, passage.text)
    return Draft(
        outcome="answered",
        text=_in_script(turn, picked.answer),
        details=_in_script(turn, picked.rest) or None,
        sources=(passage.id,),
        evidence=(passage.text,),
    )


def _in_script(turn: Turn, text: str) -> str:
    return text if turn.language == "en" else change_script(text, traditional=turn.language == "zh-Hant")
