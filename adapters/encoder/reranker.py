"""The local reranker: a cross-encoder that reads a question and a passage together."""

import asyncio
import logging
import os
import subprocess
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock, Thread
from typing import Final

import numpy as np

from adapters.encoder.loader import conversion_command, converted_folder
from adapters.environment import environment
from core.desk.desk import DeskFiles
from knowledge.ports import RerankFailed

_log = logging.getLogger(__name__)

DEFAULT_MODEL = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
_MAX_TOKENS, _QUESTION_TOKENS = 256, 66
_WORKERS = min(max((os.cpu_count() or 1) // 2, 1), 4)  # The other cores are left to the turns that don't need it.
_MOST_QUESTIONS = 2 * _WORKERS
_REMEMBERED = 4096


class LocalReranker:
    """Downloads its model in the background, and reads it into memory when the first question needs it."""

    kind: Final = "cross_encoder"

    def __init__(self, model: str) -> None:
        self.model, self._folder = model, converted_folder(model)
        self.problem: str | None = None
        """Why the model could not be downloaded."""
        self._threads = ThreadPoolExecutor(_WORKERS, thread_name_prefix="reranker")
        self._lock, self._questions = Lock(), 0
        self._download = Thread(target=self._prepare, daemon=True)
        self._download.start()

    @property
    def ready(self) -> bool:
        return self._folder.is_dir()

    def wait(self, seconds: float | None = None) -> None:
        """Blocks until the download has ended, or the time is up."""
        self._download.join(seconds)

    async def score(self, question: str, texts: Sequence[str]) -> Sequence[float] | None:
        if self._questions >= _MOST_QUESTIONS:
            return None
        self._questions += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(self._score, question, texts))
        finally:
            self._questions -= 1

    def _score(self, question: str, texts: Sequence[str]) -> list[float]:
        try:
            with self._lock:
                score = _read_model(self._folder)
        except (OSError, RuntimeError, ValueError) as error:
            raise RerankFailed(f"it can't be read from {self._folder}: {error}") from error
        return [score(question.encode(errors="ignore").decode(), text) for text in texts]

    def _prepare(self) -> None:
        """Runs the conversion in a session of its own, so that it finishes even if a short command ends first."""
        if self.ready:
            return
        _log.info("The reranker %s is being downloaded. Until it is ready, search goes without it.", self.model)
        done = subprocess.run(
            conversion_command("reranker", self.model),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
            check=False,
        )
        if done.returncode:
            self.problem = done.stdout.strip() or f"its conversion ended with code {done.returncode}"
            _log.warning(
                "The reranker %s can't be had (%s), so more questions get a choice of sections. "
                "Check the network and `knowledge.rerank.model` in desk.yaml, or set that to `none`.",
                self.model,
                self.problem,
            )


@cache
def _read_model(folder: Path) -> Callable[[str, str], float]:
    import ctranslate2  # It is slow to import, and most commands never rerank.

    from adapters.encoder.local import HEAD
    from adapters.encoder.tokenizer import load_tokenizer

    tokenize = load_tokenizer(folder, _MAX_TOKENS)
    model = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=_WORKERS, intra_threads=1)
    with np.load(folder / HEAD) as head:
        dense, dense_bias, out, out_bias = head.values()

    @lru_cache(maxsize=_REMEMBERED)
    def score(question: str, text: str) -> float:
        *asked, end = tokenize(question)
        pair = [*asked[:_QUESTION_TOKENS], end, end, *tokenize(text)[1:-1]][: _MAX_TOKENS - 1]
        state = np.asarray(model.forward_batch([[*pair, end]]).last_hidden_state)[0, 0]
        return float((out @ np.tanh(dense @ state + dense_bias) + out_bias)[0])

    return score


def local_reranker(files: DeskFiles) -> LocalReranker | None:
    """Returns the desk's local reranker. A desk that runs no local encoder gets none unless it names one."""
    settings, encoder = files.settings.knowledge.rerank, files.settings.encoder
    if not settings or settings.url:
        return None
    default = "none" if encoder.url or encoder.model.lower() == "none" else DEFAULT_MODEL
    model = settings.model or environment(files.folder).get("FRONTDESK_RERANK_MODEL") or default
    if model.lower() == "none":
        return None
    folder = files.folder / model
    return _shared(str(folder) if (folder / "model.safetensors").exists() else model)


_shared = cache(LocalReranker)  # A process downloads and holds each model once.
