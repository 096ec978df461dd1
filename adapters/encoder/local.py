"""A converted model, run on the CPU."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from threading import Lock

import ctranslate2
import numpy as np

from adapters.encoder.tokenizer import load_tokenizer
from core.base.encoder import EncoderFailed, Vectors

POOLING = "pooling.txt"
HEAD = "head.npz"


class LocalModel:
    """Runs a given number of batches in parallel, each on one core. All of them share the weights."""

    def __init__(self, folder: Path, workers: int) -> None:
        self._tokenize = load_tokenizer(folder)
        self._first_token_only = (folder / POOLING).read_text() == "first"
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=workers, intra_threads=1)
        self(["warm up"])  # The first run is several times slower, and no customer should wait for it.

    def __call__(self, texts: Sequence[str]) -> Vectors:
        tokens = [self._tokenize(text) for text in texts]
        states = np.asarray(self._model.forward_batch(tokens).last_hidden_state)
        if self._first_token_only:
            return states[:, 0]
        return np.stack([state[: len(ids)].mean(axis=0) for state, ids in zip(states, tokens, strict=True)])


def read_on_first_use(folder: Path, workers: int) -> Callable[[Sequence[str]], Vectors]:
    read, lock = cache(LocalModel), Lock()

    def run(texts: Sequence[str]) -> Vectors:
        try:
            with lock:
                model = read(folder, workers)
        except (OSError, RuntimeError, ValueError) as error:
            raise EncoderFailed(f"it can't be read from {folder}: {error}") from error
        return model(texts)

    return run
