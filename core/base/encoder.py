"""The interface and settings of the encoder, which turns texts into embeddings."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, HttpUrl

from core.base.schema import Frozen

Vectors = NDArray[np.float32]


class EncoderSettings(Frozen):
    model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """A name on the Hugging Face hub or a folder; `none` runs on n-grams and BM25 alone."""
    url: HttpUrl | None = None
    """The base URL of an OpenAI-compatible endpoint, ending in `/v1`. If it is set, `model` runs there, not locally."""
    key_variable: str = Field(default="FRONTDESK_ENCODER_KEY", pattern=r"^[A-Z_][A-Z0-9_]*$")
    """The name of the environment variable that holds the endpoint's key."""


class EncoderFailed(Exception):
    """The encoder returned no vectors, as when its endpoint is down. The message holds no secret."""


class Encoder(Protocol):
    @property
    def name(self) -> str:
        """The encoder's name. Vectors from encoders with different names can't be compared."""

    async def encode(self, texts: Sequence[str]) -> Vectors:
        """Returns one unit vector for each text. Only about the first 128 tokens of a text count."""
