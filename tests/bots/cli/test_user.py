import os
from base64 import b64decode

import pytest

from adapters.store.connection import open_database
from adapters.store.maintenance.user_data import UserData
from adapters.store.store import Store
from bots.cli.link import link
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.handoff.staff_actions import DESK
from tests.support.commands import frontdesk, small_desk
from tests.support.dispatching import message
from tests.support.running import running


async def test_a_user_is_exported_and_erased_beside_a_running_desk(tmp_path):
    async with running(small_desk(tmp_path)) as desk:
        footer = (await desk.say("My parrot 鹦鹉 Zanzibar wants cake")).replies[0].footer
        other = await desk.say("Is rye on sale?", "bo")
        await desk.store.files.keep("terminal:ann", "cake.png", b"\x89PNG", system_clock())

        exported = await frontdesk("user", "export", footer, "--desk", tmp_path)
        data = exported.rows[0]["data"]
        assert data["inbox"][0]["message"]["text"] == data["recordings"][0]["content"]["message"]["text"]
        assert "鹦鹉" in data["turns"][0]["trace"]["input"]
        assert data["outbox"][0]["message"]["footer"] == footer
        assert b64decode(data["files"][0]["content"]) == b"\x89PNG"
        assert "rye" not in exported.out

        declined = await frontdesk("user", "erase", "terminal:ann", "--desk", tmp_path, stdin="\n")
        assert (declined.code, "Nothing was erased" in declined.err) == (1, True)
        assert (await frontdesk("user", "erase", "terminal:ann", "--desk", tmp_path, stdin="y\n")).code == 0
        assert not await UserData(desk.store).count("terminal:ann")
        assert await desk.store.turns.get(other.trace.trace_id)
        assert [row.action for row in await desk.store.audit.latest(subject="terminal:ann")] == [
            "erase_user",
            "export_user",
        ]
        unknown = await frontdesk("user", "erase", "bo", "--yes", "--desk", tmp_path)
        assert (unknown.code, "Did you mean terminal:bo?" in unknown.err) == (1, True)
        assert (await desk.say("hello")).outcome == "answered"
        assert not [file for file in (tmp_path / "data").glob("frontdesk.db*") if b"Zanzibar" in file.read_bytes()]


async def test_staff_hear_of_an_erased_ticket_and_a_waiting_message_stays(tmp_path, on_each_database):
    async with running(small_desk(tmp_path)) as desk:
        await desk.say("", command="human")
        (ticket,), users = await desk.store.tickets.queue(), UserData(desk.store)
        await desk.store.inbox.accept([message("Still there?", channel="away", user="terminal:ann")])
        assert users.export_rows("terminal:ann")["tickets"][0]["id"] == ticket.id
        await users.erase(await users.behind(ticket.id), DESK, "Gone", system_clock())
        assert await users.count("terminal:ann") == {"inbox": 1}
        assert [(alert.kind, alert.subject) for alert in await desk.store.alerts.latest()] == [
            ("ticket_erased", ticket.id)
        ]


async def test_an_id_pasted_in_another_encoding_is_an_ordinary_miss(tmp_path, on_each_database):
    pasted = os.fsdecode("编号".encode("gbk"))
    async with open_database(small_desk(tmp_path)) as database:
        assert await UserData(store := Store(database)).behind(pasted) is None
        assert not await store.versions.latest(2, starting=pasted)
    with pytest.raises(ConfigError, match="no customer's ID"):
        link(pasted, tmp_path)
