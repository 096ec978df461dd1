from core.handoff.staff_actions import DecideApproval, StaffReply
from ops.scenarios.results import first_miss
from ops.scenarios.runner import open_scenario_runner
from ops.scenarios.scenario import Scenario
from tests.support.demo import talking_to_demo
from tests.support.running import LEAD, greeter, running
from tests.support.waiting import until


async def _switched(desk, mode):
    await desk.control.switch(mode, LEAD)
    users = iter(range(10_000))

    async def has_switched():
        return ((await desk.say("hello", f"probe{next(users)}")).outcome == "handoff") == (mode != "auto")

    await until(has_switched)


async def _decide(desk, do):
    approval = next(each for each in await desk.store.tickets.pending_approvals() if each.user_id == "terminal:ann")
    assert await desk.dispatcher.staff_actions.act(LEAD, DecideApproval(do=do, approval=approval.id)) is None
    await desk.dispatcher.until_idle()
    return approval


def _heard(desk):
    return [message.text for message in desk.delivered if message.address.chat == "ann"]


async def test_a_draft_reaches_the_customer_only_once_it_is_approved(tmp_path):
    async with running(greeter(tmp_path)) as desk:
        await _switched(desk, "drafts")
        assert "checking my reply" in await desk.greeting()
        assert await desk.greeting() == ""
        await _switched(desk, "auto")
        assert "one" not in _heard(desk)
        assert (await _decide(desk, "approve")).description == "one"
        assert _heard(desk)[1:] == ["one"]

        await _decide(desk, "reject")
        assert _heard(desk).count("one") == 1
        assert "draft_rejected" in [ticket.reason for ticket in await desk.store.tickets.queue()]


async def test_one_switch_sends_everything_to_staff(tmp_path):
    async with running(greeter(tmp_path)) as desk:
        await _switched(desk, "staff")
        first, second = await desk.say("hello"), await desk.say("are you open?")
        assert (first.outcome, second.outcome) == ("handoff", "handoff")
        (ticket,) = [each for each in await desk.store.tickets.queue() if each.user_id == "terminal:ann"]
        assert "are you open?" in [line.text for line in (await desk.store.tickets.thread(ticket.id)).lines]
        await desk.dispatcher.staff_actions.act(LEAD, StaffReply(ticket=ticket.id, text="We are"))
        await desk.dispatcher.until_idle()
        assert _heard(desk)[-1] == "We are"


async def test_a_yes_counts_only_after_its_question_was_approved_and_sent(tmp_path):
    asked = {"say": "Cancel 202600000102", "outcome": "handoff"}
    too_early = [asked, {"say": "yes", "outcome": "handoff"}]
    in_time = [
        asked,
        {"staff": "approve", "minutes_later": 20, "outcome": "confirm"},
        {"press": "Confirm", "outcome": "done", "calls": "cancel_order"},
    ]
    async with talking_to_demo(tmp_path) as chat, open_scenario_runner(chat.desk, chat.services) as stage:
        for turns in (too_early, in_time):
            scenario = Scenario(name="drafts", mode="drafts", proved="202600000102", turns=turns)
            assert await first_miss(stage, scenario) is None
