from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import Engine, event

from adapters.store.connection import open_database
from adapters.store.db.columns import AnyText, as_json
from adapters.store.queries.records import StoredRecords
from adapters.store.repositories.outbox import ChatKey
from adapters.store.store import Store
from core.base.alerts import Alert
from core.base.clock import system_clock
from core.base.messages import Address, Inbound
from core.state.conversation import Conversation
from tests.support.dispatching import echo, message, running


@pytest.fixture
async def store(tmp_path, on_each_database):
    async with open_database(tmp_path) as database:
        yield Store(database)


async def waiting(store, conversation="test/1"):
    return [entry.message for entry in (await store.conversations.backlog(conversation, 100)).waiting]


async def test_a_message_delivered_again_is_dropped_but_not_its_namesake_on_another_channel(store):
    await store.inbox.accept([message("one", key="k"), message("twin", key="k")])
    await store.inbox.accept([message("again", key="k"), message("other", channel="else", key="k")])
    assert [kept.text for kept in await waiting(store)] == ["one"]
    assert [kept.text for kept in await waiting(store, "else/1")] == ["other"]


async def test_an_edit_is_kept_only_if_it_changes_the_latest_text(store):
    edits = [message(text, message_id="7", edited=True) for text in ("a", "b", "b", "a")]
    await store.inbox.accept([message("a", message_id="7"), *edits, message("a", message_id="8", edited=True)])
    assert [(kept.message_id, kept.text) for kept in await waiting(store)] == [
        ("7", "a"),
        ("7", "b"),
        ("7", "a"),
        ("8", "a"),
    ]


async def test_each_message_is_stamped_with_its_senders_count_for_the_minute(store):
    start = system_clock()
    await store.inbox.accept([message("someone else", chat="2"), message("elsewhere", chat="3", user="test:1")])
    await store.inbox.accept([message("hi", received_at=start + timedelta(seconds=s)) for s in (10, 20, 75, 200)])
    assert [kept.recent_count for kept in await waiting(store)] == [2, 3, 2, 1]


async def test_a_thread_is_known_once_a_message_came_from_it(store):
    thread = Address(channel="test", chat="C", thread="1.5", private=False)
    await store.inbox.accept([message("hi", address=thread)])
    assert await store.inbox.has_heard_from(thread)
    assert not await store.inbox.has_heard_from(thread.model_copy(update={"thread": "2.5"}))
    assert not await store.inbox.has_heard_from(thread.model_copy(update={"thread": None}))


async def test_nul_and_half_an_emoji_are_stored_and_answered(tmp_path):
    async with running(tmp_path) as rig:
        await rig.answer(message("a\0b\ud83d 好😀", key="\0\ud83d", user_name="\udc00"))
    assert rig.channel.texts() == ["re: a\0b\ufffd 好😀"]


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_becomes_a_document_that_both_databases_take(text):
    stored = AnyText().process_bind_param(as_json(message(text)), None)
    assert b"\0" not in stored.encode()
    assert len(Inbound.model_validate_json(stored).text) == len(text)


@pytest.mark.parametrize("earlier_turns", [0, 1])
async def test_of_two_workers_on_one_turn_only_the_first_commits(store, earlier_turns):
    async def finish(backlog, trace_id):
        result = await echo(backlog.waiting[0].message, Conversation(language="en"), None, None, trace_id)
        return await store.conversations.commit(result, backlog.waiting, backlog.version, system_clock())

    for _ in range(earlier_turns):
        await store.inbox.accept([message("earlier")])
        await finish(await store.conversations.backlog("test/1", 9), "earlier")
    await store.inbox.accept([message("hi")])
    backlog = await store.conversations.backlog("test/1", 9)
    assert [await finish(backlog, "quick"), await finish(backlog, "stale")] == [True, False]
    assert await store.turns.get("stale") is None
    assert (await store.outbox.waiting_in(ChatKey("test", "1"), 9))[-1].trace_id == "quick"
    after = await store.conversations.backlog("test/1", 9)
    assert (after.version, after.state.language, after.waiting) == (earlier_turns + 1, "en", [])


async def test_alerts_of_one_kind_and_subject_are_one_record_and_seldom_logged(store, caplog):
    for number in range(7):
        await store.alerts.report(Alert(kind="model", subject="small", text=f"down {number}"), system_clock())
    await store.alerts.report(Alert(kind="model", subject="large", text="slow"), system_clock())
    assert [(row.text, row.count) for row in await store.alerts.latest()] == [("slow", 1), ("down 6", 7)]
    assert caplog.text.count("down") == 3


async def test_no_query_of_a_turn_or_a_start_reads_a_whole_table(tmp_path):
    asked = {}

    def note(connection, cursor, statement, parameters, context, many):
        asked[statement] = parameters

    async with running(tmp_path) as rig:
        event.listen(Engine, "before_cursor_execute", note)
        try:
            await rig.dispatcher.resume()
            await rig.answer(edit := message("hi", message_id="1", edited=True))
            trace = await rig.store.turns.answering(edit)
            await rig.store.turns.between(trace.conversation, 0, 1)
            await rig.store.inbox.has_heard_from(edit.address)
            await rig.store.memories.unsummarized(system_clock(), 1)
            await StoredRecords(rig.store).was_sent_before(trace.trace_id, edit)
            await StoredRecords(rig.store).pending_requests("record 1")
            await StoredRecords(rig.store).memories(trace.user)
        finally:
            event.remove(Engine, "before_cursor_execute", note)

        def plans(session):
            explain = session.connection().exec_driver_sql
            return [row[3] for sql, values in asked.items() for row in explain(f"EXPLAIN QUERY PLAN {sql}", values)]

        steps = await rig.store.database.read(plans)
    assert [step for step in steps if step.startswith("SCAN") and not step.endswith(("_waiting", "moved_chats"))] == []
    assert sum("inbox_waiting" in step for step in steps) == sum("outbox_waiting" in step for step in steps) == 2
    assert any("conversations_unsummarized" in step for step in steps)
