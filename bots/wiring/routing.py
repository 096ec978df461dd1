"""Builds a desk's router and its other classifiers. Each is trained once, and then saved."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Collection, Sequence
from pathlib import Path

from platformdirs import user_cache_path

from core.base.encoder import Encoder, EncoderFailed
from core.desk.desk import DeskFiles
from core.desk.examples import built_in_examples, built_in_fold
from core.routing.classifier.classifier import Classifier
from core.routing.classifier.storage import load_classifier, save_classifier
from core.routing.classifier.training import train_classifier
from core.routing.examples import read_questions
from core.routing.intents import Example
from core.routing.router import Router
from core.routing.rules import Rules
from core.text.folding import TextFolder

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
    folder = files.folder / "data" / "routing"
    classifier = await _classifier(folder, files.fold, examples, questions, encoder, keep=not without)
    rules = await asyncio.to_thread(Rules, files.intents, files.fold, [*examples, *questions])
    return Router(files.intents, files.settings.routing, files.fold, rules, classifier)


async def build_choosers(files: DeskFiles, encoder: Encoder | None) -> dict[str, Classifier]:
    """Returns a classifier for each choice value whose options have examples."""
    choosers = {}
    for name in sorted(files.choices_with_examples):
        value, folder = files.values[name], files.folder / "data" / "choices" / _digest(name)
        examples = [Example(text=text, intent=key) for key, option in value.options.items() for text in option.examples]
        examples += [Example(text=text) for text in value.neither]
        choosers[name] = await _classifier(folder, files.fold, examples, [], encoder)
    return {name: chooser for name, chooser in choosers.items() if chooser}


async def build_built_in_classifiers(encoder: Encoder | None) -> dict[str, Classifier]:
    """They are the same for every desk, so they are saved in the user's cache folder."""
    folder = user_cache_path("frontdesk") / "classifiers" / _digest(encoder and encoder.name)
    built = {
        name: await _classifier(folder / name, built_in_fold(), examples, [], encoder)
        for name, examples in built_in_examples().items()
    }
    return {name: classifier for name, classifier in built.items() if classifier}


async def _classifier(
    folder: Path,
    fold: TextFolder,
    examples: Sequence[Example],
    questions: Sequence[Example],
    encoder: Encoder | None,
    *,
    keep: bool = True,
) -> Classifier | None:
    """Loads the classifier of these examples from the folder, or else trains it and saves it there."""
    space = _digest([_TRAINING_VERSION, encoder and encoder.name])
    rows = [[(row.text, row.intent) for row in source] for source in (examples, questions)]
    file = folder / f"{space}-{_digest([fold.table, rows])}.npz"
    if classifier := await asyncio.to_thread(load_classifier, file, encoder):
        return classifier
    if examples:
        _log.info("Training a classifier on %d examples.", len(examples) + len(questions))
    earlier = _newest_first(folder, f"{space}-*.npz")
    previous = await asyncio.to_thread(load_classifier, earlier[0], encoder) if earlier else None
    known = previous.vectors() if previous else None
    try:
        classifier = await train_classifier(examples, fold, encoder, questions=questions, known=known)
    except EncoderFailed as error:
        _log.warning("A classifier runs on n-grams alone until the desk is next loaded: %s", error)
        return await _classifier(folder, fold, examples, questions, None, keep=keep)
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
