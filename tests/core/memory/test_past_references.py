from core.base.messages import Address

GROUP = Address(channel="terminal", chat="lobby", private=False)


async def test_the_one_from_last_week_is_found_in_every_language(chat):
    later = [
        "the one I asked about last week",
        "Is the laptop I was looking at a few days ago in stock?",
        "how heavy is the one from last time?",
        "上周问的那款",
        "我上禮拜問的那台還有貨嗎？",
        "上次睇嗰部幾錢",
    ]
    for user in later:
        await chat.say("Voyager 14 多少钱", user)
    chat.clock.skip(days=7)
    for text in later:
        assert "Voyager 14" in (await chat.say(text, text)).text, text
    stranger = await chat.say("how much is the one I asked about last week?", "bob")
    assert (stranger.outcome, "Voyager" in stranger.text) == ("asked", False)


async def test_the_time_that_is_named_picks_the_conversation(chat):
    for product, days in (("Titan 16", 24), ("Basic 15", 5), ("Pods Mini", 1)):
        await chat.say(f"How much is the {product}?")
        chat.clock.skip(days=days)
    for when, product in (("last month", "Titan 16"), ("last week", "Basic 15"), ("yesterday", "Pods Mini")):
        assert product in (await chat.say(f"the one I asked about {when}")).text


async def test_of_several_the_noun_or_the_request_picks_or_else_the_customer_does(chat):
    for user in ("ann", "bob", "cy"):
        await chat.say("查订单 202600000101 尾号1357", user)
        await chat.say("Pods Mini 多少钱", user)
    chat.clock.skip(days=3)
    assert "¥199" in (await chat.say("前几天问的那款", "ann")).text
    assert "202600000101" in (await chat.say("上次问的那个发货了吗", "bob")).text
    asked = await chat.say("上次问的那个", "cy")
    assert [button.label for button in asked.buttons] == ["Pods Mini", "202600000101"]
    assert "¥199" in (await chat.press(asked.buttons[0], "cy")).text


async def test_a_remembered_order_needs_its_proof_again(chat):
    await chat.say("Where is 202600000101? Phone ends 1357")
    chat.clock.skip(days=7)
    asked = await chat.say("Has the order I asked about last week shipped?")
    assert (asked.outcome, "SF1" in asked.text) == ("asked", False)
    assert "SF1000000101" in (await chat.say("1357")).text


async def test_a_budget_comes_back_only_when_pointed_at(chat):
    for user in ("ann", "bob"):
        await chat.say("预算5000以内，推荐个轻的笔记本", user)
    chat.clock.skip(days=5)
    assert "Voyager 14" in (await chat.say("预算跟上次一样，推荐个轻的笔记本", "ann")).text
    assert "AirLite 13" in (await chat.say("推荐个轻的笔记本", "bob")).text


async def test_a_mere_mention_of_the_past_brings_nothing_back(chat):
    texts = [
        "I checked, and I want a refund",
        "I bought it last week and want a refund",
        "上周买的耳机要退货",
    ]
    for user in texts:
        await chat.say("Where is 202600000101? Phone ends 1357", user)
    chat.clock.skip(hours=2)
    for text in texts:
        assert not (await chat.say(text, text)).steps("look back"), text


async def test_a_group_hears_only_what_was_said_in_it(chat):
    await chat.say("How much is the Titan 16?")
    await chat.say("How much is the Basic 15?", "bob", address=GROUP)
    chat.clock.skip(days=7)
    await chat.say("hello")
    assert "Titan" not in (await chat.say("the one I asked about last week", address=GROUP)).text
    assert "Basic 15" in (await chat.say("the one I asked about last week", "bob", address=GROUP)).text
