import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import delete

from adapters.store.maintenance.erasure import erase_user
from adapters.store.tables.conversations import TurnRow
from adapters.store.tables.staff import TicketRow
from core.base.encoder import EncoderFailed
from ops.gaps import collector
from ops.gaps.labels import unlabelled_routings
from ops.gaps.marks import unconfirmed_choices
from ops.jobs.catalogue import find_gaps
from ops.jobs.job import JobContext
from tests.support.commands import frontdesk, small_desk
from tests.support.demo import talking, talking_to_demo
from tests.support.gaps import look, staff_say


@pytest.fixture
async def chat(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        yield chat


async def answered_by_staff(chat, question, *replies, user="ann", **how):
    await chat.say(question, user)
    await chat.say("/human", user)
    return await staff_say(chat.dispatcher, chat.store, *replies, **how)


async def test_questions_are_grouped_across_languages_and_ranked_by_count(chat):
    for user, text in enumerate(["Is there a student discount?", "有学生优惠吗", "忘记密码怎么办", "學生有打折嗎"]):
        await chat.say(text, str(user))
    await chat.say("What does shipping cost?")
    first, second = await look(chat)
    assert (first.count, first.customers, first.reasons) == (3, 3, {"unanswered": 3})
    assert (set(first.draft), second.question) == ({"en", "zh"}, "忘记密码怎么办")
    await chat.say("any discount for university students", "late")
    assert [(gap.id, gap.count) for gap in await look(chat)] == [(first.id, 4), (second.id, 1)]


async def test_an_offer_is_a_gap_unless_its_last_press_chose_a_section(tmp_path):
    small_desk(tmp_path, "knowledge: {min_confidence: 1}")
    async with talking(tmp_path) as chat:
        for user, presses in {"chose": [0], "left": [], "none": [-1], "relented": [0, -1]}.items():
            offer = await chat.say("When does the bakery open?", user)
            for place in presses:
                await chat.press(offer.buttons[place], user)
        for _ in range(2):  # The second run reads the same turns again.
            (gap,) = await look(chat)
            assert (gap.question, gap.reasons) == ("When does the bakery open?", {"unanswered": 3})
        (choice,) = await unconfirmed_choices(chat.store.section_choices, chat.desk.knowledge)
        assert (choice.text, choice.scope, choice.count) == (gap.question, "hours.md#Opening hours", 1)


async def test_talk_numbers_abuse_and_calls_for_a_person_are_no_gaps(chat):
    said = ["hi", "在吗", "202600000101", "88291034", "???", "you stupid idiot", "你这个傻逼", "转人工", "/human"]
    said += ["I demand a human being immediately", "this is unacceptable", "气死我了", "thanks!", "有假发票吗"]
    for user, text in enumerate(said):
        await chat.say(text, str(user))
    assert await look(chat) == []


@pytest.mark.parametrize(
    ("before", "after", "wanted"),
    [
        (["Hello! Do you offer gift wrapping?", "I want a real person"], ["hello?"], "Do you offer gift wrapping?"),
        (["What does shipping cost?", "agent"], ["Do you offer gift wrapping?"], "Do you offer gift wrapping?"),
        (["What does shipping cost?", "agent"], ["anyone there?"], "What does shipping cost?"),
        (["I want to talk to a human about engraving"], [], "engraving"),
        (["转人工"], ["你好，手表可以刻字吗"], "手表可以刻字吗"),
    ],
)
async def test_a_hand_off_counts_for_what_the_customer_wanted(chat, before, after, wanted):
    for text in before:
        await chat.say(text)
    await look(chat)
    await staff_say(chat.dispatcher, chat.store, "Hello, how can I help?")
    for text in after:
        await chat.say(text)
    await staff_say(chat.dispatcher, chat.store, "It costs ¥10.")
    (gap,) = await look(chat)
    assert (gap.question, gap.count, gap.reasons["handed_off"]) == (wanted, 1, 1)
    assert [answer.text for answer in gap.answers] == ["It costs ¥10."]


async def test_a_draft_holds_no_note_pleasantry_or_personal_detail(chat):
    await chat.say("Where is 202600000101? Phone ends 1357", user_name="Ann Lee")
    missed = await chat.say("Do you offer gift wrapping?", user_name="Ann Lee")
    await chat.send(chat.channel.inbound("ann", press=missed.buttons[0].id).model_copy(update={"user_name": "Ann Lee"}))
    replies = ["Hi Ann, this is Mei. One moment please.", "Thanks for waiting! Yes, we gift wrap for ¥10."]
    replies += ["I told Ann Lee's courier on 0912-345-678 about 202600000101 (phone 1357). Anything else?", "Bye!"]
    await staff_say(chat.dispatcher, chat.store, *replies, note="She never pays on time")
    (gap,) = await look(chat)
    assert gap.draft["en"].answer == (
        "Yes, we gift wrap for ¥10.\nI told [NAME]'s courier on [PHONE] about [ORDER_ID] (phone [PHONE_DIGITS])."
    )


async def test_each_further_question_to_staff_gets_its_own_answer(chat):
    await answered_by_staff(
        chat, "手表可以刻字吗", "王小姐您好，请稍等。", "可以免费刻字，最多 10 个字。祝您生活愉快！"
    )
    await chat.say("好的谢谢。你们有实体店吗？")
    await staff_say(chat.dispatcher, chat.store, "有的，在上海。还有其他问题吗")
    drafts = {gap.question: gap.draft["zh"].answer for gap in await look(chat)}
    assert drafts == {"手表可以刻字吗": "可以免费刻字，最多 10 个字。", "你们有实体店吗？": "有的，在上海。"}


async def test_a_miss_counts_in_the_queue_and_beside_an_answer(chat):
    await chat.say("What does shipping cost? Also, do you do engraving?", "bob")
    await answered_by_staff(chat, "忘记密码怎么办", user="eve")
    await chat.say("Do you offer gift wrapping?")
    await chat.say("/human")
    await chat.say("Is there a student discount?")
    found = " ".join(gap.question for gap in await look(chat))
    assert [word in found for word in ("engraving", "student", "gift", "shipping")] == [True, True, True, False]


async def test_a_bad_rating_counts_until_it_is_changed_and_badly_rated_help_is_no_draft(chat):
    good, bad = (await chat.say("What does shipping cost?", "bob")).buttons
    await chat.press(bad, "bob")
    assert [(gap.question, gap.reasons) for gap in await look(chat)] == [
        ("What does shipping cost?", {"rated_down": 1})
    ]
    await chat.press(good, "bob")
    await answered_by_staff(chat, "Do you do engraving?", "Look it up yourself.", close=True)
    assert [gap.has_draft for gap in await look(chat)] == [True]
    chat.clock.skip(minutes=20)
    await look(chat)
    await chat.press(chat.delivered[-1].buttons[0])
    assert [gap.has_draft for gap in await look(chat)] == [False]


async def test_a_failed_encoder_loses_nothing_and_another_takes_over(chat):
    class Down:
        name = "down"

        async def encode(self, _):
            raise EncoderFailed("no route")

    await chat.say("Is there a student discount?")
    working, chat.desk = chat.desk, replace(chat.desk, encoder=Down())
    with pytest.raises(EncoderFailed):
        await look(chat)
    chat.desk = replace(working, encoder=None)
    await look(chat)
    chat.desk = working
    await chat.say("有学生优惠吗", "bob")
    assert [gap.count for gap in await look(chat)] == [2]


async def test_unsure_routings_wait_masked_and_go_with_their_customer(chat):
    for user in ("ann", "bob"):
        await chat.say("how do I get a new one", user)
    await chat.say("What does shipping cost?")
    await look(chat)
    (unsure,) = await unlabelled_routings(chat.store.unsure_routings)
    assert (unsure.text, unsure.count, bool(unsure.guesses)) == ("how do I get a new one", 2, True)
    await chat.store.database.write(lambda session: erase_user(session.connection(), "terminal:bob"))
    assert [each.count for each in await unlabelled_routings(chat.store.unsure_routings)] == [1]
    chat.clock.skip(days=91)
    await look(chat)
    assert await unlabelled_routings(chat.store.unsure_routings) == []


async def test_without_an_encoder_on_each_database_from_first_sight_to_the_end(tmp_path, on_each_database):
    async def run(change):
        await chat.store.database.write(lambda session: session.connection().execute(change).close())

    async with talking(small_desk(tmp_path)) as chat:
        await answered_by_staff(chat, "Do you sell gluten free bread?", "Yes, on Fridays.")
        await answered_by_staff(chat, "is there gluten free bread", "Only rye.", user="bob")
        await chat.say("Can I park my bicycle?\0", "eve")
        await asyncio.gather(look(chat), look(chat))
        bread, bicycle = await look(chat)
        assert (bread.count, bread.draft["en"].answer, bicycle.count) == (2, "Only rye.", 1)

        await chat.store.database.write(lambda session: erase_user(session.connection(), "terminal:bob"))
        assert (await look(chat))[1].draft["en"].model_dump() == {
            "questions": ("Do you sell gluten free bread?",),
            "answer": "Yes, on Fridays.",
        }

        await chat.say("where can I park my bicycle", "before")
        await chat.store.gaps.dismiss(bicycle.id, chat.clock())
        assert [gap.id for gap in await look(chat)] == [bread.id]
        await chat.say("Can I park my bicycle here?", "after")
        assert (bicycle.id, 1, True) in [(gap.id, gap.count, gap.returned) for gap in await look(chat)]

        await run(delete(TicketRow))
        assert [gap.has_draft for gap in await look(chat)] == [False, False]
        await run(delete(TurnRow).filter_by(user_id="terminal:ann"))
        assert [gap.id for gap in await look(chat)] == [bicycle.id]
        chat.clock.skip(days=91)
        assert await look(chat) == await look(chat, "dismissed") == []


async def test_a_backlog_is_read_over_several_runs_and_the_command_lists_it(tmp_path, monkeypatch):
    monkeypatch.setattr(collector, "_PAGE", 1)
    monkeypatch.setattr(collector, "_MOST_PAGES", 2)
    async with talking(small_desk(tmp_path)) as chat:
        for user in "abc":
            await chat.say("Any [red]\x1b[2Jsourdough? I'm on ann@example.com", user)
        chat.clock.skip(hours=1)
        report = await find_gaps(JobContext(chat.store, lambda: chat.desk, chat.services))
        assert report == "New questions: 2. Open gaps: 1, with a draft: 0. More is left for the next run."
    assert (await frontdesk("jobs", "run", "gaps", "--desk", tmp_path)).out.startswith("New questions: 1. Open gaps: 1")
    table, rows = await asyncio.gather(*(frontdesk("gaps", "--desk", tmp_path, *flags) for flags in ([], ["--json"])))
    assert ("[red]" in table.out, "3 unanswered" in table.out, "\x1b" in table.out) == (True, True, False)
    assert [(row["count"], row["question"][-7:]) for row in rows.rows] == [(3, "[EMAIL]")]
