"""A trained classifier. It scores n-grams first, and uses the encoder only when they leave doubt."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.base.encoder import Encoder, EncoderFailed, Vectors
from core.routing.classifier.evidence import EmbeddingModel, NgramModel
from core.routing.classifier.ngrams import Vocabulary
from core.routing.classifier.scale import Calibration

_log = logging.getLogger(__name__)

_SURE_BY_NGRAMS = 0.95


@dataclass(frozen=True)
class Prediction:
    chances: dict[str | None, float]
    """The probability of each label, adding up to 1. The key None stands for out of scope."""
    nearest: str = ""
    """The example spelt most like the text."""
    degraded: bool = False
    """Whether the encoder was needed but failed."""


@dataclass(frozen=True)
class Classifier:
    labels: Sequence[str]
    texts: Sequence[str]
    vocabulary: Vocabulary
    spelling: NgramModel
    spelling_scale: Calibration
    meaning: EmbeddingModel | None = None
    full_scale: Calibration | None = None
    encoder: Encoder | None = None

    async def predict(self, folded: str) -> Prediction:
        ngrams = self.vocabulary.rows([folded])
        evidence, (example,) = self.spelling.scores_and_nearest(ngrams)
        chances = self.spelling_scale.chances(evidence)[0]
        degraded = False
        if self.encoder and self.meaning and self.full_scale and chances[:-1].max() < _SURE_BY_NGRAMS:
            try:
                vectors = await self.encoder.encode([folded])
            except EncoderFailed as error:
                _log.warning("A message was routed by n-grams alone: %s", error)
                degraded = True
            else:
                chances = self.full_scale.chances(np.dstack([evidence, self.meaning.scores(vectors)]))[0]
        nearest = self.texts[example] if ngrams.nnz else ""
        return Prediction(dict(zip([*self.labels, None], chances.tolist(), strict=True)), nearest, degraded)

    def vectors(self) -> dict[str, Vectors]:
        """Returns the embeddings of the examples, so that retraining need not encode them again."""
        return dict(zip(self.texts, self.meaning.examples, strict=True)) if self.meaning else {}
