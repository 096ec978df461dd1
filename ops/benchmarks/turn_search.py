"""Measures the search's CPU time over a million turns: `python -m ops.benchmarks.turn_search`."""

import asyncio
import random
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import insert
from sqlmodel import Session

from adapters.store.db.sqlite import open_sqlite
from adapters.store.db.word_index import row_for
from adapters.store.repositories.turns import TurnFilter, find_turns
from adapters.store.tables.conversations import TurnRow, TurnWordsRow
from core.base.ids import ConversationId, TraceId, UserId
from core.tracing.trace import Trace

_TURNS, _BATCH = 1_000_000, 50_000
_START, _APART = datetime(2030, 1, 1, tzinfo=UTC), timedelta(seconds=30)
_SEARCHES = {
    "no filter": TurnFilter(),
    "half a million turns back": TurnFilter(older_than=(_START + _APART * _TURNS / 2, "")),
    "one day": TurnFilter(since=_START + timedelta(days=9), before=_START + timedelta(days=10)),
    "user, intent and outcome": TurnFilter(user="web:7", intent="intent 1", outcome="answered"),
    "intent": TurnFilter(intent="intent 1"),
    "outcome": TurnFilter(outcome="handoff"),
    "a common intent and outcome that never meet": TurnFilter(intent="intent 0", outcome="answered"),
    "a common word": TurnFilter(text="even"),
    "a common word, half a million turns back": TurnFilter(text="even", older_than=(_START + _APART * _TURNS / 2, "")),
    "a record": TurnFilter(text="777"),
    "a common word and a user": TurnFilter(text="even", user="web:7"),
    "two common words that never meet": TurnFilter(text="even odd"),
}


def _add_turns(first: int, session: Session) -> None:
    """Inserts a batch of turns. They share one short trace, because a search reads only the traces that it returns."""
    trace = Trace(
        trace_id=TraceId("t"),
        conversation=ConversationId("c"),
        user=UserId("u"),
        at=_START,
        input="A question",
        reply="An answer",
        language="en",
        intent=None,
        outcome="answered",
        ms=1,
        desk_version="v",
        steps=(),
    )
    same, chance = {"conversation": "c", "ms": 1, "trace": trace.model_dump_json()}, random.Random(first)
    rows, words = [], []
    for number in range(first, first + _BATCH):
        intent = max(0, chance.randrange(-9, 41))  # A fifth of the turns have intent 0.
        row = {"trace_id": f"{number:012}", "version": number, "at": _START + _APART * number}
        row |= {"user_id": f"web:{chance.randrange(50_000)}", "intent": f"intent {intent}"}
        rows.append(same | row | {"outcome": "answered" if intent else "handoff"})
        said = f"Order {chance.randrange(200_000)} is {'odd' if number % 2 else 'even'}"
        words.append(row_for(trace.model_copy(update=rows[-1] | {"input": said, "user": row["user_id"]})))
    session.connection().execute(insert(TurnRow), rows)
    session.connection().execute(insert(TurnWordsRow), words)


async def _measure(folder: Path) -> None:
    database = open_sqlite(folder / "turns.db")
    try:
        for first in range(0, _TURNS, _BATCH):
            await database.write(partial(_add_turns, first))
        for name, wanted in _SEARCHES.items():
            seconds = []
            for _ in range(9):
                began = time.process_time()
                await find_turns(database, wanted, 31)
                seconds.append(time.process_time() - began)
            print(f"{statistics.median(seconds) * 1000:7.1f} ms  {name}")
    finally:
        await database.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_measure(Path(scratch)))
