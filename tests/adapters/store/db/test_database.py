import asyncio
import threading
from importlib import import_module
from pkgutil import iter_modules

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text
from sqlmodel import SQLModel, select

from adapters.store.connection import open_database
from adapters.store.db.schema import MIGRATIONS
from adapters.store.tables.knowledge import EmbeddingRow
from core.base.errors import ConfigError


@pytest.fixture
async def database(tmp_path, on_each_database):
    async with open_database(tmp_path) as database:
        yield database


def adding(digest):
    return lambda session: session.add(EmbeddingRow(encoder="e", digest=digest, vector=b""))


def digests(session):
    return set(session.exec(select(EmbeddingRow.digest)))


async def hold_the_writer(database):
    busy, release = threading.Event(), threading.Event()
    database.write(lambda _: (busy.set(), release.wait()))
    await asyncio.to_thread(busy.wait)
    return release


async def test_the_migrations_make_exactly_the_tables(database):
    for module in iter_modules([str(MIGRATIONS.parent / "tables")], "adapters.store.tables."):
        import_module(module.name)

    def differences(session):
        ours = {"include_name": lambda name, *_: not str(name).startswith(("procrastinate_", "turn_words_index"))}
        return compare_metadata(MigrationContext.configure(session.connection(), opts=ours), SQLModel.metadata)

    assert await database.read(differences) == []


def test_each_migration_is_named_for_its_revision_and_they_sort_in_order():
    scripts = list(ScriptDirectory(str(MIGRATIONS)).walk_revisions())[::-1]
    assert [script.revision for script in scripts] == [
        path.name.partition("_")[0] for path in sorted(MIGRATIONS.glob("versions/*.py"))
    ]


async def test_commits_are_synced_to_a_write_ahead_log(tmp_path):
    def settings(session):
        return [session.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")]

    async with open_database(tmp_path) as database:
        assert await database.write(settings) == ["wal", 2]


async def test_a_failing_write_stores_nothing_and_spares_those_it_was_grouped_with(database):
    def fail(session):
        adding("half done")(session)
        session.flush()
        raise ValueError

    release = await hold_the_writer(database)
    writes = [database.write(work) for work in (adding("before"), fail, adding("after"))]
    release.set()
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert isinstance(outcomes[1], ValueError)
    assert await database.read(digests) == {"before", "after"}


async def test_queued_writes_share_a_commit_and_urgent_ones_go_first(database):
    seen = []
    release = await hold_the_writer(database)
    writes = [
        database.write(lambda session, name=name: seen.append((name, session)), urgent=name.startswith("urgent"))
        for name in ("a", "urgent 1", "b", "urgent 2")
    ]
    release.set()
    await asyncio.gather(*writes)
    assert [name for name, _ in seen] == ["urgent 1", "urgent 2", "a", "b"]
    assert len({session for _, session in seen}) == 1


async def test_closing_commits_what_was_queued_even_if_nobody_waits(tmp_path, on_each_database):
    async with open_database(tmp_path) as database:
        database.write(adding("abandoned")).cancel()
    with pytest.raises(RuntimeError, match="closed"):
        database.write(adding("late"))
    async with open_database(tmp_path) as database:
        assert await database.read(digests) == {"abandoned"}


async def test_several_may_open_a_new_database_at_once(tmp_path, on_each_database):
    async def use(name):
        async with open_database(tmp_path) as database:
            await database.write(adding(name))

    await asyncio.gather(*map(use, "abc"))
    async with open_database(tmp_path) as database:
        assert await database.read(digests) == set("abc")


async def test_several_new_databases_may_be_made_at_once(tmp_path):
    async def use(name):
        (tmp_path / name).mkdir()
        async with open_database(tmp_path / name) as database:
            return await database.read(digests)

    assert await asyncio.gather(*map(use, "abcd")) == [set()] * 4


async def test_a_database_from_a_newer_release_is_refused(tmp_path, database):
    await database.write(lambda session: session.exec(text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(ConfigError, match="newer"):
        async with open_database(tmp_path):
            pass


async def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "data").mkdir()
    file = tmp_path / "data" / "frontdesk.db"
    file.write_text("not a database" * 100)
    with pytest.raises(ConfigError, match=r"frontdesk\.db.*not a database"):
        async with open_database(tmp_path):
            pass
    assert file.read_text() == "not a database" * 100
