import asyncio

import pytest

from core.desk.tools.errors import BadArguments, Declined, OutcomeUnclear, ToolFailed
from tests.support.tools import desk_with, hang, opened

FILES = {
    "desk.yaml": "identity: {record: card, owner: holder}",
    "tools/library.yaml": """
        holder:
          description: A read.
          risk: read
          arguments: {card: text}
          http: {url: "{{ env.API }}/{{ card }}"}
        loans:
          description: A cached read.
          risk: read
          arguments: {card: text}
          http: {url: "{{ env.API }}/{{ card }}"}
          result: {ok: boolean}
          retry: {wait_seconds: 0}
          cache_seconds: 60
          stale_seconds: 600
        shelves:
          description: A public read.
          risk: read
          public: true
          http: {url: "{{ env.API }}/shelves"}
          retry: {attempts: 1}
          cache_seconds: 60
        refund:
          description: A change whose back end honours keys.
          risk: change
          arguments: {card: text, sum: number?}
          amount: sum
          idempotent: true
          evicts: loans
          http: {method: post, url: "{{ env.API }}/{{ card }}"}
          retry: {wait_seconds: 0}
          check: result.ok
        renew:
          description: A change whose back end doesn't.
          risk: change
          arguments: {card: text}
          http: {method: post, url: "{{ env.API }}/{{ card }}"}
          retry: {wait_seconds: 0}
    """,
}
DOWN = (500, {})


@pytest.fixture
async def desk(tmp_path):
    async with desk_with(tmp_path, FILES) as both:
        yield both


@pytest.fixture
def harness(desk):
    return desk[0]


@pytest.fixture
def api(desk):
    return desk[1]


async def is_cached(harness, tool="loans", user="ann", **arguments):
    return (await harness.run(tool, harness.turn(user), **arguments)).cached


async def test_a_call_is_one_step_that_holds_what_a_replay_needs(harness, api):
    api.script, turn = [DOWN, (200, {"ok": True, "phone": "555"})], harness.turn()
    await harness.run("loans", turn, card="7")
    (step,) = turn.recorder.steps()
    assert step.name == "tool"
    assert step.notes == {"tool": "loans", "arguments": {"card": "7"}, "attempts": 2, "result": {"ok": True}}


@pytest.mark.parametrize("arguments", [{}, {"card": ["7"]}, {"card": "7", "customer_id": "C2"}, {"card": ".."}])
async def test_bad_arguments_reach_no_back_end(harness, api, arguments):
    with pytest.raises(BadArguments):
        await harness.run("renew", turn := harness.turn(), key="k", **arguments)
    assert not api.requests
    assert not await was_begun(turn, "k")


async def test_a_read_is_cached_for_its_time_and_its_user_unless_it_is_public(harness):
    assert [await is_cached(harness, user=user, card="7") for user in ("ann", "ann", "bo")] == [
        False,
        True,
        False,
    ]
    assert [await is_cached(harness, "shelves", user) for user in ("ann", "bo")] == [False, True]
    assert not await is_cached(harness, card="7", fresh=True)
    harness.wait(seconds=60)
    assert not await is_cached(harness, card="7")


@pytest.mark.usefixtures("on_each_database")
async def test_a_change_evicts_its_records_reads_for_every_user_and_process(harness, tmp_path):
    for card in ("a7", "8"):
        await is_cached(harness, user="bo", card=card)
    await is_cached(harness, "shelves")
    async with opened(tmp_path) as other:
        await other.run("refund", card="A7")
    assert [await is_cached(harness, user="bo", card=card) for card in ("a7", "8")] == [False, True]
    assert await is_cached(harness, "shelves")
    await harness.run("renew", card="9")
    assert not await is_cached(harness, "shelves"), "a change that names no reads evicts them all"


async def test_a_read_that_raced_a_change_is_not_served_after_it(harness, api):
    async def overtaken(_):
        await harness.run("refund", card="7")
        return 200, {"ok": False}

    api.script = [overtaken]
    await harness.run("loans", card="7")
    assert (await harness.run("loans", card="7")).value == {"ok": True}


async def test_in_an_outage_an_old_result_informs_but_is_never_fresh(harness, api):
    first, fetched_at = harness.turn(), harness.now
    await harness.run("loans", first, card="7")
    await api.close()
    harness.wait(seconds=61)
    stale = (await harness.run("loans", card="7")).stale
    assert (stale.cache_id, stale.fetched_at) == (first.recorder.trace_id, fetched_at)
    for failing in (
        harness.run("loans", card="7", fresh=True),
        harness.run("loans", harness.turn("bo"), card="7"),
    ):
        with pytest.raises(ToolFailed):
            await failing
    harness.wait(seconds=600)
    with pytest.raises(ToolFailed):
        await harness.run("loans", card="7")


async def test_a_stale_public_result_never_shows_another_users_turn(harness, api):
    await harness.run("shelves")
    harness.wait(seconds=61)
    api.usual, turn = DOWN, harness.turn("bo")
    assert (await harness.run("shelves", turn)).stale.cache_id == turn.recorder.trace_id


async def test_what_the_back_end_has_since_denied_does_not_come_back_stale(harness, api):
    await harness.run("loans", card="7")
    harness.wait(seconds=61)
    api.script, api.usual = [(404, {})], DOWN
    for failure in (Declined, ToolFailed):
        with pytest.raises(failure):
            await harness.run("loans", card="7")


@pytest.mark.usefixtures("on_each_database")
async def test_a_key_makes_its_change_once_and_is_bound_to_it(harness, api):
    first = harness.turn()
    assert not await was_begun(first, "k")
    assert await harness.run("renew", first, key="k", card="7") == await harness.run("renew", key="k", card="7")
    for user, card in (("ann", "8"), ("bo", "7")):
        with pytest.raises(BadArguments, match="different change"):
            await harness.run("renew", harness.turn(user), key="k", card=card)
    assert [request.headers["Idempotency-Key"] for request in api.requests] == ["k"]
    assert await was_begun(first, "k")


async def test_with_no_key_a_message_handled_twice_changes_once(harness, api):
    for key in ("first", "first", "second"):
        await harness.run("renew", harness.turn(key=key), card="7")
    assert len(api.requests) == 2


async def test_a_no_is_remembered_and_alerts_nobody(harness, api):
    api.script, turn = [(409, {"code": "too_late"})], harness.turn()
    for _ in range(2):
        with pytest.raises(Declined, match="too_late"):
            await harness.run("refund", turn, key="k", card="7")
    assert (len(api.requests), turn.alerts) == (1, [])


@pytest.mark.parametrize(
    ("tool", "script", "failure", "sent", "alert"),
    [
        ("renew", [DOWN], OutcomeUnclear, 1, "tool_unclear"),
        ("renew", [(429, {}), (429, {})], ToolFailed, 2, None),
        ("refund", [(401, {})], ToolFailed, 1, "tool_failed"),
        ("refund", [DOWN, DOWN], OutcomeUnclear, 2, "tool_unclear"),
        ("refund", [DOWN, (429, {})], OutcomeUnclear, 2, "tool_unclear"),
        ("refund", [DOWN, (409, {"code": "in_progress"})], OutcomeUnclear, 2, "tool_unclear"),
        ("refund", [(200, {"ok": False})], OutcomeUnclear, 1, "tool_unclear"),
        ("refund", [(200, "<html>")], OutcomeUnclear, 1, "tool_unclear"),
    ],
)
async def test_a_change_has_failed_only_when_it_cannot_have_happened(harness, api, tool, script, failure, sent, alert):
    api.script, turn = list(script), harness.turn()
    with pytest.raises(failure):
        await harness.run(tool, turn, key="k", card="7")
    assert len(api.requests) == sent
    assert [raised.kind for raised in turn.alerts] == ([alert] if alert else [])
    assert await was_begun(turn, "k") == (failure is OutcomeUnclear)


async def was_begun(turn, key):
    begun = await turn.services.tool_services.ledger.begun_in(turn.recorder.trace_id, turn.message.user)
    return key in [entry.key for entry in begun]


async def cut_short(harness, api, tool):
    api.script, turn = [hang], harness.turn()
    call = asyncio.create_task(harness.run(tool, turn, key="k", card="7"))
    await api.arrived.wait()
    call.cancel()
    await asyncio.gather(call, return_exceptions=True)
    assert [alert.kind for alert in turn.alerts] == ["tool_unclear"]


async def test_an_idempotent_change_cut_short_is_sent_again_with_its_key(harness, api, tmp_path):
    await cut_short(harness, api, "refund")
    async with opened(tmp_path) as restarted:
        assert (await restarted.run("refund", key="k", card="7")).value == {"ok": True}
    assert [request.headers["Idempotency-Key"] for request in api.requests] == ["k", "k"]


async def test_any_other_change_cut_short_is_never_sent_again(harness, api, tmp_path):
    await cut_short(harness, api, "renew")
    async with opened(tmp_path) as restarted:
        with pytest.raises(OutcomeUnclear):
            await restarted.run("renew", key="k", card="7")
    assert len(api.requests) == 1
