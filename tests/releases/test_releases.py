"""Each folder here holds a desk and its backup as one release left them, with its customers in mid-conversation."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from adapters.store.connection import database_url, open_database_at, sqlite_file
from adapters.store.maintenance.copy import copy_database
from adapters.store.repositories.turns import TurnFilter, find_turns
from core.base.clock import system_clock
from core.handoff.staff_actions import DecideApproval
from ops.explanation.sentences import explain
from ops.gaps.gap import ranked_gaps
from ops.replay.playback import replay_turn
from tests.support.commands import frontdesk
from tests.support.console import vocabulary
from tests.support.demo import talking
from tests.support.running import LEAD

RELEASES = sorted(desk.parent.name for desk in Path(__file__).parent.glob("*/desk"))


@pytest.fixture(params=RELEASES)
def desk(request, tmp_path):
    return shutil.copytree(Path(__file__).parent / request.param / "desk", tmp_path / "desk")


def ask(desk, query):
    with closing(sqlite3.connect(sqlite_file(desk))) as database:
        return [value for (value,) in database.execute(query)]


def sizes(desk):
    tables = ask(desk, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: ask(desk, f"SELECT count(*) FROM {table}") for table in tables}


async def test_no_row_is_lost_and_its_scenarios_pass(desk):
    before = sizes(desk)
    async with open_database_at(sqlite_file(desk)):
        assert before.items() <= sizes(desk).items()
    assert (await frontdesk("eval", "--desk", desk)).code == 0


@pytest.mark.parametrize("release", RELEASES)
async def test_its_backup_restores(release, tmp_path, on_each_database):
    done = await frontdesk("restore", Path(__file__).parent / release / "backup.zip", "--desk", tmp_path / "desk")
    assert done.code == 0
    async with talking(tmp_path / "desk") as chat:
        (approval,) = await chat.store.tickets.pending_approvals()
        await chat.dispatcher.staff_actions.act(LEAD, DecideApproval(do="approve", approval=approval.id))
        await chat.dispatcher.until_idle()
    assert "B-9-180" in chat.delivered[-1].text


async def test_all_that_was_stored_is_read_and_each_customer_carries_on(desk, on_each_database):
    trace_ids = ask(desk, "SELECT trace_id FROM turns ORDER BY at")
    if url := database_url(desk):
        async with open_database_at(sqlite_file(desk)) as source, open_database_at(url) as target:
            await copy_database(source, target)
    async with talking(desk) as chat:
        store = chat.store
        traces = [await store.turns.get(trace_id) for trace_id in trace_ids]
        words = vocabulary(chat.desk)
        explained = " ".join(sentence for trace in traces for sentence in explain(trace, words))
        assert [part for part in ("It understood", "the documents", "to staff") if part not in explained] == []
        assert traces[0] in await find_turns(store.database, TurnFilter(text=traces[0].reply), 50)
        chat.clock.skipped = traces[-1].at - system_clock()
        assert "Spoke Hire" in (await replay_turn(traces[0], store, chat.desk, chat.services)).now.reply
        assert any("Taipei" in memory.text for memory in await store.memories.of("terminal:served"))
        assert [gap.has_draft for gap in await ranked_gaps(store.gaps)] == [True]
        (closed,) = await store.tickets.closed()
        assert "Two are left." in [line.text for line in (await store.tickets.thread(closed.id)).lines]

        chat.clock.skip(seconds=30)
        await chat.dispatcher.resume()
        assert "for 4 days?" in (await chat.say("4", "asked")).text
        assert "B-3-60" in (await chat.say("yes", "confirming")).text
        (approval,) = await store.tickets.pending_approvals()
        await chat.dispatcher.staff_actions.act(LEAD, DecideApproval(do="approve", approval=approval.id))
        await chat.dispatcher.until_idle()
    last_heard = {message.address.chat: message.text for message in chat.delivered}
    assert ("free helmet" in last_heard["waiting"], "B-9-180" in last_heard["approving"]) == (True, True)
