"""Questions that make sense only after the one before."""

from dataclasses import replace

from core.answers.answerability import EVERYDAY_KINDS, Support, text_with_heading
from core.answers.lexicon import Lexicon, QuestionFeatures, lexicon_of
from core.desk.knowledge import Passage
from core.state.conversation import Topic
from core.state.turn import Turn

_LONGEST = 60
_REMEMBERED = 200


def is_follow_up(turn: Turn, question: str) -> bool:
    """Whether the question only varies the last one, as "and to Macau?" and "how long?" do.

    "And my order?" has the form of one, but nothing in it belongs to the topic.
    """
    topic = turn.conversation.topic
    if not topic or len(question) > _LONGEST:
        return False
    lexicon = lexicon_of(turn.desk)
    asked = lexicon.asked(question)
    elliptical = bool(lexicon.cues.follow_up.search(asked.folded))
    if lexicon.cues.personal.search(asked.folded):
        return False
    if not asked.mentions and not _is_fresh(turn, topic):
        return False
    if not asked.mentions and asked.kinds and asked.kinds <= {*topic.kinds}:
        return False  # that was just answered, so it is being asked of something else
    pages = [lexicon.held(text_with_heading(passage)) for passage in turn.desk.knowledge.passages([topic.document])]
    if not {mention.sort for mention in asked.mentions} <= {each.sort for held in pages for each in held.mentions}:
        return False  # "and can I pay by card?" names a sort of thing that the page never does
    if not asked.words:
        return elliptical if asked.goods else bool(asked.mentions or asked.kinds)
    return elliptical and all(any(lexicon.implies(held, word) for held in pages) for word in asked.words)


def continues_topic(turn: Turn, asked: QuestionFeatures, support: Support, *, routed: bool) -> bool:
    """Whether a whole question stays with the last passage, as "who pays the postage?" does after faulty goods.

    When the router is sure of it (`routed`), only so pointed a question does.
    """
    topic = turn.conversation.topic
    said_there = bool(asked.words) and asked.words <= support.shared
    may_stay = not asked.kinds & EVERYDAY_KINDS if asked.kinds else not routed
    return bool(topic and said_there and may_stay and _is_fresh(turn, topic))


def _is_fresh(turn: Turn, topic: Topic) -> bool:
    """Whether the topic comes from this message or the one before it."""
    messages = [turn.message.shown, *(exchange.customer for exchange in turn.conversation.recent[-1:])]
    return any(message.startswith(topic.message) for message in messages)


async def topic_of_task(turn: Turn) -> Topic | None:
    """A task that has just spoken is a topic too: "who pays the postage?" is asked of the return that it offered."""
    last = next(reversed(turn.conversation.recent), None)
    if not last or last.outcome not in ("confirm", "done"):
        return None
    hits = (await turn.desk.knowledge.search(last.desk, language=turn.language, limit=1)).hits
    if not hits:
        return None
    question, message = last.desk[-_REMEMBERED:], last.customer[:_LONGEST]
    return Topic(question=question, message=message, document=hits[0].id, headings=hits[0].headings)


def in_context(lexicon: Lexicon, asked: QuestionFeatures, topic: Topic) -> QuestionFeatures:
    """The follow-up, with the kind of thing and the places that it leaves unsaid."""
    varies_the_place = asked.mentions or not asked.words
    return replace(
        asked,
        kinds=asked.kinds or frozenset(topic.kinds if varies_the_place else ()),
        mentions=asked.mentions or lexicon.cues.mentions(" ".join(topic.mentions)),
    )


def is_about(topic: Topic, passage: Passage) -> bool:
    return (passage.id, passage.headings) == (topic.document, topic.headings)


def make_topic(turn: Turn, question: str, asked: QuestionFeatures, passage: Passage) -> Topic:
    return Topic(
        question=question[-_REMEMBERED:],
        message=turn.message.shown[:_LONGEST],
        document=passage.id,
        headings=passage.headings,
        kinds=tuple(sorted(asked.kinds)),
        mentions=tuple(sorted(mention.word for mention in asked.mentions)),
    )
