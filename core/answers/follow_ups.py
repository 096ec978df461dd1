"""Questions that make sense only after the one before."""

from dataclasses import replace

from core.answers.lexicon import TextFeatures, lexicon_of
from core.desk.knowledge import Passage
from core.state.conversation import Topic
from core.state.turn import Turn

_LONGEST = 60
_REMEMBERED = 200
_NEIGHBOURS = 6
_SAME_FOR_ANY_TOPIC = {"price", "duration"}


def is_follow_up(turn: Turn, question: str) -> bool:
    """Whether the question only varies the last one, as "and to Macau?" and "how long?" do. It changes nothing.

    "And my order?" has the form of one, but nothing in it belongs to the topic.
    """
    topic = turn.conversation.topic
    if not topic or len(question) > _LONGEST:
        return False
    lexicon = lexicon_of(turn.desk)
    asked = lexicon.question(question)
    if lexicon.cues.personal.search(asked.folded) or not (asked.places or _is_fresh(turn, topic)):
        return False
    if not asked.places and asked.kinds and asked.kinds <= {*topic.kinds}:
        return False  # That was just answered, so it is being asked of something else.
    nearby = [lexicon.passage(passage) for passage in passages_near(turn, topic)]
    if asked.places and not any(held.places for held in nearby):
        return False
    if not asked.words and (asked.places or asked.kinds):
        return True
    on_the_page = all(any(held.says(word) for held in nearby) for word in asked.words)
    return on_the_page and bool(lexicon.cues.follow_up.search(asked.folded))


def stays_on_topic(turn: Turn, asked: TextFeatures, passage: Passage, *, routed: bool) -> bool:
    """Whether a whole question is about the passage that gave the last answer, as "who pays the postage?" may be.

    If the router is sure of the question (`routed`), it must also ask for something that few passages give.
    """
    topic = turn.conversation.topic
    if not (topic and is_topic(topic, passage) and asked.words and _is_fresh(turn, topic)):
        return False
    may_stay = not asked.kinds & _SAME_FOR_ANY_TOPIC if asked.kinds else not routed
    return may_stay and all(map(lexicon_of(turn.desk).passage(passage).says, asked.words))


def _is_fresh(turn: Turn, topic: Topic) -> bool:
    """Whether the topic comes from this message or the one before it."""
    messages = [turn.message.shown, *(exchange.customer for exchange in turn.conversation.recent[-1:])]
    return any(message.startswith(topic.message) for message in messages)


def is_topic(topic: Topic, passage: Passage) -> bool:
    return passage.section == (topic.document, topic.headings)


def passages_near(turn: Turn, topic: Topic) -> list[Passage]:
    """Returns the passage that gave the last answer, with its neighbours on the page."""
    page = turn.desk.knowledge.passages([topic.document])
    at = next((place for place, passage in enumerate(page) if is_topic(topic, passage)), 0)
    return list(page[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS + 1])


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


def in_context(turn: Turn, asked: TextFeatures, topic: Topic) -> TextFeatures:
    """Returns the follow-up with the kinds and the places that it leaves unsaid."""
    # Release 0.1.0 stored a place's name, where later ones store its path.
    earlier = {place for each in topic.mentions for place in _places_of(turn, each)}
    kinds = {*topic.kinds} & lexicon_of(turn.desk).cues.kinds.keys() if asked.places or not asked.words else set()
    return replace(asked, kinds=asked.kinds or frozenset(kinds), places=asked.places or frozenset(earlier))


def _places_of(turn: Turn, mention: str) -> list[str]:
    return [mention] if mention[:2].isupper() else list(lexicon_of(turn.desk).places.named_in(mention))


def make_topic(turn: Turn, question: str, asked: TextFeatures, passage: Passage) -> Topic:
    return Topic(
        question=question[-_REMEMBERED:],
        message=turn.message.shown[:_LONGEST],
        document=passage.id,
        headings=passage.headings,
        kinds=tuple(sorted(asked.kinds)),
        mentions=tuple(sorted(asked.places)),
    )
