"""Gives each likely passage one chance of answering a question, from the search, the router and the conversation."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from core.answers.follow_ups import is_topic, passages_near, stays_on_topic
from core.answers.lexicon import Lexicon, TextFeatures, lexicon_of
from core.desk.knowledge import FAQ, Passage
from core.routing.result import RouteResult
from core.state.turn import Turn

SURE_ROUTE = 0.85

WEIGHTS = {
    "search": 1.0,
    "only_full_match": 2.5,
    "missing_kind": -1.0,
    "unseen_words": -3.2,
    "routed_elsewhere": -2.0,
    "other_language": -0.5,
    "restated": 15.0,
}
"""Log-odds for each signal of a passage. The search's own log-odds are already calibrated."""
ROUTED_WEIGHTS = WEIGHTS | {
    "base": -1.2,
    "search": 0.5,
    "expected": 4.5,
    "out_of_scope": -2.0,
    "unknown_words": -1.2,
    "missing_kind": -2.5,
    "only_full_match": 2.0,
    "unseen_words": -0.6,
}
"""The same for a passage that the router or the last answer can speak for."""

_HITS = 8
_WORTH_A_LOOK = 0.1
_SAME_PAGE = 0.8
_STAYING = 1.3
"""More than the router can give, since it does not know what was said before."""
_WORTH_ANOTHER_LANGUAGE = 3.5
"""How far a passage in another language must lead, in log-odds, to be shown."""
_WITHIN_AN_INTENT = 3
_SOMEWHAT_RESTATED = 0.6
_LEAST_FOR_RESTATED = -1.2
"""The least log-odds of an entry whose question is like the customer's. The reranker scores short entries too low."""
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
    # Where the reranker or a member of staff has read the passages, counting their words adds nothing.
    legible = [] if results.reranked or results.marked else [hit for hit in hits if not is_in_other_language(turn, hit)]
    unseen = [word for word in asked.words if legible and not any(lexicon.passage(hit).says(word) for hit in legible)]
    legible_intents = {name for hit in hits if not is_in_other_language(turn, hit) for name in lexicon.intents_of(hit)}
    full = _only_full_match(lexicon, asked, legible)
    chances = _given_the_kinds(lexicon, asked, hits, chances, full)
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
        signals["missing_kind"] = bool(asked.kinds and asked.kinds.isdisjoint(held.kinds))
        signals["only_full_match"] = full is not None and full.section == passage.section
        expected = sum(chances.get(name, 0) for name in intents) ** 2  # A doubtful router counts for little.
        if topic and follows and passage.id == topic.document and all(map(held.says, asked.words)):
            expected = 1 if is_topic(topic, passage) else _SAME_PAGE
        elif stays_on_topic(turn, asked, passage, routed=routing.confidence >= SURE_ROUTE):
            expected = _STAYING
        if intents or expected:
            # Words can't be looked for in another language. They still count against a page that has a translation.
            is_untranslated = is_in_other_language(turn, passage) and intents.isdisjoint(legible_intents)
            unknown = () if is_untranslated else lexicon.unknown_words(asked, passage)
            signals |= {
                "base": 1,
                "expected": expected,
                "out_of_scope": 0 if follows or expected == _STAYING else routing.out_of_scope,
                "unknown_words": min(len(unknown), 3),
                "unseen_words": _weight_in(asked, {*unknown} & {*unseen}),
            }
        else:
            signals["unseen_words"] = _weight_in(asked, unseen)
            signals["routed_elsewhere"] = sum(chances.get(name, 0) for name in likely if lexicon.has_passages(name))
        if passage.id.startswith(FAQ):
            signals["restated"] = max(await restatement(turn, asked.folded, passage) - _SOMEWHAT_RESTATED, 0)
            if signals["restated"]:
                signals["search"] = max(signals["search"], _LEAST_FOR_RESTATED)
        signals["other_language"] = is_in_other_language(turn, passage)
        matches.append(Match(passage, signals, lexicon.missing_names(asked, held)))
    return matches


def _given_the_kinds(
    lexicon: Lexicon, asked: TextFeatures, hits: Sequence[Passage], chances: Mapping[str, float], full: Passage | None
) -> dict[str, float]:
    """Moves the chance of the intents that can't give what is asked for, such as a price, to a likely one that can."""
    able = {name for hit in hits if asked.kinds & lexicon.passage(hit).kinds for name in lexicon.intents_of(hit)}
    kept = {name: chance for name, chance in chances.items() if name in able}
    likely = [name for name in kept if kept[name] >= _WORTH_A_LOOK] or sorted(
        able & lexicon.intents_of(full) if full else ()
    )
    if not likely:
        return dict(chances)
    heir = max(likely, key=lambda name: kept.get(name, 0))
    return kept | {heir: kept.get(heir, 0) + sum(chances.values()) - sum(kept.values())}


def _weight_in(asked: TextFeatures, words: Collection[str]) -> float:
    """Returns 1 if the words are half of the question or more, and 0 if they are a quarter or less.

    On a small desk, one shared word can make a passage lead all the others by far, whatever else was asked.
    """
    share = len(words) / (len(asked.words) + 2 * len(asked.kinds) + len(asked.places) or 1)
    return min(max(4 * share - 1, 0), 1)


def _only_full_match(lexicon: Lexicon, asked: TextFeatures, hits: Sequence[Passage]) -> Passage | None:
    """Returns the one section that has every word, kind and name of a question with two or more such clues."""
    full = {
        hit.section: hit
        for hit, held in zip(hits, map(lexicon.passage, hits), strict=True)
        if all(map(held.says, asked.words)) and asked.kinds <= held.kinds and not lexicon.missing_names(asked, held)
    }
    has_clues = len(asked.words) + len(asked.kinds) + len(asked.places) > 1
    return full.popitem()[1] if has_clues and len(full) == 1 else None


def chance_of_best(matches: Sequence[Match]) -> float:
    """Returns the chance that the first match answers. It is lower when the router speaks for others too."""
    best, *others = matches
    odds_against = math.exp(-best.log_odds)
    for rival in (each for each in others if each.signals.get("expected") and not each.missing):
        # Between two sections of one intent, all of the gap comes from the search, which the weights had discounted.
        scale = _WITHIN_AN_INTENT if rival.signals["expected"] == best.signals.get("expected") else 1
        odds_against += math.exp(scale * (rival.log_odds - best.log_odds))
    return 1 / (1 + odds_against)


def ranked(turn: Turn, matches: Sequence[Match]) -> list[Match]:
    """Orders the matches, best first, and drops those that a reader would take for repeats."""
    leading = sorted(matches, key=lambda match: -match.log_odds)
    legible = [match for match in leading if not match.signals["other_language"]]
    if legible and legible[0].log_odds > leading[0].log_odds - _WORTH_ANOTHER_LANGUAGE:
        leading = legible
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
