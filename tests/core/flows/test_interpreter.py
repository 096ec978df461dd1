import asyncio

from tests.support.commands import small_desk
from tests.support.demo import snapshot_of, talking, write
from tests.support.library import flow, library
from tests.support.model import ModelServer
from tests.support.tools import hang


async def test_what_a_step_needs_and_nothing_has_made_is_asked_for_or_fetched(tmp_path):
    async with library(tmp_path, "- reply: You have {{ loans.count }}.") as (chat, api):
        api.usual = (200, {"count": 3})
        assert (await chat.say("go")).text == "Which card?"
        said = await chat.say("1234 5678")
    assert (said.text, api.requests[0].path) == ("You have 3.", "/loans/12345678")
    assert [step.notes["missing"] for step in said.steps("reflect on inputs")] == ["loans", "card"]


async def test_a_step_sees_only_the_fields_that_it_takes(tmp_path):
    steps = "- {takes: {news: {title: text}}, reply: '{{ news | list | join }}'}"
    async with library(tmp_path, steps) as (chat, api):
        api.usual = (200, {"title": "Open late", "secret": "x"})
        assert (await chat.say("go")).text == "title"


async def test_a_failure_names_the_step_that_fed_it(tmp_path):
    steps = "- call: news\n- {takes: {news: {count: integer}}, let: news.count, as: total}"
    async with library(tmp_path, steps) as (chat, api):
        api.usual = (200, {"count": "many"})
        said = await chat.say("go")
    (failed,) = said.steps("let total")
    assert (said.outcome, failed.upstream) == ("error", "call news")
    assert "fed by call news" in failed.error


async def test_a_step_is_retried_and_then_falls_back(tmp_path):
    steps = """
    - call: loans
      with: {card: "'1'"}
      timeout: 0.2
      retries: 2
      check: output.ok
      fallback: [{reply: "No luck: {{ failure }}.", end: true}]
    - reply: Fine.
    """
    async with library(tmp_path, steps) as (chat, api):
        api.script = [(500, {}), hang, (200, {"ok": True}), (200, {"ok": False}), (500, {}), hang]
        assert (await chat.say("go")).text == "Fine."
        assert (await chat.say("go")).text == "No luck: timeout."


async def test_parallel_steps_are_under_way_together(tmp_path):
    steps = """
    - parallel: [{call: news}, {call: loans, with: {card: "'1'"}}]
    - reply: "{{ news.path }} {{ loans.path }}"
    """
    both = asyncio.Barrier(2)

    async def meet(request):
        await both.wait()
        return 200, {"path": request.path}

    async with library(tmp_path, steps) as (chat, api):
        api.usual = meet
        assert (await chat.say("go")).text == "/news /loans/1"


async def test_a_loop_can_ask_again_and_an_endless_one_is_ended(tmp_path):
    steps = """
    - collect: count
    - {when: count > 5, reply: Five at most., forget: count, go_to: count}
    - {when: count == 1, flow: go}
    - reply: Reserved {{ count }}.
    """
    async with library(tmp_path, steps) as (chat, _):
        assert (await chat.say("go 9 books")).text == "Five at most.\n\nHow many?"
        assert (await chat.say("4")).text == "Reserved 4."
        endless = await chat.say("go 1 books")
    assert endless.outcome == "error"
    assert "100 steps" in endless.steps("flow go")[0].error


async def test_a_value_that_fails_its_check_is_asked_for_again(tmp_path):
    async with library(tmp_path, "- {collect: count, check: output < 5}\n- reply: Fine.") as (chat, _):
        assert [(await chat.say(text)).text for text in ("go 9 books", "2")] == ["How many?", "Fine."]


async def test_a_flow_that_fails_twice_running_falls_back_to_the_documents_and_else_to_a_person(tmp_path):
    docs = {"docs/a.md": "# Opening news\n\nThe opening news is pinned by the front door."}
    async with library(tmp_path, "- call: news", docs) as (chat, api):
        api.usual = (500, {})
        first = await chat.say("go opening news")
        assert (first.outcome, "500" in first.text) == ("error", False)
        assert "front door" in (await chat.press(first.buttons[0])).text
        assert [(await chat.say("go kayaking")).outcome for _ in range(2)] == ["error", "handoff"]


async def test_an_open_flow_survives_a_restart_and_an_edit_and_repeats_nothing(tmp_path):
    async with library(tmp_path, "- reply: Welcome.\n- collect: card\n- collect: count") as (chat, _):
        assert (await chat.say("go 12345678")).text == "Welcome.\n\nHow many?"
    edited = "- reply: Welcome.\n- collect: count\n- reply: '{{ count }} on {{ card }}.'"
    async with library(tmp_path, edited) as (chat, _):
        assert (await chat.say("three")).text == "3 on 12345678."


async def test_a_task_whose_flow_was_removed_is_dropped(tmp_path):
    async with library(tmp_path, "- collect: card") as (chat, _):
        await chat.say("go")
        (tmp_path / "flows/go.yaml").unlink()
        chat.desk = await snapshot_of(write(tmp_path, {"intents/a.yaml": ""}))
        assert (await chat.say("12345678")).outcome == "no_answer"


async def test_a_stale_result_informs_with_an_id_that_is_a_trace_but_never_leads_to_a_change(tmp_path):
    async with library(tmp_path, "- reply: '{{ news.title }}'") as (chat, api):
        api.script, api.usual = [(200, {"title": "Open late"})], (503, {})
        fresh = await chat.say("go")
        chat.clock.skip(seconds=60)
        stale = await chat.say("go")
        assert all(part in stale.text for part in ("Open late", "out of date", fresh.trace.trace_id))
        chat.desk = await snapshot_of(write(tmp_path, flow("- {when: news.title, call: pay, with: {sum: '5'}}")))
        assert (await chat.say("go")).outcome == "error"


MODEL_STEP = """
- model: review
  as: note
  takes: {request: text}
  gives: {text: text}
  fallback: [{let: "{'text': 'plain'}", as: note}]
- collect: card
- reply: "{{ note.text }}"
"""


async def test_a_model_step_is_asked_once_however_often_the_flow_runs(tmp_path):
    async with ModelServer({"text": "worded"}) as model, library(tmp_path, MODEL_STEP, env=model.env) as (chat, _):
        await chat.say("go")
        assert (await chat.say("12345678")).text == "worded"
    assert len(model.requests) == 1


async def test_a_model_step_that_invents_a_figure_falls_back(tmp_path):
    async with ModelServer({"text": "owes 40"}) as model, library(tmp_path, MODEL_STEP, env=model.env) as (chat, _):
        assert (await chat.say("go 12345678")).text == "plain"


async def test_a_redraft_that_contradicts_the_facts_is_tried_twice_more_and_then_the_template_is_sent(tmp_path):
    steps = "- {reply: '**Dune** is due in 3 days and **Emma** in 9.', reword: true}"
    bad = [
        {"reply": text}
        for text in ("Dune: 9 days. Emma: 3.", "Dune in 3, Emma in 9, fine 5.", "Dune not in 3, Emma 9.")
    ]
    good = [{"reply": "Dune is due in 3 days, Emma in 9."}, {"contradiction": None}]
    async with ModelServer(*bad, *good) as model, library(tmp_path, steps, env=model.env) as (chat, _):
        assert (await chat.say("go")).text == "**Dune** is due in 3 days and **Emma** in 9."
        assert len(model.requests) == 3
        assert (await chat.say("go")).text == "Dune is due in 3 days, Emma in 9."


async def test_a_model_finds_a_value_that_no_rule_did_but_only_in_the_customers_words(tmp_path):
    steps = "- reply: Reserved {{ count }}."
    reading = {"commands": [{"do": "request", "intent": "go", "values": {"count": "4"}}]}
    files = {"desk.yaml": "encoder: {model: none}\nrouting: {ask_model: always}"}
    async with ModelServer(reading) as model, library(tmp_path, steps, files, model.env) as (chat, _):
        assert (await chat.say("go and hold four of them")).text == "Reserved 4."
        assert (await chat.say("go and hold some", "bob")).text == "How many?"


async def test_a_value_that_only_a_condition_uses_is_asked_for_and_taken(tmp_path):
    steps = "values: {age: {type: number, ask: 'How old?'}}\nsteps: [{when: age > 15, reply: Too late.}]"
    files = {"intents/a.yaml": "refund: {flow: refund, patterns: [refund]}", "flows/refund.yaml": steps}
    async with talking(write(small_desk(tmp_path), files)) as chat:
        assert [(await chat.say(text)).text for text in ("refund", "16")] == ["How old?", "Too late."]
