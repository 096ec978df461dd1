"""A member that stops, or loses the database, leaves no conversation stuck."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count

import psycopg
import pytest
from sqlalchemy import text

from adapters.cluster import drains
from adapters.cluster.drains import DrainWorkers
from adapters.store.connection import open_database_at
from adapters.store.db.postgres import conninfo
from core.base.errors import ConfigError
from tests.adapters.cluster.test_sharing import members
from tests.support.dispatching import ScriptedChannel, message
from tests.support.waiting import until


@pytest.fixture
async def url(postgres, monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", made := postgres.new_database())
    monkeypatch.setattr(drains, "_BEAT_SECONDS", 0.1)
    async with open_database_at(made):
        return made


class Held:
    """A drain that ends only when it is let go."""

    def __init__(self):
        self.begun, self.let_go = [], asyncio.Event()

    async def __call__(self, conversation, *, resumed):
        self.begun.append(resumed)
        await self.let_go.wait()


@asynccontextmanager
async def working(url, drain, jobs=0, grace_seconds=0):
    task = asyncio.create_task(DrainWorkers(url, drain, grace_seconds).work(["test"], ["test/1"] * jobs))
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task], timeout=20)


def sql(url, query):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(query)
        return cursor.fetchall() if cursor.description else None


async def test_a_turn_that_a_stop_cuts_short_goes_to_another_worker(url):
    drain = Held()
    async with working(url, drain, jobs=1):
        await until(lambda: drain.begun)
    async with working(url, drain):
        await until(lambda: drain.begun == [False, True])


async def test_a_worker_shows_signs_of_life_while_it_finishes_a_turn(url):
    drain = Held()
    async with working(url, drain, jobs=1, grace_seconds=20) as task:
        await until(lambda: drain.begun)
        task.cancel()
        await until(lambda: sql(url, "SELECT count(*) FROM procrastinate_workers") == [(1,)])
        before = sql(url, "SELECT last_heartbeat FROM procrastinate_workers")
        await until(lambda: sql(url, "SELECT last_heartbeat FROM procrastinate_workers") > before)
        drain.let_go.set()
        await asyncio.wait([task])


async def test_a_job_whose_end_was_not_recorded_does_not_hold_its_conversation(url):
    sql(
        url,
        """CREATE SEQUENCE ends;
        CREATE FUNCTION cut_off_once() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF nextval('ends') = 1 THEN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(5); END IF;
            RETURN OLD;
        END $$;
        CREATE TRIGGER cut_off BEFORE DELETE ON procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION cut_off_once()""",
    )
    drain = Held()
    drain.let_go.set()
    async with working(url, drain, jobs=2):
        await until(lambda: len(drain.begun) == 2)


async def test_a_worker_stops_while_the_database_is_down(url, postgres, monkeypatch):
    monkeypatch.setattr(drains, "UNRESPONSIVE_SECONDS", 2)
    drain = Held()
    async with working(url, drain, jobs=1) as task:
        await until(lambda: drain.begun)
        postgres.stop()
        try:
            task.cancel()
            await until(task.done, 20)
        finally:
            postgres.start()


async def test_the_sender_stops_though_others_go_on_making_replies(tmp_path, url):
    class Slow(ScriptedChannel):
        async def send(self, address, part, attempt):
            sent = await super().send(address, part, attempt)
            await asyncio.sleep(0.5)
            return sent

    leaving, staying = Slow(), Slow()
    async with members(tmp_path, url, [leaving]) as (first,):
        await first.dispatcher.accept([message("hi", "first")])
        await until(lambda: leaving.sent)
        async with members(tmp_path, url, [staying]) as (second,):
            stopping = asyncio.create_task(first.dispatcher.close(grace_seconds=600))
            for number in count():
                if staying.sent:
                    break
                assert number < 300
                await second.dispatcher.accept([message("hi", str(number))])
                await asyncio.sleep(0.05)
            await stopping
            await until(lambda: len(leaving.sent) + len(staying.sent) > number)
    chats = [made.chat for made in leaving.sent + staying.sent]
    assert len(chats) == len(set(chats))


async def test_every_connection_reads_the_address_alike(tmp_path, url, monkeypatch):
    sql(url, "CREATE SCHEMA own")
    odd = url.replace("desk@", "desk:a/b%zz c%40@") + "?options=-csearch_path%3Down"
    assert psycopg.conninfo.conninfo_to_dict(conninfo(odd))["password"] == "a/b%zz c@"
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", odd)
    async with members(tmp_path, odd, [channel := ScriptedChannel()]) as (rig,):
        await rig.dispatcher.accept([message("hi")])
        await until(lambda: channel.sent)
        settings = text("SELECT current_setting('timezone'), current_setting('idle_in_transaction_session_timeout')")
        assert await rig.store.database.write(lambda session: session.execute(settings).one()) == ("UTC", "6s")
    assert sql(url, "SELECT count(*) FROM own.inbox") == [(1,)]


@pytest.mark.parametrize("password", ["top@secret", "top@/secret"])
async def test_no_part_of_a_misread_password_is_shown(password, tmp_path):
    with pytest.raises(ConfigError, match="%40") as raised:
        async with open_database_at(f"postgresql://desk:{password}@/desk?host={tmp_path}"):
            pass
    assert "secret" not in str(raised.value)
