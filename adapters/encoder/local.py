"""A converted model, run on the CPU."""

from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from core.encoding import Vectors

MAX_TOKENS = 128
TOKENIZER = "tokenizer.json"
POOLING = "pooling.txt"


class LocalModel:
    """Each of `lanes` batches at a time takes one core. They share the weights."""

    def __init__(self, folder: Path, lanes: int) -> None:
        self._tokenizer = Tokenizer.from_file(folder / TOKENIZER).compile()
        self._first_token_only = (folder / POOLING).read_text() == "first"
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=lanes, intra_threads=1)

    def __call__(self, texts: Sequence[str]) -> Vectors:
        tokens = [self._tokenizer.encode(text, encode_special_tokens=True).ids for text in texts]
        states = np.asarray(self._model.forward_batch(tokens).last_hidden_state)
        if self._first_token_only:
            return states[:, 0]
        return np.stack([state[: len(ids)].mean(axis=0) for state, ids in zip(states, tokens, strict=True)])
