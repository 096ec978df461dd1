"""Builds a desk's router. Its classifier is trained once and saved under `data/`."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Collection, Sequence
from pathlib import Path

from core.base.encoder import Encoder, EncoderFailed
from core.desk.desk import DeskFiles
from core.routing.classifier.classifier import Classifier
from core.routing.classifier.storage import load_classifier, save_classifier
from core.routing.classifier.training import train_classifier
from core.routing.examples import read_questions
from core.routing.intents import Example
from core.routing.model_tier import ModelTier
from core.routing.router import Router
from core.routing.rules import Rules

_log = logging.getLogger(__name__)

_TRAINING_VERSION = 3
"""Raise this number whenever training or folding changes, so that saved classifiers are trained again."""
_KEPT = 3


async def build_router(files: DeskFiles, encoder: Encoder | None, *, without: Collection[Example] = ()) -> Router:
    """Builds the router. If `without` lists calibration questions to hold out, the classifier isn't saved."""
    questions = await asyncio.to_thread(read_questions, files.source / "calibration", files.intents)
    real = set(questions)
    # A message that is both an example and a calibration question counts only as a question, so it can be held out.
    examples = [example for example in files.examples if example not in real]
    questions = [question for question in questions if question not in without]
    classifier = await _classifier(files, examples, questions, encoder, keep=not without)
    rules = await asyncio.to_thread(Rules, files.intents, files.fold, [*examples, *questions])
    model_tier = ModelTier(files.intents, [*examples, *questions], files.instructions)
    return Router(files.intents, files.settings.routing, files.fold, rules, classifier, model_tier)


async def build_choosers(files: DeskFiles, encoder: Encoder | None) -> dict[str, Classifier]:
    """Returns a classifier for each choice value whose options have examples."""
    choosers = {}
    for name, value in files.values.items():
        examples = [Example(text=text, intent=key) for key, option in value.options.items() for text in option.examples]
        if examples:
            examples += [Example(text=text) for text in value.neither]
            choosers[name] = await _classifier(
                files, examples, [], encoder, keep=True, place=f"choices/{_digest(name)}"
            )
    return {name: chooser for name, chooser in choosers.items() if chooser}


async def _classifier(
    files: DeskFiles,
    examples: Sequence[Example],
    questions: Sequence[Example],
    encoder: Encoder | None,
    *,
    keep: bool,
    place: str = "routing",
) -> Classifier | None:
    folder = files.folder / "data" / place
    space = _digest([_TRAINING_VERSION, encoder and encoder.name])
    rows = [[(row.text, row.intent) for row in source] for source in (examples, questions)]
    file = folder / f"{space}-{_digest([files.fold.table, rows])}.npz"
    if classifier := await asyncio.to_thread(load_classifier, file, encoder):
        return classifier
    if examples:
        _log.info("Training a classifier on %d examples.", len(examples) + len(questions))
    earlier = _newest_first(folder, f"{space}-*.npz")
    previous = await asyncio.to_thread(load_classifier, earlier[0], encoder) if earlier else None
    known = previous.vectors() if previous else None
    try:
        classifier = await train_classifier(examples, files.fold, encoder, questions=questions, known=known)
    except EncoderFailed as error:
        _log.warning("A classifier runs on n-grams alone until the desk is next loaded: %s", error)
        return await _classifier(files, examples, questions, None, keep=keep, place=place)
    if classifier and keep:
        await asyncio.to_thread(_save_and_prune, classifier, file)
    return classifier


def _save_and_prune(classifier: Classifier, file: Path) -> None:
    try:
        save_classifier(classifier, file)
        for old in _newest_first(file.parent, "*.npz")[_KEPT:]:
            old.unlink(missing_ok=True)
    except OSError as error:
        _log.warning("The router will be trained again at the next start, as it can't be saved: %s", error)


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern), key=lambda file: -file.stat().st_mtime_ns)


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
