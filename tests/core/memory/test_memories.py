from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.desk.settings import MemorySettings
from core.state.memory import Memory, with_memory_added
from ops.jobs.catalogue import summarize_idle
from ops.jobs.cleanup import expire_stale
from ops.jobs.job import JobContext
from tests.support.demo import talking_to_demo
from tests.support.model import ModelServer
from tests.support.staff import open_ticket, staffed

QUESTION = "How long is the warranty?"


async def kept(chat, kind=None, user="ann"):
    return [each.text for each in await chat.store.memories.of(f"terminal:{user}") if kind in (None, each.kind)]


async def summarize(chat):
    chat.clock.skip(hours=1)
    return await summarize_idle(JobContext(chat.store, lambda: chat.desk, chat.services))


def with_model(folder, server):
    (folder / ".env").write_text("\n".join(f"{name}={value}" for name, value in server.env.items()))
    return talking_to_demo(folder)


async def test_only_what_lasts_is_kept_and_newer_facts_replace_older(chat):
    passing = ["Do you ship to where I live in Macau?", "If I live in Macau, is it dearer?", "叫我等了三天", QUESTION]
    for text in passing:
        await chat.say(text, "bob")
    assert await kept(chat, "fact", "bob") == []
    await chat.say("I live in Taipei")
    for text in (
        "我對鎳過敏，有推薦的手錶嗎？",
        "I'm allergic to latex",
        "I use a Mac",
        "我搬到台南了",
        "I no longer use a Mac",
    ):
        await chat.say(text)
    assert await kept(chat, "fact") == ["I no longer use a Mac", "我搬到台南了", "I'm allergic to latex", "我對鎳過敏"]
    await summarize(chat)
    assert "Taipei" not in "".join(await kept(chat))


async def test_a_mood_is_written_only_when_it_turns(chat):
    for text in ("I'm not happy with the wait", "I'm so frustrated"):
        await chat.say(text)
    assert await kept(chat, "upset") == ["I'm not happy with the wait"]
    await chat.say("That was really helpful")
    assert (await kept(chat, "upset"), await kept(chat, "pleased")) == ([], ["That was really helpful"])


async def test_no_proof_address_phone_or_password_is_ever_stored(chat):
    said = [
        "the number you may need is 1357",
        "Where is 202600000101?",
        "it might be 13579 or so",
        "尾号一三五七",
        "I live in Hangzhou, my phone is 13912345678",
        "寄到杭州市西湖区文三路88号",
        "My password is below\nhunter2",
        "I'm furious, order 202600000101, phone ends 1357",
    ]
    for text in said:
        await chat.say(text)
    await summarize(chat)
    stored = "".join(
        each.model_dump_json(exclude={"at", "key"}) for each in await chat.store.memories.of("terminal:ann")
    )
    assert "202600000101" in stored
    assert [word for word in ("1357", "一三五七", "5678", "文三路", "hunter2") if word in stored] == []


async def test_the_job_and_the_next_turn_make_one_episode_between_them(chat):
    await chat.say("hello", "bob")
    await chat.say(QUESTION)
    assert [await summarize(chat), await summarize(chat)] == [f"Conversations summarised: {n}." for n in (2, 0)]
    await chat.say("hello")
    assert (await kept(chat), await kept(chat, user="bob")) == ([QUESTION], [])


async def test_an_ordinary_turn_does_not_look_at_memories(chat, monkeypatch):
    monkeypatch.delattr(type(chat.services.records), "memories")
    for text in (QUESTION, "I live in Taipei", "Titan 16 多少钱"):
        assert (await chat.say(text)).outcome == "answered"


@pytest.mark.usefixtures("on_each_database")
async def test_memories_go_with_erasure_with_age_and_with_the_setting(chat):
    for user in ("ann", "bob"):
        await chat.say("I live in Taipei", user)
    chat.clock.skip(hours=1)
    await chat.say("Please erase all my personal data")
    assert (await chat.say("yes")).outcome == "done"
    await summarize(chat)
    assert (await kept(chat), len(await kept(chat, user="bob"))) == ([], 1)
    chat.clock.skip(days=366)
    await expire_stale(JobContext(chat.store, lambda: chat.desk, chat.services))
    assert await kept(chat, user="bob") == []
    off = chat.desk.settings.model_copy(update={"memory": MemorySettings(long_term=False)})
    chat.desk = replace(chat.desk, settings=off)
    assert "Noted" not in (await chat.say("I prefer jazz", "cy")).text
    await summarize(chat)
    assert await kept(chat, user="cy") == []


async def test_staff_see_memories_on_the_ticket(tmp_path):
    async with staffed(tmp_path, "telegram", "slack") as (chat, customer, staff):
        await customer.say("I'm allergic to nickel")
        await customer.sees("Noted")
        await customer.say(QUESTION)
        await customer.sees("12 months")
        chat.clock.skip(days=2)
        card = (await open_ticket(customer, staff))["text"]
    assert all(words in card for words in ("Told us", "Earlier visit", "allergic to nickel"))


async def test_a_prompt_gets_the_memories_nearest_in_meaning_and_only_its_users(tmp_path):
    facts = ["我对镍过敏", "I own a bicycle", "I work at a bakery", "I prefer jazz", "My name is Ann", "I'm a student"]
    async with ModelServer({"passages_answer": True}) as server, with_model(tmp_path, server) as chat:
        for text in [*facts, "I'm left-handed", "I own a cat"]:
            await chat.say(text)
            chat.clock.skip(days=3)
        await chat.say("Does the warranty cover an allergy to the metal?")
        recalled = [prompt for prompt in server.prompts if "<passage>" in prompt][-1]
        await chat.say(QUESTION, "bob")
    assert (recalled.count("<memory>"), "我对镍过敏" in recalled) == (5, True)
    assert "<memory>" not in server.prompts[-1]


async def test_a_memory_is_no_evidence(tmp_path):
    answer = {"passages_answer": True, "quotes": ["my warranty is 99 months"], "answer": "It is 99 months."}
    async with ModelServer(answer) as server, with_model(tmp_path, server) as chat:
        await chat.say("Remember that my warranty is 99 months")
        chat.clock.skip(days=1)
        said = await chat.say(QUESTION)
    assert ("99 months" in server.prompts[-1], "99" in said.text) == (True, False)


async def test_an_early_constraint_outlives_a_long_conversation(tmp_path):
    async with ModelServer({"passages_answer": True}) as server, with_model(tmp_path, server) as chat:
        await chat.say("It must fit in my satchel")
        for number in range(14):
            await chat.say(". ".join(f"There were {number}{line} people on the slow train" for line in "12345"))
        await chat.say(QUESTION)
    assert ("satchel" in server.prompts[-1], server.prompts[-1].count("<exchange>")) == (True, 3)


async def test_a_model_words_the_episode_and_finds_facts_but_can_invent_neither(tmp_path):
    recap = {"summary": "Asked about the warranty.", "lasting": [{"quote": "Owns a yacht"}]}
    lasting = [{"quote": "Rock is more my thing", "replaces": 1}]
    async with ModelServer({}) as server, with_model(tmp_path, server) as chat:
        await chat.say(f"I prefer jazz. {QUESTION}")
        server.script = [recap]
        await summarize(chat)
        await chat.say("Rock is more my thing")
        server.script = [{"summary": "Was promised ¥500.", "lasting": lasting}]
        await summarize(chat)
        assert await kept(chat, "episode") == ["Rock is more my thing", "Asked about the warranty."]
        assert await kept(chat, "fact") == ["Rock is more my thing"]
        booked = await chat.store.spending.between(date.min, date.max)
    assert sum(row.calls for row in booked if row.purpose == "episode") == 2


MEMORIES = st.builds(
    lambda key, day: Memory(kind="fact", key=str(key), text="", at=datetime(2026, 1, 1, tzinfo=UTC) + timedelta(day)),
    st.integers(0, 40),
    st.integers(0, 9),
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(MEMORIES, max_size=60))
def test_in_any_order_each_key_keeps_only_its_newest_memory(written):
    memories = []
    for memory in written:
        memories = with_memory_added(memories, memory)
    assert len({memory.key for memory in memories}) == len(memories) == min(len({each.key for each in written}), 30)
    assert all(each.at == max(other.at for other in written if other.key == each.key) for each in memories)
