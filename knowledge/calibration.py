"""Calibrates a knowledge base's ranking and confidence with the desk's labelled questions."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from knowledge.base import KnowledgeBase
from knowledge.index.index import Embed
from knowledge.index.lexical import Lexical
from knowledge.index.terms import spell
from knowledge.ports import RerankFailed
from knowledge.ranking.labels import Labelled
from knowledge.ranking.precedents import Precedents, wording_of
from knowledge.ranking.scorer import default_scorers, kind_for
from knowledge.ranking.training import RankingExample, fit
from knowledge.sources import digest_of

_log = logging.getLogger(__name__)

_MOST_RERANKED = 100  # Each takes about half a second.


async def calibrate_base(
    base: KnowledgeBase, labelled: Sequence[Labelled], embed: Embed | None, *, refit: bool = True
) -> KnowledgeBase:
    """Returns the base with these questions as its precedents. With `refit`, its weights are also fitted to them."""
    places = {row.relevant: np.array(base.contents.within(row.relevant), np.intp) for row in labelled}
    # A question whose documents are gone is skipped, not counted as unanswerable: another document may answer it.
    rows = [row for row in labelled if len(places[row.relevant]) or not row.relevant]
    if refit and (lost := [relevant[0] for relevant, found in places.items() if relevant and not len(found)]):
        problem = "Calibration questions that name nothing in the index are left out: %d, such as for `%s`."
        _log.warning(problem, len(labelled) - len(rows), lost[0])
    if not rows or not base.everything:
        return replace(base, precedents=None, scorers=default_scorers())
    folded = await asyncio.to_thread(lambda: [base.fold(row.text) for row in rows])
    lexical = await asyncio.to_thread(lambda: Lexical.of(list(map(spell, folded))))
    answers = [places[row.relevant] for row in rows]
    marked = dict(zip(map(wording_of, folded), answers, strict=True))
    precedents = Precedents(lexical, await embed(folded) if embed else None, answers, marked)
    base = replace(base, precedents=precedents)
    if not refit:
        return base
    examples = await _first_stage_examples(base, precedents, [row.text for row in rows])
    scorers = dict(default_scorers())
    for kind, default in default_scorers().items():
        usable = [example for example in examples if default.rank.keys() <= example.candidates.signals.keys()]
        scorers[kind] = await asyncio.to_thread(fit, default, usable)
    base = replace(base, scorers=scorers)
    if not base.reranker:
        return base
    kind = base.reranker.kind
    reranked = await _second_stage_examples(base, precedents, [row.text for row in rows], examples)
    return replace(base, scorers=scorers | {kind: await asyncio.to_thread(fit, scorers[kind], reranked)})


async def _first_stage_examples(
    base: KnowledgeBase, precedents: Precedents, questions: Sequence[str]
) -> list[RankingExample]:
    """Builds training examples. Each question is left out of the precedents for its own search, as if it were new."""
    examples = []
    for number, question in enumerate(questions):
        vector = None if precedents.vectors is None else precedents.vectors[number]
        candidates = await base.candidates(question, vector, without=number)
        examples.append(RankingExample(candidates, np.isin(candidates.places, precedents.answers[number])))
        await asyncio.sleep(0)  # A small base is searched on the event loop, so this lets customers' turns run.
    return examples


async def _second_stage_examples(
    base: KnowledgeBase, precedents: Precedents, questions: Sequence[str], first_stage: Sequence[RankingExample]
) -> list[RankingExample]:
    """Reranks a sample of the questions that the fitted first stage leaves in doubt."""
    examples: list[RankingExample] = []
    for number in sorted(range(len(questions)), key=lambda number: digest_of(questions[number])):
        first = first_stage[number].candidates
        try:
            second = await base.reranked(
                questions[number], first, base.scorers[kind_for(first.signals)].log_odds(first)
            )
        except RerankFailed as error:
            _log.warning("The reranker failed (%s), so its weights are not fitted.", error)
            return []
        if second:
            examples.append(RankingExample(second, np.isin(second.places, precedents.answers[number])))
        if len(examples) == _MOST_RERANKED:
            break
    return examples
