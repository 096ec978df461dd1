from datetime import UTC, datetime, timedelta
from itertools import product
from urllib.parse import quote

import pytest
from sqlalchemy import text
from sqlalchemy.dialects import sqlite

from adapters.store.maintenance.erasure import erase_user
from adapters.store.maintenance.retention import compact_word_index
from adapters.store.repositories.turns import TurnFilter, holding_words, matching
from core.tracing.trace import Step, trace_id_in
from ops.console.timeline import timeline
from tests.support.dispatching import message, trace_of

NOON = datetime(2030, 5, 1, 12, tzinfo=UTC)
MARKUP = "<img src=x>{{ 7*7 }}"


async def store(staff, *traces):
    await staff.store.database.write(lambda s: [staff.store.turns.add(s.connection(), trace, 1) for trace in traces])


def step(name, parent=None, start_ms=0, error=None, **notes):
    return Step(id=name, name=name, parent=parent, ms=1, start_ms=start_ms, error=error, notes=notes)


async def test_a_pasted_footer_opens_the_turn_with_its_passages_and_delivery(staff):
    trace = await staff.customer_says("When does the bakery open?")
    await staff.get("/traces")
    shown = await staff.post("/traces", pasted=f"It opens early.\nFrontdesk v1 · ID：{trace.trace_id.upper()} ")
    assert shown.path == f"/console/traces/{trace.trace_id}"
    for expected in ("When does the bakery open?", "06:45", "Passages", "hours.md", "Reply · terminal Sent"):
        assert expected in shown.text
    assert ("console:mei", "read_trace", trace.trace_id) in await staff.audited()

    status, found = await staff.api(f"/traces/{quote(f'Frontdesk · ID: {trace.trace_id}')}")
    assert (status, found["reply"], found["deliveries"][0]["status"]) == (200, trace.reply, "sent")
    assert [one["name"] for one in found["steps"]] == [one.name for one in trace.steps]


async def test_an_unknown_id_says_so(staff):
    await staff.get("/traces")
    for pasted in ("nosuchid123", "a/b?c#d", "订单 50%"):
        shown = await staff.post("/traces", pasted=pasted)
        assert (shown.status, f"No reply has the ID “{pasted}”" in shown.text) == (404, True)
    assert (await staff.api("/traces/nosuchid123"))[0] == 404


async def test_each_kind_of_note_is_readable_and_stays_text(staff):
    ways = [{"choices": {}, "sound": False, "score": 0.2}, {"choices": {"which": 1}, "sound": True, "score": 0.9}]
    steps = (
        step("route", tier="llm", candidates=[{"intent": "refund", "chance": 0.75}]),
        step("model.answer", prompt={"instruction": "Be brief", "messages": [{"by": "user", "text": MARKUP}]}),
        step("tool", error=MARKUP, tool="check", arguments={"items": [1, {"keys": MARKUP}]}, result=False),
        step("decide", reasoning={"conclusion": "late", "evidence": {"order.days": 9}, "confidence": 0.8}),
        step("choose path", paths=ways, kept=1),
        step("classify", chances={"a": 0.1, "b": 0.9}),
        step("guard", actions=["softened always"]),
        step(MARKUP, brand_new_note={MARKUP: [MARKUP]}),
    )
    await store(staff, trace_of(message(MARKUP, chat=MARKUP), steps=steps))
    shown = await staff.get("/traces/abcdefghjk")
    for expected in (
        "Decided by A model Candidates refund 75%",
        f"Be brief user {MARKUP}",
        "Result false",
        "Conclusion late Evidence order.days 9 Confidence 80%",
        "First way unsound 0.20 which #2 kept 0.90",
        "b 90% a 10%",
        "Actions softened always",
        f"brand new note {MARKUP} {MARKUP}",
    ):
        assert expected in shown.text
    assert "<img src=x" not in shown.html + (await staff.get("/traces")).html


async def test_a_familiar_note_in_a_new_shape_is_shown_as_data(staff):
    names = ("candidates", "chances", "passages", "prompt", "paths", "reasoning", "commands", "confidence")
    for number, odd in enumerate(("plain", ["listed"], [{"other": "keyed"}], {"other": "nested"})):
        await store(staff, trace_of(message("hi"), f"t{number}", steps=(step("new", **dict.fromkeys(names, odd)),)))
        shown = await staff.get(f"/traces/t{number}")
        assert shown.text.count(("plain", "listed", "keyed", "nested")[number]) >= len(names)


def test_steps_of_parallel_branches_stay_under_their_own_parents():
    steps = [step("turn"), step("a", "turn"), step("b", "turn"), step("a1", "a", 3), step("lost", "unfinished")]
    rows = timeline(steps)
    assert [(row.step.name, row.depth) for row in rows] == [("turn", 0), ("a", 1), ("a1", 2), ("b", 1), ("lost", 0)]
    assert (rows[2].start, rows[2].width) == (75, 25)


@pytest.mark.usefixtures("on_each_database")
async def test_every_filter_finds_its_turns_once_across_pages_even_when_times_tie(staff):
    kinds = product("12", ("refund", "hours"), ("answered", "error"), (0, 1))
    turns = [
        trace_of(message("hi", chat, received_at=NOON + timedelta(hours=hours)), f"t{n:02}", intent=i, outcome=o)
        for n, (chat, i, o, hours) in enumerate(kinds)
    ]
    await store(staff, *turns)

    async def walk(**query):
        _, page = await staff.api("/traces", limit=3, **query)
        rest = await walk(**query | {"after": page["next"]}) if page["next"] else []
        return [turn["trace_id"] for turn in page["turns"]] + rest

    def those(keep):
        return [t.trace_id for t in sorted(turns, key=lambda t: (t.at, t.trace_id), reverse=True) if keep(t)]

    assert await walk(user="", outcome="") == those(lambda t: True)
    assert await walk(intent="hours", outcome="error") == those(lambda t: (t.intent, t.outcome) == ("hours", "error"))
    assert await walk(user="test:2", intent="refund") == those(lambda t: (t.user, t.intent) == ("test:2", "refund"))
    assert await walk(since="2030-05-01T20:30") == those(lambda t: t.at > NOON)  # in the desk's time zone
    assert await walk(before="2030-05-01T13:00Z") == those(lambda t: t.at == NOON)
    for query in ({}, {"intent": "hours", "outcome": "error"}, {"user": "test:2"}, {"since": "2030-05-01T20:30"}):
        assert sorted(await walk(text="Hi!", **query)) == sorted(await walk(**query))
    assert sorted(await walk(text="hi", before="2030-05-01T13:00Z")) == sorted(those(lambda t: t.at == NOON))
    assert 'rel="next"' in (await staff.get("/traces", limit=3)).html


@pytest.mark.usefixtures("on_each_database")
async def test_turns_are_found_by_words_in_either_script_and_by_record_until_they_are_erased(staff):
    looked_up = (step("tool", tool="order", arguments={"order_id": "AB-2030"}),)
    said = {"t1": "我的耳機壞了，訂單20301234", "t2": "Returning two kettles", "t3": "机器的耳朵"}
    for hours, (name, words) in enumerate(said.items()):
        sent = message(words, name, received_at=NOON + timedelta(hours=hours))
        await store(staff, trace_of(sent, name, steps=looked_up * (name == "t2")))

    async def found(**query):
        return [turn["trace_id"] for turn in (await staff.api("/traces", **query))[1]["turns"]]

    assert await found(text="耳机") == await found(record="２０３０１２３４") == ["t1"]
    assert await found(text="KETTLE return") == await found(record="ab2030") == ["t2"]
    assert await found(text="耳") == ["t3", "t1"]
    assert await found(text="kettle 耳机") == await found(text='" * OR') == await found(text="?") == []
    await staff.store.database.write(lambda session: erase_user(session.connection(), "test:t1"))
    await compact_word_index(staff.store.database)
    assert await found(text="耳") == ["t3"]


async def test_a_search_by_words_reads_the_full_text_index_in_order_and_scans_no_table(stranger):
    query = holding_words(TurnFilter(text="kettle", outcome="o", older_than=(NOON, "t")), "sqlite", 31)
    sql = str(query.compile(dialect=sqlite.dialect(), compile_kwargs={"literal_binds": True}))
    plan = str(await stranger.store.database.read(lambda s: s.exec(text(f"EXPLAIN QUERY PLAN {sql}")).all()))
    assert (plan.count("SCAN"), "SCAN turn_words_index VIRTUAL" in plan, "FOR ORDER BY" in plan) == (1, True, False)


@pytest.mark.parametrize(
    "pasted",
    [
        "ID 7hq2mwx4kd9e",
        "id7HQ2MWX4KD9E",
        "编号是7hq2mwx4kd9e，麻烦看下",
        "編號：「７ｈｑ２ｍｗｘ４ｋｄ９ｅ」",
        "Shop assistant v1 · ID: 7hq2mwx4kd9e\nMy order ID: 202512010001, about the arrangements",
        "Your ID verification for 202512010001 failed (7hq2mwx4kd9e), measurements attached",
        "ID: 2222aaaa3333 came first, and then **ID:** `7hq2mwx4kd9e`.",
        "https://shop.example/console/traces/7hq2mwx4kd9e?language=en",
    ],
)
def test_an_id_is_found_in_whatever_surrounds_it(pasted):
    assert trace_id_in(pasted) == "7hq2mwx4kd9e"


async def test_a_bad_parameter_is_named(staff):
    bad = {"outcome": "fine", "since": "0001-01-01", "before": "soon", "after": "x", "limit": "0", "usr": "a"}
    for name, value in bad.items():
        status, found = await staff.api("/traces", **{name: value})
        assert (status, name in found["error"]) == (400, True)
    assert (await staff.get("/traces", after="9" * 17 + "-a")).status == 200


@pytest.mark.parametrize(
    ("wanted", "index"),
    [
        (TurnFilter(), "turns_at"),
        (TurnFilter(user="u", intent="i", outcome="o"), "turns_user"),
        (TurnFilter(intent="i", since=NOON), "turns_intent"),
        (TurnFilter(outcome="o", older_than=(NOON, "t")), "turns_outcome"),
    ],
)
async def test_a_search_walks_an_index_and_never_sorts_the_table(stranger, wanted, index):
    sql = str(matching(wanted).compile(compile_kwargs={"literal_binds": True})).replace(":", r"\:")
    plan = str(await stranger.store.database.read(lambda s: s.exec(text(f"EXPLAIN QUERY PLAN {sql}")).all()))
    assert f"INDEX {index}" in plan
    assert "FOR ORDER BY" not in plan
