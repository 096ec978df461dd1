"""Teaches a knowledge base, from the desk's labelled questions, how to rank and when to answer."""

import asyncio
import logging
from collections.abc import Sequence

import numpy as np

from knowledge.base import KnowledgeBase
from knowledge.index.index import Embed
from knowledge.ranking.fitting import Lesson, fit
from knowledge.ranking.labels import Labelled
from knowledge.ranking.scorer import Scorers, default_scorers

_log = logging.getLogger(__name__)


async def calibrate(base: KnowledgeBase, labelled: Sequence[Labelled], embed: Embed | None) -> Scorers:
    lessons = await lessons_from(base, labelled, embed)
    scorers = {}
    for kind, default in default_scorers().items():
        usable = [lesson for lesson in lessons if default.rank.keys() <= lesson.candidates.signals.keys()]
        scorers[kind] = await asyncio.to_thread(fit, default, usable)
    return scorers


async def lessons_from(base: KnowledgeBase, labelled: Sequence[Labelled], embed: Embed | None) -> list[Lesson]:
    """A question whose documents are gone is left out: another document may have taken their place."""
    rows = [row for row in labelled if not row.relevant or base.contents.within(row.relevant)]
    if len(rows) < len(labelled):
        example = next(row.relevant[0] for row in labelled if row.relevant and not base.contents.within(row.relevant))
        problem = "Calibration questions that name no document in the index are left out: %d, as for `%s`."
        _log.warning(problem, len(labelled) - len(rows), example)
    if not rows or not base.everything:
        return []
    vectors = await embed([base.fold(row.text) for row in rows]) if embed else [None] * len(rows)
    lessons = []
    for row, vector in zip(rows, vectors, strict=True):
        candidates = await base.candidates(row.text, vector)
        lessons.append(Lesson(candidates, np.isin(candidates.places, base.contents.within(row.relevant))))
        await asyncio.sleep(0)  # a small base is searched on the loop, where customers are waiting
    return lessons
