"""Caches the latest index on disk, so that start-up need not rebuild it. The file is safe to delete."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile

import numpy as np
from pydantic import TypeAdapter

from knowledge.index.dense import Dense
from knowledge.index.index import Index
from knowledge.index.lexical import Lexical
from knowledge.ranking.scorer import Scorers

_log = logging.getLogger(__name__)
_SCORERS = TypeAdapter(Scorers)


def load(file: Path, version: str) -> tuple[Index, Scorers] | None:
    try:
        with file.open("rb") as opened, np.load(opened) as saved:
            if saved["version"] != version:
                return None
            spelled = str(saved["spelled"].data, "utf-8").split("\0")[:-1]
            dense = Dense(saved["wholes"], saved["parts"], saved["starts"]) if "wholes" in saved else None
            index = Index(spelled, Lexical(saved["postings"], len(spelled)), dense)
            return index, _SCORERS.validate_json(str(saved["scorers"]))
    except (OSError, EOFError, ValueError, KeyError, BadZipFile):
        return None


def save(file: Path, version: str, index: Index, scorers: Scorers) -> None:
    """Writes the cache file atomically."""
    spelled = bytearray()
    for text in index.spelled:
        spelled += f"{text}\0".encode()
    try:
        file.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=file.parent) as scratch:
            draft = Path(scratch, file.name)
            np.savez(
                draft,
                version=version,
                scorers=_SCORERS.dump_json(scorers).decode(),
                spelled=np.frombuffer(spelled, np.uint8),
                postings=index.lexical.postings,
                **(vars(index.dense) if index.dense else {}),
            )
            draft.replace(file)
    except OSError as error:
        _log.warning("The index can't be kept in %s (%s), so the next start builds it again.", file, error.strerror)
