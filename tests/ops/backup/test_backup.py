import asyncio
import json
import os
import shutil
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from adapters.serve_lock import serve_lock
from adapters.store.connection import open_database
from adapters.store.repositories.accounts import AccountStore
from adapters.store.store import Store
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.base.messages import Outbound
from core.handoff.staff_actions import DESK
from ops.backup.create import make_backup
from ops.backup.restore import Restore
from tests.support.commands import frontdesk, small_desk
from tests.support.demo import write
from tests.support.dispatching import message
from tests.support.dispatching import running as dispatching
from tests.support.running import running


async def backed_up(desk, name="backup.zip", secrets=False):
    async with open_database(desk) as database:
        await make_backup(desk, database, desk.parent / name, system_clock(), secrets=secrets)
    return desk.parent / name


async def restored(archive, desk, **flags):
    return await asyncio.to_thread(Restore(archive, desk, DESK, system_clock(), **flags).run)


def members(archive):
    with ZipFile(archive) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def rows(file, query):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(query).fetchall()


async def test_a_backup_made_under_load_is_of_one_moment_and_restores(tmp_path, on_each_database, monkeypatch):
    folder, copy = small_desk(tmp_path / "desk", "limits: {messages_per_minute: 100000}"), tmp_path / "copy"
    async with running(folder) as desk:
        first = await desk.say("When does the bakery open?")
        await AccountStore(desk.store.database).add("mei", None, system_clock())
        backing_up = asyncio.create_task(frontdesk("backup", "--desk", folder))
        while not backing_up.done():
            await desk.say("hello", "bo")
    archive = (await backing_up).out.strip()
    assert os.stat(archive).st_mode & 0o777 == 0o600  # noqa: PTH116
    monkeypatch.delenv("FRONTDESK_DATABASE_URL", raising=False)
    done = await frontdesk("restore", archive, "--desk", copy)
    assert (done.code, "rows to SQLite" in done.out) == (0, True)
    counts = "(SELECT count(*) FROM turns), (SELECT count(*) FROM outbox), (SELECT sum(version) FROM conversations)"
    turns, replies, versions = rows(copy / "data" / "frontdesk.db", f"SELECT {counts}")[0]
    assert turns == replies == versions > 2
    async with running(copy) as desk:
        assert await desk.store.turns.get(first.trace.trace_id) == first.trace
        assert await AccountStore(desk.store.database).get("mei")
        assert "06:45" in (await desk.say("When does the bakery open?")).text


async def test_a_used_desk_is_replaced_only_on_request_and_kept(tmp_path, on_each_database):
    folder = write(small_desk(tmp_path / "desk"), {".env": "A=1\n"})
    async with running(folder) as desk:
        earlier = await desk.say("hello")
        archive = await backed_up(folder)
        since = await desk.say("thanks")
        with pytest.raises(ConfigError, match="is in use"):
            await restored(archive, folder, replace=True)
    write(folder, {"docs/hours.md": "Edited", "wording/own.yaml": "greeting: Hi", "holiday.txt": "Not the desk's"})
    before = tree(folder)
    with pytest.raises(ConfigError, match=r"would replace .*docs, wording.*--replace"):
        await restored(archive, folder)
    with serve_lock(folder), pytest.raises(ConfigError, match="being served"):
        await restored(archive, folder, replace=True)
    assert tree(folder) == before

    kept = (await restored(archive, folder, replace=True)).kept
    assert (tree(kept)["docs/hours.md"], tree(kept)["wording/own.yaml"]) == (b"Edited", b"greeting: Hi")
    (old_database,) = (*kept.glob("postgresql.sqlite"), *kept.glob("data/frontdesk.db"))
    assert (since.trace.trace_id,) in rows(old_database, "SELECT trace_id FROM turns")
    assert {".env", "holiday.txt"} <= tree(folder).keys()
    async with running(folder) as desk:
        assert await desk.store.turns.get(earlier.trace.trace_id)
        assert not await desk.store.turns.get(since.trace.trace_id)
        assert (await desk.say("hello")).text == earlier.text


async def test_a_user_who_was_erased_since_the_backup_stays_erased(tmp_path, on_each_database):
    async with running(folder := small_desk(tmp_path / "desk")) as desk:
        erased, kept = await desk.say("hello", "ann"), await desk.say("hello", "bo")
    archive = await backed_up(folder)
    assert (await frontdesk("user", "erase", "terminal:ann", "--yes", "--desk", folder)).code == 0
    for _ in range(2):  # The first restore carries the record of the erasure over for the second.
        await restored(archive, folder, replace=True)
        async with open_database(folder) as database:
            found = [await Store(database).turns.get(said.trace.trace_id) for said in (erased, kept)]
        assert found == [None, kept.trace]


async def test_a_backup_moves_a_desk_to_the_postgresql_in_its_env(tmp_path, postgres):
    async with running(folder := small_desk(tmp_path / "desk")) as desk:
        earlier = await desk.say("hello")
    copy = write(tmp_path / "copy", {".env": f"FRONTDESK_DATABASE_URL={postgres.new_database()}"})
    assert (await restored(await backed_up(folder), copy)).on_postgres
    async with running(copy) as desk:
        assert (await desk.store.turns.leading_to((await desk.say("thanks")).trace, 5))[1] == earlier.trace


async def test_a_desk_that_only_lost_its_data_needs_no_flag(tmp_path):
    archive = await backed_up(folder := small_desk(tmp_path / "desk"))
    shutil.rmtree(folder / "data")
    assert (await restored(archive, folder)).kept is None
    write(folder, {"data/frontdesk.db": "Not a database any more"})
    assert tree((await restored(archive, folder, replace=True)).kept) == {
        "data/frontdesk.db": b"Not a database any more"
    }


@pytest.mark.parametrize(("resume", "sent"), [(False, []), (True, ["Unsent", "re: Unanswered"])])
async def test_what_waited_in_a_backup_is_done_again_only_on_request(tmp_path, resume, sent):
    async with open_database(folder := small_desk(tmp_path / "desk")) as database:
        await Store(database).inbox.accept([asked := message("Unanswered")])
        await Store(database).outbox.add_notice(Outbound(address=asked.address, text="Unsent"), "t", system_clock())
    assert (await restored(await backed_up(folder), tmp_path / "copy", resume=resume)).unfinished == (1, 1)
    async with dispatching(tmp_path / "copy") as rig:
        await rig.dispatcher.until_idle()
        assert rig.channel.texts() == sent
        assert [asked.user in alert.text for alert in await rig.store.alerts.latest()] == [True] * (not resume)


async def test_secrets_stay_out_unless_asked_for_and_never_replace_a_desks_own(tmp_path):
    secrets = {".env": "A=hush", "data/link-secret": "hush"}
    folder = write(small_desk(tmp_path / "desk"), secrets | {"prod.env": "hush", ".git/config": "hush"})
    (folder / "docs" / "link.md").symlink_to(folder / ".env")
    plain = await backed_up(folder)
    assert not [name for name, content in members(plain).items() if b"hush" in content]
    whole = await backed_up(folder, "whole.zip", secrets=True)
    await restored(whole, new := tmp_path / "new")
    assert {name: (new / name).read_text() for name in secrets} == secrets
    assert (new / ".env").stat().st_mode & 0o777 == 0o600
    await restored(whole, other := write(tmp_path / "other", {".env": "A=newer"}))
    assert (other / ".env").read_text() == "A=newer"


async def test_it_holds_linked_files_and_a_back_ends_live_database_but_no_earlier_backup(tmp_path):
    folder, shared = small_desk(tmp_path / "desk"), write(tmp_path / "shared", {"退货.md": "七天"})
    (folder / "docs" / "shared").symlink_to(shared)
    (shared / "circle").symlink_to(folder / "docs")
    (await backed_up(folder)).rename(folder / "earlier.zip")
    (await backed_up(folder)).rename(folder / "monday.bak")
    with closing(sqlite3.connect(folder / "data" / "shop.db")) as shop:
        shop.executescript("PRAGMA journal_mode=WAL; CREATE TABLE orders (id); INSERT INTO orders VALUES (7)")
        await restored(await backed_up(folder), copy := tmp_path / "copy")
    assert set(tree(copy)) == {"desk.yaml", "docs/hours.md", "docs/shared/退货.md", "data/shop.db", "data/frontdesk.db"}
    assert rows(copy / "data" / "shop.db", "SELECT id FROM orders") == [(7,)]


async def test_a_damaged_zip_among_the_desks_files_is_held_like_any_other(tmp_path):
    folder = small_desk(tmp_path / "desk")
    damaged = (await backed_up(folder, "whole.zip")).read_bytes().replace(b"PK\1\2", b"????")
    write(folder, {"docs/manuals.zip": damaged})
    assert members(await backed_up(folder))["desk/docs/manuals.zip"] == damaged


def listing(held, **changes):
    return held | {"manifest.json": json.dumps(json.loads(held["manifest.json"]) | changes)}


async def test_a_bad_archive_is_refused_and_writes_nothing(tmp_path):
    archive = await backed_up(folder := small_desk(tmp_path / "desk"))
    held, whole = members(archive), archive.read_bytes()
    rows(newer := folder / "data" / "frontdesk.db", "UPDATE alembic_version SET version_num = '9999'")
    strays = ("../out", "docs/../../out", str(tmp_path / "out"), ".git/hooks/x", "data/frontdesk.db", "data", "a//b")
    cases = [
        (b"Dear diary", "not a Frontdesk backup"),
        (whole[:-200], "damaged: it is cut short"),
        (whole[:900] + bytes(50) + whole[950:], "damaged"),
        ({"holiday.jpg": "x"}, "not a Frontdesk backup"),
        ({"manifest.json": '{"name": "an extension"}'}, "not a Frontdesk backup"),
        ({"manifest.json": '{"frontdesk": "99.0.0"}'}, "99.0.0 made this backup.*Upgrade"),
        (held | {"database.sqlite": newer.read_bytes()}, "newer Frontdesk"),
        (held | {"database.sqlite": ""}, "damaged"),
        (held | {"database.sqlite": held["database.sqlite"][:20_000]}, "damaged"),
        (listing(held, files=["gone.md"]), "gone.md' is missing"),
        *((listing(held, files=[name]) | {f"desk/{name}": "x"}, "no file of a desk") for name in strays),
    ]
    for content, complaint in cases:
        if isinstance(content, bytes):
            archive.write_bytes(content)
        else:
            with ZipFile(archive, "w") as packed:
                for name, data in content.items():
                    packed.writestr(name, data)
        with pytest.raises(ConfigError, match=complaint):
            await restored(archive, tmp_path / "copy")
        assert sorted(os.listdir(tmp_path)) == ["backup.zip", "desk"]  # noqa: PTH208


async def test_a_link_in_the_way_is_moved_and_not_written_through(tmp_path):
    archive, outside = await backed_up(small_desk(tmp_path / "desk")), write(tmp_path / "outside", {"hours.md": "Mine"})
    (copy := tmp_path / "copy").mkdir()
    (copy / "docs").symlink_to(outside)
    await restored(archive, copy, replace=True)
    assert tree(outside) == {"hours.md": b"Mine"}
    assert b"06:45" in tree(copy)["docs/hours.md"]
