from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, HttpUrl

from core.frozen import Frozen

Vectors = NDArray[np.float32]


class EncoderSettings(Frozen):
    model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """A name on the Hugging Face hub or a folder; `none` runs on n-grams and BM25 alone."""
    url: HttpUrl | None = None
    """An OpenAI-compatible base ending in `/v1`. With it, `model` is that endpoint's and nothing runs locally."""
    key_variable: str = Field(default="FRONTDESK_ENCODER_KEY", pattern=r"^[A-Z_][A-Z0-9_]*$")
    """The name of the environment variable that holds the endpoint's key."""


class EncoderFailed(Exception):
    """No vectors could be had, as when an embeddings endpoint is down. The message holds no secret."""


class Encoder(Protocol):
    @property
    def name(self) -> str:
        """Vectors made under different names can't be compared."""

    async def encode(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text. Only about the first 128 tokens of a text count."""
