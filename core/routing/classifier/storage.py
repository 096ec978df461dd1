"""Saves and loads a classifier as one file of plain arrays. Loading it never runs code."""

import json
import os
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile

import numpy as np
from scipy.sparse import csr_array

from core.encoding import Encoder
from core.routing.classifier.classifier import Classifier
from core.routing.classifier.evidence import Meaning, Spelling
from core.routing.classifier.ngrams import Vocabulary
from core.routing.classifier.scale import Scale

Part = TypeVar("Part", Meaning, Scale)


def save(classifier: Classifier, file: Path) -> None:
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


def load(file: Path, encoder: Encoder | None) -> Classifier | None:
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
        spelling=Spelling(arrays["weights"], arrays["bias"], examples, arrays["labels"]),
        spelling_scale=part(Scale, "spelling_scale"),
        meaning=part(Meaning, "meaning") if encoder else None,
        full_scale=part(Scale, "full_scale") if encoder else None,
        encoder=encoder,
    )
