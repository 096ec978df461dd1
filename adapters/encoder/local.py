"""A converted model, run on the CPU."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from threading import Lock

import ctranslate2
import numpy as np

from adapters.encoder.tokens import load_tokenizer
from core.encoding import EncoderFailed, Vectors

POOLING = "pooling.txt"


class LocalModel:
    """Each of `lanes` batches at a time takes one core. They share the weights."""

    def __init__(self, folder: Path, lanes: int) -> None:
        self._tokenize = load_tokenizer(folder)
        self._first_token_only = (folder / POOLING).read_text() == "first"
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=lanes, intra_threads=1)
        self(["warm up"])  # the first run is several times slower, and no customer should wait for it

    def __call__(self, texts: Sequence[str]) -> Vectors:
        tokens = [self._tokenize(text) for text in texts]
        states = np.asarray(self._model.forward_batch(tokens).last_hidden_state)
        if self._first_token_only:
            return states[:, 0]
        return np.stack([state[: len(ids)].mean(axis=0) for state, ids in zip(states, tokens, strict=True)])


def read_on_first_use(folder: Path, lanes: int) -> Callable[[Sequence[str]], Vectors]:
    read, lock = cache(LocalModel), Lock()

    def run(texts: Sequence[str]) -> Vectors:
        try:
            with lock:
                model = read(folder, lanes)
        except (OSError, RuntimeError, ValueError) as error:
            raise EncoderFailed(f"it can't be read from {folder}: {error}") from error
        return model(texts)

    return run
