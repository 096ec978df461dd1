"""Measures how well gaps are grouped, and which questions a published entry answers.

Run it with `python -m ops.benchmarks.gaps`.
"""

import asyncio
import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from adapters.encoder.loader import load_encoder
from core.base.encoder import Vectors
from core.base.schema import Frozen
from core.desk.desk import read_desk
from core.files.yaml_file import YamlFile
from core.routing.examples import read_questions
from knowledge.ranking.labels import read_calibration
from ops.benchmarks.processes import frontdesk
from ops.gaps.clustering import cluster
from ops.gaps.entries import Entry, EntryLanguage, EntrySection, names_for, written

_OWN = 2
_ORDERS = 10


class _Subject(Frozen):
    answer: str
    asked: tuple[str, ...]


class _Questions(Frozen):
    subjects: dict[str, dict[EntryLanguage, _Subject]]
    near_misses: tuple[str, ...]


async def _grouping(folder: Path, questions: _Questions) -> None:
    """Measures the grouping of the benchmark's and the demo's questions, averaged over several orders of arrival."""
    desk = read_desk(folder)
    rows = [(name, text) for name, own in questions.subjects.items() for it in own.values() for text in it.asked]
    rows += [(row.relevant[0], row.text) for row in read_calibration(folder) if row.relevant]
    subjects, folded = [name for name, _ in rows], [desk.fold(text) for _, text in rows]
    encoder = load_encoder(desk.settings.encoder)
    assert encoder, "the encoder could not be had"
    print(f"{len(rows)} questions on {len(set(subjects))} subjects")
    for name, vectors, thresholds in (
        ("meaning", await encoder.encode(folded), (0.5, 0.55, 0.6, 0.65, 0.7)),
        ("n-grams", None, (0.2, 0.25, 0.3, 0.35)),
    ):
        for least in thresholds:
            right, found = np.mean([_pairs(subjects, folded, vectors, least, seed) for seed in range(_ORDERS)], axis=0)
            print(f"{name} {least:.2f}: {right:.0%} of grouped pairs share a subject; {found:.0%} of such are grouped")


def _pairs(
    subjects: Sequence[str], folded: Sequence[str], vectors: Vectors | None, least: float, seed: int
) -> tuple[float, float]:
    order = np.random.default_rng(seed).permutation(len(folded))
    numbers = np.array(cluster([folded[at] for at in order], None if vectors is None else vectors[order], [], least))
    labels, pairs = np.array(subjects)[order], np.triu_indices(len(order), 1)
    grouped, same = (numbers[:, None] == numbers)[pairs], (labels[:, None] == labels)[pairs]
    return (grouped & same).sum() / grouped.sum(), (grouped & same).sum() / same.sum()


async def _reach(folder: Path, questions: _Questions) -> None:
    """Publishes an entry for each subject, then counts the replies that cite it. A new customer asks each question."""
    trials: list[tuple[str, str, str]] = []
    (folder / "docs" / "faq").mkdir()
    for own in questions.subjects.values():
        entry: Entry = {lang: EntrySection(questions=it.asked[:_OWN], answer=it.answer) for lang, it in own.items()}
        (folder / "docs" / (file := next(names_for(entry)))).write_text(written(entry), encoding="utf-8")
        for lang, it in own.items():
            trials += [(f"own wordings, {lang}", text, file) for text in it.asked[:_OWN]]
            trials += [(f"new wordings, {lang}", text, file) for text in it.asked[_OWN:]]
    trials += [("near misses, wrongly", text, "faq/") for text in questions.near_misses]
    usual = read_questions(folder / "calibration", read_desk(folder).intents)
    trials += [("the demo's own questions, wrongly", row.text, "faq/") for row in usual if row.intent]
    given = "".join(json.dumps({"user": str(user), "text": text}) + "\n" for user, (_, text, _) in enumerate(trials))
    turns = map(json.loads, (await frontdesk("chat", "--json", "--desk", folder, given=given)).splitlines())
    cited: dict[str, list[bool]] = {}
    offers: dict[str, int] = {}
    for (kind, _, file), turn in zip(trials, turns, strict=True):
        sources = [source for reply in turn["replies"] for source in reply["sources"]]
        cited.setdefault(kind, []).append(any(source.startswith(file) for source in sources))
        offers[kind] = offers.get(kind, 0) + (turn["outcome"] == "asked")
    for kind, results in cited.items():
        print(f"{kind}: {sum(results)} of {len(results)}, and {offers[kind]} asked back")


async def _measure(folder: Path) -> None:
    questions = YamlFile(Path(__file__).with_name("gaps_questions.yaml")).read(_Questions)
    await frontdesk("init", folder)
    await _grouping(folder, questions)
    await _reach(folder, questions)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(_measure(Path(scratch, "demo")))
