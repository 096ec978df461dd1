"""Gives each likely passage one chance of answering a question, from the search, the router and the conversation."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core.answers.follow_ups import is_topic, passages_near, stays_on_topic
from core.answers.lexicon import Lexicon, TextFeatures, lexicon_of
from core.desk.knowledge import FAQ, Passage
from core.routing.result import RouteResult
from core.state.turn import Turn

SURE_ROUTE = 0.85

WEIGHTS = {
    "search": 1.0,
    "gives_kind": 0.5,
    "missing_kind": -1.0,
    "unseen_words": -3.2,
    "other_language": -0.5,
    "restated": 12.0,
}
"""Log-odds for each signal of a passage. The search's own log-odds are already calibrated."""
ROUTED_WEIGHTS = WEIGHTS | {
    "base": -1.0,
    "search": 0.5,
    "expected": 4.5,
    "out_of_scope": -2.0,
    "unknown_words": -1.2,
    "missing_kind": -2.5,
    "gives_kind": 0.0,
}
"""The same for a passage that the router or the last answer can speak for."""

_HITS = 8
_WORTH_A_LOOK = 0.1
_SAME_PAGE = 0.8
_STAYING = 1.3
"""More than the router can give, since it does not know what was said before."""
_SOMEWHAT_RESTATED = 0.5
_SUREST = 0.999


@dataclass(frozen=True)
class Match:
    passage: Passage
    signals: Mapping[str, float]
    missing: Sequence[str]
    """The places, codes and models that the question names and the passage lacks. With any, it is never stated."""

    @property
    def log_odds(self) -> float:
        weights = ROUTED_WEIGHTS if "expected" in self.signals else WEIGHTS
        return sum(weights[name] * value for name, value in self.signals.items())

    @property
    def chance(self) -> float:
        return 1 / (1 + math.exp(-self.log_odds))


async def find_matches(
    turn: Turn, query: str, asked: TextFeatures, routing: RouteResult, *, follows: bool
) -> list[Match]:
    """Returns the likely passages with their signals. For a follow-up, the router does not count."""
    desk, lexicon, topic = turn.desk, lexicon_of(turn.desk), turn.conversation.topic
    chances = {} if follows else {candidate.intent: candidate.chance for candidate in routing.candidates}
    if routing.intent and not follows:
        chances[routing.intent] = max(routing.confidence, SURE_ROUTE if routing.by_model else _WORTH_A_LOOK)
    likely = [name for name, chance in chances.items() if chance >= _WORTH_A_LOOK and name in desk.intents]
    also = [entry for name in likely for entry in desk.intents[name].scope]
    results = await desk.knowledge.search(query, also=also, language=turn.language, limit=_HITS)
    hits = results.hits
    chances = _given_the_kinds(lexicon, asked, hits, chances)
    unseen = 0 if results.reranked or results.marked else _unseen_words(lexicon, asked, hits)
    nearby = passages_near(turn, topic) if topic else []
    unranked = min((hit.score for hit in hits), default=0)
    extra = [
        each.model_copy(update={"score": unranked}) for each in nearby if follows or (topic and is_topic(topic, each))
    ]
    matches = []
    for passage in (*hits, *extra):
        held, intents = lexicon.passage(passage), lexicon.intents_of(passage)
        score = min(max(passage.score, 1 - _SUREST), _SUREST)
        signals = {"search": math.log(score / (1 - score))}
        if asked.kinds:
            signals["gives_kind" if asked.kinds <= held.kinds else "missing_kind"] = 1
        expected = sum(chances.get(name, 0) for name in intents)
        if topic and follows and passage.id == topic.document and all(map(held.says, asked.words)):
            expected = 1 if is_topic(topic, passage) else _SAME_PAGE
        elif stays_on_topic(turn, asked, passage, routed=routing.confidence >= SURE_ROUTE):
            expected = _STAYING
        if intents or expected:
            signals |= {
                "base": 1,
                "expected": expected,
                "out_of_scope": 0 if follows or expected == _STAYING else routing.out_of_scope,
                "unknown_words": min(len(lexicon.unknown_words(asked, passage)), 3),
            }
        elif not is_in_other_language(turn, passage):
            signals["unseen_words"] = unseen
        if passage.id.startswith(FAQ):
            signals["restated"] = max(await restatement(turn, asked.folded, passage) - _SOMEWHAT_RESTATED, 0)
        signals["other_language"] = is_in_other_language(turn, passage)
        matches.append(Match(passage, signals, lexicon.missing_names(asked, held)))
    return matches


def _given_the_kinds(
    lexicon: Lexicon, asked: TextFeatures, hits: Sequence[Passage], chances: Mapping[str, float]
) -> dict[str, float]:
    """Moves the chance of the intents that can't give what is asked for, such as a price, to a likely one that can."""
    able = {name for hit in hits if asked.kinds <= lexicon.passage(hit).kinds for name in lexicon.intents_of(hit)}
    heir = max((name for name in chances if name in able), key=chances.__getitem__, default=None)
    if not (asked.kinds and heir) or chances[heir] < _WORTH_A_LOOK:
        return dict(chances)
    kept = {name: chance for name, chance in chances.items() if name in able}
    return kept | {heir: kept[heir] + sum(chances.values()) - sum(kept.values())}


def _unseen_words(lexicon: Lexicon, asked: TextFeatures, hits: Sequence[Passage]) -> float:
    """Returns 1 if half of the question is in none of the hits, and 0 if a quarter or less is.

    Without the reranker, one shared word can make a passage of a small desk lead all the others by far.
    """
    unseen = [word for word in asked.words if not any(lexicon.passage(hit).says(word) for hit in hits)]
    share = len(unseen) / (len(asked.words) + 2 * len(asked.kinds) + len(asked.places) or 1)
    return min(max(4 * share - 1, 0), 1)


def chance_of_best(matches: Sequence[Match]) -> float:
    """Returns the chance that the first match answers. It is lower when the router speaks for others too."""
    best, *others = matches
    rivals = [each for each in others if each.signals.get("expected") and not each.missing]
    odds = math.exp(best.log_odds)
    return odds / (1 + odds + sum(math.exp(each.log_odds) for each in rivals))


def ranked(turn: Turn, matches: Sequence[Match]) -> list[Match]:
    """Orders the matches, best first, and drops those that a reader would take for repeats."""
    leading = sorted(matches, key=lambda match: -match.log_odds)
    if any(not match.signals["other_language"] for match in leading[:2]):
        leading = [match for match in leading if not match.signals["other_language"]]
    if leading and leading[0].missing:
        leading = sorted(
            _passed_on(turn, leading[0], leading), key=lambda match: -match.log_odds + 2 * bool(match.missing)
        )
    found: list[Match] = []
    for match in leading:
        if not any(
            match.passage.section == seen.passage.section or match.passage.text == seen.passage.text for seen in found
        ):
            found.append(match)
    return found


def _passed_on(turn: Turn, best: Match, matches: Sequence[Match]) -> list[Match]:
    """If the best passage is about other places, a section of its page that names the right one gets its signals.

    So a question about the fee to a country that is not served gets the section that says where the desk delivers.
    """
    lexicon = lexicon_of(turn.desk)
    same_page = (each for each in matches if each.passage.id == best.passage.id and not each.missing)
    heir = next((each for each in same_page if lexicon.passage(each.passage).places), None)
    return [replace(each, signals=best.signals) if each is heir else each for each in matches]


async def restatement(turn: Turn, folded: str, entry: Passage) -> float:
    """Returns how near a question is to the nearest wording of a published entry, from 0 to 1."""
    wordings = turn.desk.fold(entry.path[-1]).split(" / ")
    return max(await turn.services.meanings.nearness(turn.desk.encoder, folded, wordings))


def is_in_other_language(turn: Turn, passage: Passage) -> bool:
    return passage.language is not None and (passage.language == "en") != (turn.language == "en")
