"""Gathers the passages that might answer, from the router, the search and the topic, and judges each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from core.answers.follow_ups import is_about, is_fresh
from core.answers.knowledge import Findings, Passage
from core.answers.lexicon import Asked, Lexicon
from core.answers.support import Support, weigh
from core.context import Turn
from core.routing.routing import Routing

_HITS = 8
_WORTH_A_LOOK = 0.1
"""An intent at least this likely has its scope searched."""
_SURELY_OUTSIDE = 0.8
_COVERAGE = 0.7
"""The share of a question's words that a passage must account for."""
_COVERAGE_WHEN_ROUTED = 0.5

_Key = tuple[str, tuple[str, ...], str]


@dataclass(frozen=True)
class Option:
    passage: Passage
    support: Support
    points: float
    objection: str | None
    """Why it does not answer, if it doesn't."""


@dataclass(frozen=True)
class _Standing:
    """What speaks for a passage, besides its words."""

    chance: float
    """That of the intents whose scope takes it in."""
    routed: bool
    found: bool
    """It is the search's first hit, and the search is sure of it."""
    continues: bool
    """It answered the last question, and this one may well go on from there."""


async def options(turn: Turn, lexicon: Lexicon, query: str, asked: Asked, routing: Routing, *, follows: bool) -> list[Option]:
    """The likeliest passages, best first."""
    desk, topic = turn.desk, turn.conversation.topic
    chances = {} if follows else _chances(routing)
    scopes = {name: intent.scope for name, intent in desk.intents.items() if intent.scope}
    likely = [entry for name, chance in chances.items() if chance >= _WORTH_A_LOOK for entry in scopes.get(name, ())]
    confined = not follows and routing.intent in scopes
    findings = await desk.knowledge.search(query, language=turn.language, limit=_HITS)
    pool = _readable(turn, findings.hits)
    if likely:
        within = await desk.knowledge.search(query, scope=likely, language=turn.language, limit=_HITS)
        pool += [hit.model_copy(update={"score": 0}) for hit in _readable(turn, within.hits)]
    if topic and (follows or is_fresh(turn, topic)):
        pool += [passage for passage in desk.knowledge.passages([topic.document]) if is_about(topic, passage)]
    found = []
    for passage in _distinct(pool):
        intents = lexicon.intents_of(passage)
        support = weigh(lexicon, asked, passage, intents)
        standing = _Standing(
            chance=sum(chances.get(name, 0) for name in intents),
            routed=confined and routing.intent in intents,
            found=findings.answerable and _key(passage) == _key(findings.hits[0]),
            continues=bool(topic and is_about(topic, passage) and (follows or _goes_on(turn, asked, support))),
        )
        foreign = _is_foreign(turn, passage)
        objection = _objection(asked, support, standing, routing, foreign=foreign, follows=follows)
        found.append(Option(passage, support, _points(asked, passage, support, standing, findings), objection))
    return sorted(found, key=lambda option: -option.points)


def _chances(routing: Routing) -> dict[str, float]:
    chances = {candidate.intent: candidate.chance for candidate in routing.candidates}
    return chances | ({routing.intent: max(routing.confidence, _WORTH_A_LOOK)} if routing.intent else {})


def _goes_on(turn: Turn, asked: Asked, support: Support) -> bool:
    """ "Who pays the postage?" is about faulty goods if the last answer was, and says all of that."""
    topic = turn.conversation.topic
    return bool(topic and is_fresh(turn, topic) and asked.words and asked.words <= support.shared)


def _points(asked: Asked, passage: Passage, support: Support, standing: _Standing, findings: Findings) -> float:
    best_score = findings.hits[0].score if findings.hits else 0
    said = len(asked.words) + len(asked.mentions) or 1
    return (
        1.5 * max(standing.chance, standing.continues)
        + 0.5 * standing.continues
        + (passage.score / best_score if best_score else 0)
        + (len(support.shared) + 0.5 * len(support.headed) - len(support.strange)) / said
    )


def _objection(
    asked: Asked, support: Support, standing: _Standing, routing: Routing, *, foreign: bool, follows: bool
) -> str | None:
    if support.lacks:
        return f"it gives no {', '.join(sorted(support.lacks))}"
    if foreign:  # its words can't be compared with the question's
        return None if standing.routed or standing.found else "nothing points to it"
    unsaid = f"it says nothing of {', '.join(sorted(support.ruled_out or support.strange))}"
    if support.ruled_out:
        return unsaid
    if standing.routed:
        return unsaid if support.coverage < _COVERAGE_WHEN_ROUTED else None
    if support.coverage < _COVERAGE:
        return unsaid
    if standing.continues or (follows and support.shared):
        return None
    if routing.out_of_scope >= _SURELY_OUTSIDE and not (support.headed and asked.words <= support.shared):
        return "the question is like the out-of-scope examples"
    return None if support.shared or (standing.found and asked.kinds) else "it has no word of the question"


def _is_foreign(turn: Turn, passage: Passage) -> bool:
    return passage.language is not None and (passage.language == "en") != (turn.language == "en")


def _readable(turn: Turn, hits: Sequence[Passage]) -> list[Passage]:
    """The hits in the customer's language, unless the best few are all in another."""
    if all(_is_foreign(turn, hit) for hit in hits[:4]):
        return list(hits)
    return [hit for hit in hits if not _is_foreign(turn, hit)]


def _key(passage: Passage) -> _Key:
    return passage.id, passage.headings, passage.text


def _distinct(passages: Iterable[Passage]) -> Iterable[Passage]:
    first: dict[_Key, Passage] = {}
    for passage in passages:
        first.setdefault(_key(passage), passage)
    return first.values()
