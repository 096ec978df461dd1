"""The full-text index of turns: FTS5 on SQLite, and a GIN index on PostgreSQL.

Neither database can split Chinese into words, so the terms are made here. Each is stored as a short hash, which both
read as one token, and which keeps the words of an erased turn out of the index's unmerged pages.
"""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from zlib import crc32

from core.text.folding import plain
from core.text.scripts import HAN, to_simplified
from core.text.words import stem
from core.tracing.trace import Trace

FTS_TABLE = "turn_words_index"

_RUN = re.compile(rf"([{HAN}]+)|(\d+|[^\W\d_{HAN}]+)")
_EPOCH, _MILLISECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(milliseconds=1)
_TIE_BITS = 20
_LAST_MILLISECOND = 2 ** (63 - _TIE_BITS) - 1


def position(at: datetime, trace_id: str = "") -> int:
    """Returns a turn's key in the index. Keys rise with time, so the index gives the newest matches first, unsorted.

    Without an ID, it is the lowest key of that millisecond.
    """
    milliseconds = min(max((at - _EPOCH) // _MILLISECOND, 0), _LAST_MILLISECOND)
    return milliseconds << _TIE_BITS | crc32(trace_id.encode()) % (1 << _TIE_BITS)


def row_for(trace: Trace) -> dict[str, object]:
    """Indexes the message, the reply and the tools' arguments, which name the records that the turn was about."""
    arguments = [step.notes.get("arguments") for step in trace.steps if step.name == "tool"]
    values = (str(value) for each in arguments if isinstance(each, dict) for value in each.values() if value)
    words = _words(" ".join((trace.input, trace.reply, *values)), characters=True)
    terms = _hashed(*words, *_filters(trace.user, trace.intent, trace.outcome))
    return {"id": position(trace.at, trace.trace_id), "trace_id": trace.trace_id, "terms": " ".join(terms)}


def terms_to_find(text: str, user: str | None, intent: str | None, outcome: str | None) -> list[str]:
    """Returns the terms that a matching turn must all have. There are none if the text has no words."""
    words = list(_words(text, characters=False))
    return _hashed(*words, *_filters(user, intent, outcome)) if words else []


def _words(text: str, *, characters: bool) -> Iterator[str]:
    """Yields numbers, stems and pairs of Chinese characters. With `characters`, it yields each character too."""
    for chinese, word in _RUN.findall(to_simplified(plain(text)).lower()):
        if word:
            yield stem(word) if word.isalpha() else word
        yield from (chinese[start : start + 2] for start in range(len(chinese) - 1))
        if characters or len(chinese) == 1:
            yield from chinese


def _filters(user: str | None, intent: str | None, outcome: str | None) -> list[str]:
    """Makes terms of the other filters, so that the index alone can combine them with the words."""
    return [f"{name}={value}" for name, value in (("user", user), ("intent", intent), ("outcome", outcome)) if value]


def _hashed(*terms: str) -> list[str]:
    return sorted({f"{crc32(term.encode(errors='replace')):x}" for term in terms})
