"""Trains a classifier from examples."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

import numpy as np

from core.base.encoder import Encoder, Vectors
from core.routing.classifier.classifier import Classifier
from core.routing.intents import Example


async def train_classifier(
    examples: Iterable[Example],
    fold: Callable[[str], str],
    encoder: Encoder | None,
    *,
    questions: Iterable[Example] = (),
    known: Mapping[str, Vectors] | None = None,
) -> Classifier | None:
    """Returns a classifier of folded texts, or None if no example has a label.

    `questions` come from real customers. They are trained on too, and weigh more in the calibration. `known` holds the
    embeddings of folded texts that need no encoding.
    """
    rows = {
        (text, example.intent): real
        for real, source in ((False, examples), (True, questions))
        for example in source
        if (text := fold(example.text))
    }
    texts, labels = [text for text, _ in rows], [label for _, label in rows]
    if all(label is None for label in labels):
        return None
    vectors = None
    if encoder:
        by_text = dict(known or {})
        new = [text for text in dict.fromkeys(texts) if text not in by_text]
        by_text.update(zip(new, await encoder.encode(new), strict=True))
        vectors = np.stack([by_text[text] for text in texts])

    def fitted() -> Classifier:
        # scikit-learn takes a second to import, so it is imported off the event loop.
        from core.routing.classifier.estimators import fit_classifier

        return fit_classifier(texts, labels, list(rows.values()), vectors)

    return replace(await asyncio.to_thread(fitted), encoder=encoder)
