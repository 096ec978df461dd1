import asyncio
import inspect
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import func, insert, select

from adapters.store.maintenance import retention
from adapters.store.maintenance.retention import remove
from adapters.store.maintenance.user_data import UserData
from adapters.store.tables import all_tables
from adapters.store.tables.staff import AuditRow
from adapters.store.tables.tools import EvictionRow
from core.base.alerts import Alert
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.base.messages import Outbound
from core.desk.desk import read_desk
from core.handoff.staff_actions import DESK, CloseTicket
from core.state.ports import CacheEntry, CacheTopic, LedgerEntry
from core.state.tickets import Rating
from ops.jobs.cleanup import expire_stale, purge_old
from ops.jobs.job import JobContext
from tests.support.commands import small_desk
from tests.support.dispatching import message
from tests.support.dispatching import running as dispatching
from tests.support.running import running

THE_DESKS_OWN = {
    "accounts",
    "embeddings",
    "moved_chats",
    "subscriptions",
    "gap_bookmarks",
    "rollout",
    "saved_replies",
    "sources",
    "spending",
    "version_files",
    "versions",
}


def later(desk, days, job=purge_old):
    services = replace(desk.services, clock=lambda: system_clock() + timedelta(days))
    return job(JobContext(desk.store, desk.engine.desk, services))


async def held(desk, user):
    return set(await UserData(desk.store).count(f"terminal:{user}")) - {"memories"}  # they have a setting of their own


async def busy_customer(desk, user):
    """Leaves a row in every table that retention governs, and gives the open ticket."""
    store, who, now = desk.store, f"terminal:{user}", system_clock()
    said = await desk.say("When does the bakery open?", user)
    await desk.say("", user, command="human")
    await store.files.keep(who, "cake.png", b"cake", now)
    await store.ledger.begin(LedgerEntry(key=user, user=who, tool="t", fingerprint="f", trace_id="t", begun_at=now))
    rating = Rating(subject=said.trace.trace_id, user_id=who, kind="answer", score=1, at=now)
    await store.database.write(lambda session: store.ratings.add(session.connection(), rating))
    return next(ticket for ticket in await store.tickets.queue() if ticket.user_id == who)


async def close(desk, ticket):
    await desk.dispatcher.staff_actions.act(DESK, CloseTicket(ticket=ticket.id))
    await desk.dispatcher.until_idle()


async def test_each_kind_goes_at_its_time_but_nothing_of_a_user_with_an_open_ticket(tmp_path, on_each_database):
    async with running(small_desk(tmp_path)) as desk:
        await close(desk, ticket := await busy_customer(desk, "ann"))
        await busy_customer(desk, "bo")
        all_of_ann, all_of_bo = await held(desk, "ann"), await UserData(desk.store).count("terminal:bo")
        assert {"files", "recordings", "tickets", "ticket_lines", "changes", "ratings", "outbox"} <= all_of_ann
        assert await later(desk, 29) == "Removed nothing."
        await later(desk, 364)
        assert all_of_ann - await held(desk, "ann") == {"files", "recordings"}
        await later(desk, 366)
        assert await held(desk, "ann") == set()
        assert not await desk.store.outbox.of_turn(ticket.id)
        assert await desk.store.audit.latest(subject=ticket.id)
        await later(desk, 731)
        assert not await desk.store.audit.latest(subject=ticket.id)
        assert await UserData(desk.store).count("terminal:bo") == all_of_bo
        assert "06:45" in (await desk.say("When does the bakery open?", "ann")).text


async def test_what_waits_is_kept_however_old(tmp_path, on_each_database):
    async with running(small_desk(tmp_path)) as desk:
        answered, asked = await desk.say("hello", "ann"), message("Anyone there?", "bo", channel="away")
        await desk.store.inbox.accept([asked])
        unsent = Outbound(address=asked.address, text="Later")
        await desk.store.outbox.add_notice(unsent, answered.trace.trace_id, system_clock())
        await later(desk, 9000)
        assert await desk.store.inbox.unanswered(["away"]) == [asked.conversation]
        assert [row.status for row in await desk.store.outbox.of_turn(answered.trace.trace_id)] == ["waiting"]
        assert await held(desk, "ann") == {"inbox", "outbox", "turns", "conversations"}


async def test_replies_that_outlast_their_traces_are_still_erased(tmp_path):
    async with running(small_desk(tmp_path, "retention: {message_days: forever, trace_days: 2}")) as desk:
        trace_id, users = (await desk.say("hello")).trace.trace_id, UserData(desk.store)
        await later(desk, 9000)
        assert await held(desk, "ann") == {"inbox", "outbox", "conversations"}
        await users.erase(await users.behind(trace_id), DESK, "", system_clock())
        assert not await desk.store.outbox.of_turn(trace_id)


async def test_short_lived_messages_take_all_that_quotes_them_unless_tickets_are_to_stay(tmp_path):
    async with running(small_desk(tmp_path, "retention: {message_days: 7, trace_days: 90, ticket_days: 20}")) as desk:
        await close(desk, await busy_customer(desk, "ann"))
        await later(desk, 8)
        assert await held(desk, "ann") == {"tickets", "ticket_lines", "files"}
        await later(desk, 21)
        assert await held(desk, "ann") == set()


async def test_memories_kept_for_ages_do_not_stop_the_rest_from_expiring(tmp_path):
    async with running(small_desk(tmp_path, "memory: {keep_days: 999999}")) as desk:
        await desk.store.alerts.report(Alert(kind="job_failed", subject="gaps", text="Old"), system_clock())
        assert await later(desk, 31, expire_stale) == "Removed alerts: 1."


@pytest.mark.parametrize("setting", ["message_days: 0", "trace_days: -1", "file_days: never", "audit_days: 3"])
def test_a_period_that_would_lose_too_much_is_a_mistake(tmp_path, setting):
    with pytest.raises(ConfigError, match=rf"desk.yaml:3: `{setting.partition(':')[0]}`"):
        read_desk(small_desk(tmp_path, f"retention: {{{setting}}}"))


def test_every_table_is_cleared_out_or_is_the_desks_own():
    functions = [function for _, function in inspect.getmembers(retention, inspect.isfunction)]
    rules = [rule for rule in functions if rule.__annotations__.get("return") == list[retention.StaleRows]]
    cleared = {stale.table.__tablename__ for rule in rules for stale in rule(system_clock())}
    assert {table.name for table in all_tables()} == cleared | THE_DESKS_OWN | {
        "evictions",
        "joined_chats",  # A row goes when its request ends.
        "turn_words",
        "ticket_reads",
    }


async def test_messages_are_stored_between_the_batches_of_a_purge(tmp_path):
    async with dispatching(tmp_path) as rig:
        database, now = rig.store.database, system_clock()
        rows = [{"at": now, "actor": "", "actor_name": "", "action": "", "subject": "", "detail": ""}] * 3000
        await database.write(lambda session: session.connection().execute(insert(AuditRow), rows).close())
        purging, left = asyncio.create_task(remove(database, retention.audit(now + timedelta(1)))), set()
        while not purging.done():
            left.add(await database.write(lambda session: session.scalar(select(func.count(AuditRow.id))), urgent=True))
        assert await purging == 3000
        assert len(left) > 3


async def test_folding_evictions_brings_no_evicted_result_back(tmp_path, on_each_database, monkeypatch):
    monkeypatch.setattr(retention, "MAX_EVICTION_ROWS", 2)
    async with running(small_desk(tmp_path)) as desk:
        cache, now, tool = desk.store.results, system_clock(), next(iter(desk.engine.desk().tools))
        await cache.evict([CacheTopic(tool, "2"), CacheTopic(tool, "3")])
        _, before_the_change = await cache.look_up("key", topic := CacheTopic(tool, "1"))
        await cache.evict([topic])
        assert "evictions: 3" in await later(desk, 0, expire_stale)
        slow_read = CacheEntry(value="old", user="u", trace_id="t", fetched_at=now, keep_until=now + timedelta(1))
        await cache.keep("key", slow_read, before_the_change)
        assert (await cache.look_up("key", topic))[0] is None
        assert (
            await desk.store.database.read(lambda session: session.scalar(select(func.count(EvictionRow.topic)))) == 1
        )
