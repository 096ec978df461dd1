import asyncio

import pytest

from core.base.errors import ConfigError
from core.desk.desk import read_desk
from tests.support.agents import answer, by_prompt, decline, plan, use, with_agents
from tests.support.demo import write

SEATS = answer("Poetry night has 40 seats.", '"title":"Poetry night","seats":40')
FINES = answer("A late book costs 2 dollars a week.", "A late book costs 2 dollars a week.")
PLANNER = "clerk: {strategy: plan, description: Help., tools: [news, loans]}"
TEAM = """
clerk: {strategy: STRATEGY, description: Help., agents: [rules, events]}
rules: {description: Know the rules.}
events: {description: Know the events., tools: news}
"""
PANEL = """
clerk:
  strategy: debate
  description: Waive the fine?
  views: {kind: the reader, strict: the rules}
  options: [waive, keep]
  decided_by: DECIDER
"""


def parts(*assigned):
    return {"thought": "", "parts": [{"specialist": name, "request": f"ask {name}"} for name in assigned]}


def opinion(choice, reason="A late book costs 2 dollars a week."):
    return {"quotes": ["A late book costs 2 dollars"], "reason": reason, "choice": choice}


async def test_independent_steps_of_a_plan_run_together_and_nothing_is_replanned(tmp_path):
    script = {("You plan",): plan(("events",), ("card",)), ("<goal>\nevents",): use("news")}
    script |= {("<goal>\ncard",): use("loans", card="12345678"), (): SEATS}
    both = asyncio.Barrier(2)

    async def meet(_):
        await both.wait()
        return 200, {"title": "Poetry night", "seats": 40}

    async with with_agents(tmp_path, PLANNER, by_prompt(script)) as (chat, api, _):
        api.usual = meet
        said = await chat.say("go, card 12345678")
    assert (said.text, said.steps("replan")) == ("Poetry night has 40 seats.", [])


@pytest.mark.parametrize(
    ("answers", "steps", "reason"),
    [([(200, [])], 1, "not what the plan expected"), ([(500, {})] * 2, 2, "two steps running")],
)
async def test_a_surprise_or_two_failures_running_lead_to_a_new_plan(tmp_path, answers, steps, reason):
    first = plan(("a",), ("b", 1), ("c", 2))
    script = first, *[use("loans", card="12345678")] * steps, plan(("events",)), use("news"), SEATS
    async with with_agents(tmp_path, PLANNER, *script) as (chat, api, model):
        api.script = list(answers)
        said = await chat.say("go, card 12345678")
    assert (said.text, len(said.steps("replan"))) == ("Poetry night has 40 seats.", 1)
    assert reason in model.prompts[steps + 1]


async def test_a_hybrid_runs_react_inside_a_step(tmp_path):
    script = plan(("events",)), use("search_documents", query="fines"), use("news"), SEATS, SEATS
    async with with_agents(tmp_path, PLANNER.replace("plan", "hybrid"), *script) as (chat, _, _):
        said = await chat.say("go")
    assert (said.text, len(said.steps("plan step")), len(said.steps("move"))) == ("Poetry night has 40 seats.", 1, 2)


async def test_a_supervisor_splits_the_request_and_merges_the_answers(tmp_path):
    script = {("You lead",): parts("rules", "events"), ("the rules", "<passage>"): FINES}
    script |= {("the rules",): use("search_documents", query="late book"), ("<result>",): SEATS, (): use("news")}
    async with with_agents(tmp_path, TEAM.replace("STRATEGY", "supervisor"), by_prompt(script)) as (chat, _, _):
        said = await chat.say("go")
    assert said.text == "A late book costs 2 dollars a week.\n\nPoetry night has 40 seats."


async def test_a_specialists_no_is_passed_on_and_after_three_reassignments_a_person_takes_over(tmp_path):
    script = {("You lead",): parts("rules"), (): decline("not_allowed", "the opening hours")}
    async with with_agents(tmp_path, TEAM.replace("STRATEGY", "supervisor"), by_prompt(script)) as (chat, _, model):
        said = await chat.say("go")
    assert (said.outcome, len(said.steps("reassign"))) == ("handoff", 3)
    assert all(words in model.prompts[2] for words in ("not_allowed", "the opening hours"))


async def test_a_pipeline_passes_on_what_each_stage_found_and_only_the_last_speaks(tmp_path):
    script = use("search_documents", query="late book"), FINES, use("news"), SEATS
    async with with_agents(tmp_path, TEAM.replace("STRATEGY", "pipeline"), *script) as (chat, _, model):
        assert (await chat.say("go")).text == "Poetry night has 40 seats."
    assert "2 dollars" in model.prompts[2]


@pytest.mark.parametrize(("decider", "choice", "calls"), [("judge", "waive", 5), ("vote", "keep", 4)])
async def test_a_debate_is_criticised_once_and_then_decided(tmp_path, decider, choice, calls):
    script = {("You are the judge",): opinion("waive"), ("<view>",): opinion("keep")}
    script |= {("kind: the reader",): opinion("waive"), (): opinion("keep")}
    steps = "- {agent: clerk, high_stakes: true, as: panel}\n- reply: 'Advice: {{ panel.choice }}'"
    async with with_agents(tmp_path, PANEL.replace("DECIDER", decider), by_prompt(script), steps=steps) as running:
        said = await running[0].say("go, my late book")
    assert (said.text, len(running[2].requests)) == (f"Advice: {choice}", calls)


@pytest.mark.parametrize(("reason", "is_shown"), [("A late book costs 2 dollars.", True), ("It costs 9.", False)])
async def test_advice_goes_to_staff_with_an_approval_and_decides_nothing(tmp_path, reason, is_shown):
    steps, agents = "- {call: pay, with: {sum: count}, advice: clerk}", PANEL.replace("DECIDER", "judge")
    async with with_agents(tmp_path, agents, opinion("waive", reason), steps=steps) as (chat, api, _):
        await chat.say("go 500 books")
        said = await chat.say("yes")
        [approval] = await chat.store.tickets.pending_approvals()
        lines = (await chat.store.tickets.thread(approval.ticket_id)).lines
    assert not said.steps("strategy debate"), "the customer's reply must not wait for the debate"
    assert len(chat.delivered) == 2
    assert (said.outcome, "waive" in said.text, api.requests) == ("handoff", False, [])
    assert ("waive" in lines[-1].text) == is_shown


@pytest.mark.parametrize(
    ("agents", "expected"),
    [
        ("clerk: {description: x, tools: nope}", "no tool named `nope`"),
        ("clerk: {description: x, flows: {nope: y}}", "no flow named `nope`"),
        ("clerk: {description: x, tools: pay}", "moves money"),
        ("clerk: {description: x, strategy: pipeline, agents: [clerk, clerk]}", "under itself"),
        ("clerk: {description: x, views: {a: b}}", "doesn't apply"),
        ("clark: {description: x}", "Did you mean `clark`?"),
        (PANEL.replace("DECIDER", "vote"), "high_stakes"),
    ],
)
def test_a_mistake_in_an_agent_is_found_at_load(tmp_path, agents, expected):
    pay = "pay: {description: x, risk: change, amount: n, arguments: {n: number}, http: {method: POST, url: 'http://a.example/'}}"
    with pytest.raises(ConfigError) as raised:
        read_desk(
            write(tmp_path, {"agents/a.yaml": agents, "tools/a.yaml": pay, "flows/go.yaml": "steps: [agent: clerk]"})
        )
    assert expected in str(raised.value)
    assert raised.value.line
