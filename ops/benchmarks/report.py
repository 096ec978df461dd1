"""Times reports over a million turns in a year: `python -m ops.benchmarks.report`."""

import asyncio
import random
import tempfile
import time
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import insert
from sqlmodel import Session, SQLModel

from adapters.store.db.sqlite import open_sqlite
from adapters.store.store import Store
from core.desk.desk import read_desk
from ops.reports.build import make_report
from ops.reports.period import chosen_period

_CONVERSATIONS, _TURNS_EACH, _BATCH, _DAYS = 250_000, 4, 10_000, 365
_NOW = datetime(2031, 1, 1, tzinfo=UTC) - timedelta(seconds=1)
_TICK = 0.01


def _add_conversations(first: int, session: Session) -> None:
    """Inserts a batch of conversations. One in ten has a ticket, and one in five has a rating.

    The traces are empty, because reports do not read them.
    """
    chance, rows = random.Random(first), defaultdict[str, list[dict[str, object]]](list)
    for number in range(first, first + _BATCH):
        chat, began = chance.randrange(50_000), _NOW - timedelta(_DAYS) * (1 - number / _CONVERSATIONS)
        whose = {"conversation": f"web/{chat}", "user_id": f"web:{chat}"}
        for version in range(_TURNS_EACH):
            at, trace_id = began + timedelta(minutes=version), f"{chance.getrandbits(48):012x}"
            turn = {"at": at, "version": version, "ms": chance.expovariate(1 / 40), "tier": "vector", "trace": ""}
            turn |= {"intent": f"intent {chance.randrange(40)}", "outcome": "answered" if version else "no_answer"}
            rows["turns"].append(whose | turn | {"trace_id": trace_id})
            message = {"trace_id": trace_id, "channel": "web", "chat": str(chat), "message": ""}
            rows["inbox"].append(
                whose | message | {"key": trace_id, "thread": "", "received_at": at, "recent_count": 1}
            )
            rows["outbox"].append(message | {"kind": "reply", "status": "sent", "created_at": at, "sent_at": at})
        if number % 5 == 1:
            rows["ratings"].append(whose | {"subject": trace_id, "kind": "answer", "score": number % 2, "at": at})
        if number % 10 == 0:
            ticket = dict.fromkeys(("user_name", "address", "language", "priority", "summary", "records"), "")
            times = dict.fromkeys(("opened_at", "active_at", "first_reply_at", "closed_at"), at)
            facts = {"id": trace_id, "trace_id": trace_id, "reason": "asked", "status": "closed", "reminders": 0}
            rows["tickets"].append({**whose, **ticket, **times, **facts})
    for table, added in rows.items():
        session.connection().execute(insert(SQLModel.metadata.tables[table]), added)


async def _measure(folder: Path) -> None:
    desk, database = read_desk(folder), open_sqlite(folder / "turns.db")
    try:
        for first in range(0, _CONVERSATIONS, _BATCH):
            await database.write(partial(_add_conversations, first))
        for days in (7, 30, _DAYS):
            period, began, delays = chosen_period(_NOW, desk.settings.timezone, days), time.perf_counter(), []
            making = asyncio.create_task(make_report(Store(database), desk, period, _NOW, "en"))
            while not making.done():  # Measure how long a turn's read would wait while the report runs.
                asked = time.perf_counter()
                await database.read(lambda _: None)
                delays.append((time.perf_counter() - asked) * 1000)
                await asyncio.sleep(_TICK)
            turns, seconds = making.result().volume.turns, time.perf_counter() - began
            usual = sorted(delays)[len(delays) * 95 // 100]
            print(f"{days} days, {turns:,} turns: {seconds:.1f} s")
            print(f"  a read beside it: {usual:.0f} ms at the 95th percentile, {max(delays):.0f} ms at most")
    finally:
        await database.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_measure(Path(scratch)))
