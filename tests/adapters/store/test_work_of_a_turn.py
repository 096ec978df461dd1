"""Speed depends on how much a turn asks of the database, so a change that asks more must change these counts."""

from collections import Counter

from sqlalchemy import Engine, event

from tests.support.commands import small_desk
from tests.support.demo import talking


async def test_an_answered_question_takes_three_commits_and_eleven_statements(tmp_path, on_each_database):
    work = Counter()

    def count_statement(_connection, _cursor, statement, *_):
        if not statement.startswith(("BEGIN", "SELECT pg_advisory")):
            work[statement.split()[0]] += 1

    def count_commit(_connection):
        work["COMMIT"] += 1

    async with talking(small_desk(tmp_path / "desk")) as chat:
        listeners = (("before_cursor_execute", count_statement), ("commit", count_commit))
        for listener in listeners:
            event.listen(Engine, *listener)
        try:
            await chat.dispatcher.accept([chat.channel.inbound("ann", text="When does the bakery open?")])
            await chat.dispatcher.until_idle()
        finally:
            for listener in listeners:
                event.remove(Engine, *listener)
    assert "06:45" in chat.delivered[0].text
    assert work == {"SELECT": 3, "INSERT": 6, "UPDATE": 2, "COMMIT": 3}
