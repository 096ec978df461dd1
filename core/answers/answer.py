"""Answers a question from the documents, or finds that they don't say."""

from collections.abc import Sequence

from core.answers.candidates import CandidatePassage, best_passages, find_candidates, is_in_other_language
from core.answers.follow_ups import in_context, is_follow_up, make_topic, topic_of_task
from core.answers.lexicon import Lexicon, QuestionFeatures, lexicon_of
from core.answers.llm_answer import NoAnswerInPassages, generate_answer, in_script
from core.answers.quotes import ANSWER_SIZE, quote
from core.desk.knowledge import Passage
from core.routing.result import RouteResult
from core.state.draft import Draft
from core.state.turn import Turn

_SHOWN_TO_MODEL = 4
_TRACED = 5


async def answer_question(turn: Turn, question: str, routing: RouteResult) -> Draft | None:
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
        chosen = best_passages(asked, found)
        passages = [passage for passage, _ in chosen]
        passages += [option.passage for option in found if option.passage not in passages]
        draft = None
        if passages and turn.llm.has("large") and not turn.desk.settings.answers.quotes_only:
            draft = await generate_answer(
                turn, question, passages[:_SHOWN_TO_MODEL], None if follows else routing.intent
            )
        if isinstance(draft, NoAnswerInPassages) or not (draft or chosen):
            step.note(why=_why_not(found, declined=draft is not None))
            return None
        step.note(why="a model worded it, and its quotes hold" if draft else "the passage holds what is asked")
        draft = draft or _quoted(turn, lexicon, chosen)
        source = next(passage for passage in passages if passage.text in draft.evidence)
        turn.conversation.topic = make_topic(turn, in_full, asked, source)
        step.output(draft.text)
        return draft


async def _search(
    turn: Turn, lexicon: Lexicon, question: str, asked: QuestionFeatures, routing: RouteResult, *, follows: bool
) -> list[CandidatePassage]:
    groups = sorted({lexicon.cues.group_name(mention) for mention in asked.mentions if not mention.whole})
    query = question if routing.intent and not follows else " ".join([question, *groups])
    with turn.recorder.step("search", query) as step:
        found = await find_candidates(turn, lexicon, query, asked, routing, follows=follows)
        traced = [option for place, option in enumerate(found) if place < _TRACED or not option.objection]
        step.note(query=query, knowledge_version=turn.desk.knowledge.version, passages=list(map(_for_trace, traced)))
        step.output([option.passage.text for option in found])
    return found


def _for_trace(option: CandidatePassage) -> dict[str, object]:
    passage = option.passage
    return {
        "id": passage.id,
        "heading": " > ".join(passage.headings),
        "text": passage.text,
        "score": round(passage.score, 3),
        "points": round(option.points, 2),
        "objection": option.objection,
    }


def _why_not(found: Sequence[CandidatePassage], *, declined: bool) -> str:
    if declined:
        return "the model found no answer in the passages"
    return f"the best passage won't do: {found[0].objection}" if found else "nothing was found"


def _quoted(turn: Turn, lexicon: Lexicon, chosen: Sequence[tuple[Passage, QuestionFeatures]]) -> Draft:
    quotes = [quote(lexicon, asked, passage.text, room=ANSWER_SIZE // len(chosen)) for passage, asked in chosen]
    lines = [in_script(turn, each.answer) for each in quotes]
    if any(is_in_other_language(turn, passage) for passage, _ in chosen):
        lines.insert(0, turn.desk.wording.say("only_in_another_language", turn.language))
    return Draft(
        outcome="answered",
        text="\n\n".join(lines),
        details=(in_script(turn, quotes[0].rest) or None) if len(quotes) == 1 else None,
        sources=tuple(dict.fromkeys(passage.id for passage, _ in chosen)),
        evidence=tuple(passage.text for passage, _ in chosen),
    )
