"""Gathers the passages that might answer, from the search, the router and the topic, and picks those that do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core.answers.answerability import (
    EVERYDAY_KINDS,
    MIN_INTENT_CHANCE,
    RESTATED,
    SURE,
    PassageSignals,
    Support,
    measure_support,
    passage_points,
    rejection_reason,
)
from core.answers.follow_ups import continues_topic, is_about
from core.answers.lexicon import Lexicon, QuestionFeatures
from core.desk.knowledge import Passage, SearchResults
from core.routing.result import RouteResult
from core.state.turn import Turn

FAQ = "faq/"
"""The folder of pages that are headed by their question, in one wording or several."""

_FEW_PASSAGES = 60
_HITS = 12
_LEADING_HITS = 4


@dataclass(frozen=True)
class CandidatePassage:
    passage: Passage
    support: Support
    points: float
    objection: str | None


async def find_candidates(
    turn: Turn, lexicon: Lexicon, query: str, asked: QuestionFeatures, routing: RouteResult, *, follows: bool
) -> list[CandidatePassage]:
    """The likeliest passages, best first.

    On a follow-up, the router counts only if it is sure: of the same page, or of a question with a subject of its own.
    """
    topic = turn.conversation.topic
    sure_of = _scope(turn, routing.intent) if routing.intent and routing.confidence >= SURE else ()
    if topic and follows and sure_of:
        is_elsewhere = all(passage.id != topic.document for passage in turn.desk.knowledge.passages(sure_of))
        follows = is_elsewhere and not (asked.words or asked.kinds - EVERYDAY_KINDS)
    verdict = None if follows else routing.intent
    chances = {} if follows else {candidate.intent: candidate.chance for candidate in routing.candidates}
    if verdict:
        chances[verdict] = max(routing.confidence, MIN_INTENT_CHANCE)
    findings = await turn.desk.knowledge.search(query, language=turn.language, limit=_HITS)
    pool = await _pool(turn, query, findings, chances)
    found = []
    for passage, relevance in pool:
        intents, restated = lexicon.intents_of(passage), await _restated(turn, asked, passage)
        # The router may have taken one intent for another, but no more.
        if sure_of and not follows and not intents and restated < RESTATED:
            continue
        support = measure_support(lexicon, asked, passage, intents)
        standing = PassageSignals(
            relevance=relevance,
            found=findings.answerable and _is_same(passage, findings.hits[0]),
            crowded=len(turn.desk.knowledge.passages()) > _FEW_PASSAGES,
            scoped=bool(intents),
            routed=verdict in intents,
            chance=sum(chances.get(name, 0) for name in intents),
            out_of_scope=0 if follows else routing.out_of_scope,
            continues=bool(
                topic
                and is_about(topic, passage)
                and (follows or continues_topic(turn, asked, support, routed=bool(sure_of)))
            ),
            nearby=bool(topic and follows and passage.id == topic.document),
            restated=restated,
            foreign=is_in_other_language(turn, passage),
        )
        found.append(
            CandidatePassage(
                passage, support, passage_points(asked, support, standing), rejection_reason(asked, support, standing)
            )
        )
    return sorted(found, key=lambda option: -option.points)


def best_passages(asked: QuestionFeatures, found: Sequence[CandidatePassage]) -> list[tuple[Passage, QuestionFeatures]]:
    """The best passage; or two, if each gives one of the things asked for. Each comes with its part of the question."""
    if best := next((option for option in found if not option.objection), None):
        return [(best.passage, asked)]
    partial = [option for option in found if option.support.lacks < asked.kinds and not option.support.elsewhere]
    first, others = partial[:1], partial[1:_LEADING_HITS]
    for one, other in ((one, other) for one in first for other in others):
        if not (one.support.lacks & other.support.lacks or one.support.strange & other.support.strange) and all(
            option.support.lacks and (option.support.shared or option.support.covered) for option in (one, other)
        ):
            return [(each.passage, replace(asked, kinds=asked.kinds - each.support.lacks)) for each in (one, other)]
    return []


def is_in_other_language(turn: Turn, passage: Passage) -> bool:
    return passage.language is not None and (passage.language == "en") != (turn.language == "en")


async def _restated(turn: Turn, asked: QuestionFeatures, passage: Passage) -> float:
    if not (passage.id.startswith(FAQ) and passage.headings):
        return 0
    wordings = turn.desk.fold(passage.headings[-1]).split(" / ")
    return max(await turn.services.meanings.nearness(turn.desk.encoder, asked.folded, wordings))


async def _pool(
    turn: Turn, query: str, findings: SearchResults, chances: Mapping[str, float]
) -> list[tuple[Passage, float]]:
    """Each passage once, with its relevance."""
    knowledge, topic = turn.desk.knowledge, turn.conversation.topic
    pool = _readable(turn, findings.hits)
    if scope := [
        entry for name, chance in chances.items() if chance >= MIN_INTENT_CHANCE for entry in _scope(turn, name)
    ]:
        within = _readable(turn, (await knowledge.search(query, scope=scope, language=turn.language)).hits)
        floor = min((relevance for _, relevance in pool), default=1)
        pool += [(hit, floor * relevance) for hit, relevance in within]
    if topic:
        last = sorted(knowledge.passages([topic.document]), key=lambda passage: not is_about(topic, passage))
        pool += [(passage, 0) for passage in last[:_LEADING_HITS] if not is_in_other_language(turn, passage)]
    return [pair for place, pair in enumerate(pool) if not any(_is_same(pair[0], seen) for seen, _ in pool[:place])]


def _readable(turn: Turn, hits: Sequence[Passage]) -> list[tuple[Passage, float]]:
    """The hits in the customer's language, unless the best few are all in another."""
    if not all(is_in_other_language(turn, hit) for hit in hits[:_LEADING_HITS]):
        hits = [hit for hit in hits if not is_in_other_language(turn, hit)]
    return [(hit, hit.score / (hits[0].score or 1)) for hit in hits]


def _scope(turn: Turn, intent: str) -> Sequence[str]:
    return turn.desk.intents[intent].scope if intent in turn.desk.intents else ()


def _is_same(one: Passage, other: Passage) -> bool:
    return one.text == other.text and (one.id, one.headings) == (other.id, other.headings)
