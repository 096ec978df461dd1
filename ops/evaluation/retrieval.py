"""Measures how well a knowledge base answers labelled questions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from time import perf_counter

import numpy as np

from core.base.schema import Frozen
from core.desk.knowledge import Knowledge, SearchResults
from core.text.language import detect_language
from knowledge.base import KnowledgeBase
from knowledge.calibration import calibrate_base
from knowledge.index.index import Embed
from knowledge.ranking.labels import Labelled
from ops.evaluation.routing import Confusion

_FOLDS = 5
_THRESHOLDS = (0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
_CONFUSIONS = 10


@dataclass(frozen=True)
class RetrievalTrial:
    row: Labelled
    findings: SearchResults
    rank: int | None
    """The rank of the first relevant hit, starting at 1, or None if no hit is relevant."""
    ms: float


class ThresholdResult(Frozen):
    """The results if the desk answers only when its confidence is at least `min_confidence`."""

    min_confidence: float
    precision: float | None
    """Of the answers given, the share that were right."""
    answered: float | None
    """Of the answerable questions, the share that were answered correctly."""
    declined: float | None
    """Of the unanswerable questions, the share that got no answer."""


class RetrievalReport(ThresholdResult):
    rows: int
    hit1: float | None
    hit5: float | None
    p50_ms: float
    p99_ms: float
    thresholds: tuple[ThresholdResult, ...]
    confusions: tuple[Confusion, ...]


async def try_question(knowledge: Knowledge, row: Labelled) -> RetrievalTrial:
    began = perf_counter()
    findings = await knowledge.search(row.text, language=detect_language(row.text))
    ms = (perf_counter() - began) * 1000
    relevant = {(one.id, one.headings) for one in knowledge.passages(row.relevant)} if row.relevant else set()
    ranks = (rank for rank, hit in enumerate(findings.hits, 1) if (hit.id, hit.headings) in relevant)
    return RetrievalTrial(row, findings, next(ranks, None), ms)


async def cross_validate(base: KnowledgeBase, rows: Sequence[Labelled], embed: Embed | None) -> list[RetrievalTrial]:
    """Tries each question on a knowledge base that was calibrated without that question or its duplicates."""
    texts = [base.fold(row.text) for row in rows]
    fold_of = {text: number % _FOLDS for number, text in enumerate(dict.fromkeys(texts))}
    folds = [(row, fold_of[text]) for row, text in zip(rows, texts, strict=True)]
    trials = []
    for held_out in sorted(set(fold_of.values())):
        calibrated = await calibrate_base(base, [row for row, fold in folds if fold != held_out], embed)
        trials += [await try_question(calibrated, row) for row, fold in folds if fold == held_out]
    return trials


def report(trials: Sequence[RetrievalTrial], min_confidence: float) -> RetrievalReport:
    ranks = [trial.rank for trial in trials if trial.row.relevant]
    p50, p99 = np.percentile([trial.ms for trial in trials], [50, 99])
    return RetrievalReport(
        **_answers(trials, min_confidence).model_dump(),
        rows=len(trials),
        hit1=_share(rank == 1 for rank in ranks),
        hit5=_share(rank is not None for rank in ranks),
        p50_ms=p50,
        p99_ms=p99,
        thresholds=tuple(_answers(trials, least) for least in sorted({*_THRESHOLDS, min_confidence})),
        confusions=_confusions(trials),
    )


def _share(truths: Iterable[bool]) -> float | None:
    return fmean(listed) if (listed := list(truths)) else None


def _answers(trials: Sequence[RetrievalTrial], least: float) -> ThresholdResult:
    judged = [(trial, trial.findings.confidence >= least) for trial in trials]
    return ThresholdResult(
        min_confidence=least,
        precision=_share(trial.rank == 1 for trial, given in judged if given),
        answered=_share(given and trial.rank == 1 for trial, given in judged if trial.row.relevant),
        declined=_share(not given for trial, given in judged if not trial.row.relevant),
    )


def _confusions(trials: Sequence[RetrievalTrial]) -> tuple[Confusion, ...]:
    """Returns the most common errors. Wrong answers are listed before missing ones, because they do more harm."""
    wrong: list[tuple[tuple[str | None, str | None], str]] = []
    for trial in trials:
        wanted = " or ".join(trial.row.relevant) or None
        first = trial.findings.hits[0] if trial.findings.answerable else None
        got = "#".join([first.id, *first.headings[-1:]]) if first else None
        if (trial.rank != 1) if got else wanted:
            wrong.append(((wanted, got), trial.row.text))
    examples = dict(reversed(wrong))
    counted = sorted(Counter(pair for pair, _ in wrong).most_common(), key=lambda item: item[0][1] is None)
    return tuple(
        Confusion(wanted=wanted, got=got, rows=rows, example=examples[wanted, got])
        for (wanted, got), rows in counted[:_CONFUSIONS]
    )
