"""Saves and loads a classifier as one file of plain arrays. Loading it never runs code."""

import json
import os
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile

import numpy as np
from scipy.sparse import csr_array

from core.base.encoder import Encoder
from core.routing.classifier.classifier import Classifier
from core.routing.classifier.evidence import EmbeddingModel, NgramModel
from core.routing.classifier.ngrams import Vocabulary
from core.routing.classifier.scale import Calibration

Part = TypeVar("Part", EmbeddingModel, Calibration)


def save_classifier(classifier: Classifier, file: Path) -> None:
    """Writes the classifier to the file atomically."""
    words = [classifier.labels, classifier.texts, list(classifier.vocabulary.columns)]
    spelling = classifier.spelling
    arrays: dict[str, Any] = {
        "words": np.frombuffer(json.dumps(words).encode(), dtype=np.uint8),
        "rarity": classifier.vocabulary.rarity,
        **{name: getattr(spelling, name) for name in ("weights", "bias", "labels")},
        **{name: getattr(spelling.examples, name) for name in ("data", "indices", "indptr")},
    }
    for name in ("spelling_scale", "meaning", "full_scale"):
        if part := getattr(classifier, name):
            arrays |= {f"{name}.{field.name}": getattr(part, field.name) for field in fields(part)}
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.{os.getpid()}.{id(classifier)}")
    try:
        with draft.open("wb") as stream:
            np.savez(stream, allow_pickle=False, **arrays)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def load_classifier(file: Path, encoder: Encoder | None) -> Classifier | None:
    """Returns the saved classifier, or None if the file is missing or damaged."""
    try:
        with file.open("rb") as stream, np.load(stream, allow_pickle=False) as stored:
            return _classifier(dict(stored), encoder)
    except (OSError, EOFError, KeyError, ValueError, BadZipFile):
        return None


def _classifier(arrays: dict[str, Any], encoder: Encoder | None) -> Classifier:
    def part(kind: type[Part], name: str) -> Part:
        return kind(*(arrays[f"{name}.{field.name}"] for field in fields(kind)))

    labels, texts, ngrams = json.loads(arrays["words"].tobytes())
    examples = csr_array((arrays["data"], arrays["indices"], arrays["indptr"]), shape=(len(ngrams), len(texts)))
    return Classifier(
        labels=labels,
        texts=texts,
        vocabulary=Vocabulary(ngrams, arrays["rarity"]),
        spelling=NgramModel(arrays["weights"], arrays["bias"], examples, arrays["labels"]),
        spelling_scale=part(Calibration, "spelling_scale"),
        meaning=part(EmbeddingModel, "meaning") if encoder else None,
        full_scale=part(Calibration, "full_scale") if encoder else None,
        encoder=encoder,
    )
