"""Each conversation is a list of what is said, the outcome, and words that the reply must hold."""

import sqlite3
from datetime import timedelta

import pytest

from core.base.messages import Address
from core.tools.links import TokenClaim, make_token
from tests.support.demo import talking_to_demo, write

CONVERSATIONS = {
    "an order named in passing is a second request": [
        ("保修多长时间？顺便看下202600000101 尾号1357", "answered", "12 个月", "SF1000000101"),
    ],
    "a second question is no follow-up if it has a subject of its own": [
        ("how long is the warranty and can I pay in instalments", "answered", "12 months", "3, 6 or 12"),
        ("寄澳门多少钱，可以分几期", "answered", "45", "3、6 或 12"),
    ],
    "an apology for asking is not the question": [("不好意思打扰一下 可以自提吗", "no_answer")],
    "giving the order's number is no request to track it": [
        ("My order number is 202600000103 and my phone ends in 1357, can I still return it?", "asked", "wrong"),
        ("never mind", "answered"),
        ("订单编号：202600000202\n可以换货吗，手机尾号2468", "asked", "质量问题"),
    ],
    "a label still counts when the rest says too little": [
        ("单号：202600000101；合计：¥899.00；件数：1 到了没", "asked", "后四位"),
    ],
    "a question about two rules becomes the request that it names": [
        ("Order ID: 202600000302, phone 9753. Can the address be changed?", "asked", "new address"),
    ],
    "the digits that were asked for are no part of an address beside them": [
        ("202600000102 改地址", "asked", "后四位"),
        ("1357 改到 苏州市姑苏区人民路5号", "confirm", "“苏州市姑苏区人民路5号”"),
    ],
    "a bare number is a new budget": [
        ("3000以内有啥笔记本", "answered", "3199"),
        ("那4000呢", "answered", "Voyager 14"),
    ],
    "a product's name does not drown what is asked": [
        ("Quiet Max 可以分期吗", "answered", "3、6 或 12"),
        ("Quiet Max 运费多少钱", "answered", "包邮"),
        ("Quiet Max 多少钱", "answered", "899"),
        ("I bought the AirLite 13, need an invoice", "asked", "order number"),
        ("never mind", "answered"),
        ("Quiet Max 要退款", "asked", "订单号"),
    ],
    "a clause that sets the scene does not drown the one that asks": [
        ("用支付宝付的 怎么还没收到", "asked", "订单号"),
    ],
    "naming the goods does not make a request a report of a fault": [
        ("202600000202 2468 手表不想要了", "answered", "超过了 7 天"),
        ("耳机没收到 202600000101 1357", "answered", "SF1000000101"),
        ("my earbuds didn't come, 202600000302, 9753", "answered", "not yet dispatched"),
    ],
    "a value that is called wrong, or patched, is asked for again": [
        ("202600000102 改地址 尾号1357", "asked"),
        ("杭州市西湖区文三路88号501", "confirm"),
        ("不对 是502", "asked", "完整"),
        ("杭州市西湖区文三路89号502", "confirm", "502"),
        ("地址打错了", "asked", "完整"),
        ("杭州市西湖区文三路88号502", "confirm", "88号502"),
    ],
    "the wrong order is asked for again, and the task goes on": [
        ("cancel 202600000302 9753", "confirm"),
        ("no, wrong order", "asked", "order number"),
        ("202600000102 1357", "confirm", "Fit Watch 2"),
    ],
    "a doubtful question puts no other change in place of the one that waits": [
        ("把我的聊天记录都删了", "confirm"),
        ("等等 会删订单吗", "asked", "确认删除"),
        ("确认", "done"),
    ],
    "what can be done with it is asked of the order just looked up, and how long that takes is not": [
        ("track 202600000103 1357", "answered"),
        ("what day was it here", "answered", "SF1000000103"),
        ("can I return it?", "asked", "something wrong"),
        ("never mind", "answered"),
        ("track 202600000103", "answered"),
        ("how long does it take to get an invoice?", "answered", "24 hours"),
    ],
    "a bare question is about what the task has just said": [
        ("202600000202 2468 屏幕坏了要退", "confirm"),
        ("运费谁出", "answered", "由本店承担"),
        ("算了", "answered"),
        ("cancel 202600000302 9753", "confirm"),
        ("yes", "done"),
        ("how long will it take", "answered", "3 to 5"),
        ("how long does delivery take", "answered", "2 to 4"),
    ],
    "a reason that the verdict never looked at does not run it again": [
        ("202600000301 9753 it died, I want my money back", "answered", "40 days"),
        ("ok repair it then", "confirm", "ticket"),
    ],
    "a question that two rules may answer is offered both": [
        ("那坏了能退吗", "asked"),
        ("退换货与保修 › 质量问题退换", "answered", "15 天内可以退款"),
    ],
    "a reason that would also suit a cancellation answers the return's question": [
        ("我要退货 202600000103 1357", "asked", "质量问题"),
        ("买重复了", "confirm", "无理由"),
    ],
    "a question is no follow-up if it names a sort of thing that the last page never does": [
        ("What is the postage to Macau, and can I pay by Mastercard?", "answered", "45", "Alipay"),
        ("寄到香港運費多少", "answered", "45"),
        ("微信支付行嗎", "answered", "支付寶"),
    ],
    "a person can be called in place of an answer": [
        ("I want to return an order", "asked"),
        ("this is hopeless, a human please", "handoff"),
    ],
    "the word for an order is no request of its own": [
        ("張單202600000103 收到未 尾數1357", "answered", "SF1000000103"),
    ],
    "a follow-up is about the order just looked up, unless it names a place": [
        ("202600000101 1357", "answered", "SF1000000101"),
        ("那还得等几天", "answered", "SF1000000101"),
        ("那寄澳门要几天", "answered", "5 到 8"),
    ],
    "the open question follows the customer into another script": [
        ("我要改地址", "asked", "订单号"),
        ("請問運費怎麼算", "answered", "訂單編號"),
    ],
    "a mistyped order number is no try at the phone digits": [
        ("track my order", "asked"),
        ("20260000020", "asked", "12-digit"),
        ("202600000201", "asked", "last four"),
    ],
    "digits count in brackets, and at the end of a story": [
        ("where is 202600000101 (1357)", "answered", "SF1000000101"),
        ("202600000202 屏幕有几条线 退货 2468", "confirm", "质量问题"),
    ],
    "nothing but an order and what to do with it is a request": [
        ("202600000103 1357 不喜欢退货", "confirm", "无理由"),
    ],
    "having no reason is a reason": [
        ("我要退货 202600000103 1357", "asked", "质量问题"),
        ("没什么理由", "confirm", "无理由"),
        ("那就确认退货", "done"),
    ],
    "the customer's own accident is no fault in the goods": [
        ("202600000202 2468 我不小心摔坏了 要退款", "answered", "人为损坏"),
    ],
    "mentioning staff beside an order fetches nobody": [
        ("your agent told me to ask here about 202600000201, 2468", "answered", "SF1000000201"),
        ("are you a human?", "answered"),
        ("let me speak to an agent about 202600000201", "handoff"),
    ],
    "a bare question is about the product just named": [
        ("Voyager 14多重", "answered", "1.5"),
        ("有现货吗", "answered", "Voyager 14"),
        ("Quiet Max和手表各多少钱", "answered", "899", "699"),
    ],
    "values come from any message, several at once": [
        ("I moved house, need the delivery to go somewhere else. 202600000302", "asked", "last four"),
        ("9753", "asked", "address"),
        ("Room 1802, 88 Century Avenue, Shanghai", "confirm", "“Room 1802, 88 Century Avenue, Shanghai”"),
        ("go ahead", "done", "changed"),
    ],
    "a question's closing 不 does not deny the code after it": [
        ("东西收到了 不太喜欢 能退不 202600000103", "asked", "后四位"),
        ("1357", "confirm", "无理由"),
    ],
    "a correction within one message": [
        ("I want to cancel 202600000101, no wait 202600000102. phone 1357", "confirm", "202600000102"),
    ],
    "a correction at the confirmation": [
        ("开发票 202600000201 2468 个人", "confirm", "个人"),
        ("不对 要公司的", "asked", "税号"),
        ("91440300MA5FQ8W27X", "confirm", "91440300MA5FQ8W27X"),
    ],
    "a detail after a no changes the verdict": [
        ("202600000202不想要了 退货 2468", "answered", "7 天"),
        ("其实屏幕老是闪", "confirm", "质量问题"),
    ],
    "a side question is answered and the task resumes": [
        ("我要取消订单", "asked", "订单号"),
        ("对了 你们运费怎么收", "answered", "99", "订单号"),
        ("202600000302 9753", "confirm", "Pods Mini"),
        ("确认一下 退款是退到哪里", "answered", "原支付方式", "确认取消"),
        ("嗯 确认", "done", "已取消"),
    ],
    "switching task keeps the order": [
        ("cancel 202600000102, 1357", "confirm", "699"),
        ("wait, can I change the address instead?", "asked", "address"),
    ],
    "backing out, and then 'it'": [
        ("cancel 202600000102 phone 1357", "confirm"),
        ("actually never mind", "answered", "leave that"),
        ("where is it", "answered", "not yet dispatched"),
    ],
    "another order is asked for afresh": [
        ("查202600000101 末四碼1357", "answered", "SF1000000101"),
        ("順便幫我取消另一張單", "asked", "訂單編號"),
    ],
    "a request that is turned down is not started": [
        ("I'm not asking for a refund, I just want to know if 202600000203 was delivered. 2468", "answered", "SF1"),
    ],
    "a question about a policy starts nothing": [
        ("if my order arrives broken can I get a refund?", "answered", "15 days"),
        ("发货前可以取消订单吗", "answered", "发货前"),
    ],
    "two requests about two orders": [
        ("cancel 202600000102 and tell me where 202600000101 is, phone ends 1357", "confirm", "SF1000000101", "699"),
    ],
    "two questions": [("How long is the warranty? And do you ship to Macau?", "answered", "12 months", "Macau")],
    "a fault explains a refund": [
        ("my earbuds from 202600000203 stopped charging, refund pls, phone 2468", "confirm", "We pay"),
    ],
    "the budget is never forgotten": [
        ("预算四千 想买个续航久点的电脑", "answered", "Voyager 14"),
        ("有没有更轻的", "answered", "Voyager 14", "预算内"),
        ("多少钱", "answered", "3999"),
    ],
    "a follow-up names another product": [
        ("how much is the airlite", "answered", "5499"),
        ("and the basic 15?", "answered", "3199"),
        ("how good is its screen", "no_answer"),
    ],
    "steps that don't help lead to a ticket": [
        ("笔记本按电源没反应 开不了机", "answered", "30 分钟"),
        ("试过了 没用", "handoff"),
    ],
    "a Chinese address does not change the language": [
        ("change the address for 202600000102, 1357", "asked"),
        ("苏州市姑苏区人民路5号", "confirm", "Shall I"),
    ],
    "wrong digits can be put right, but only so often": [
        ("track 202600000101, phone 1375", "refused", "don't match"),
        ("oops 1357", "answered", "SF1000000101"),
        ("track 202600000201 0000", "refused"),
        ("1111", "refused"),
        ("track 202600000201 2222", "refused", "too many"),
        ("track 202600000201 2468", "refused", "too many"),
    ],
}


@pytest.fixture
async def chat(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        yield chat


@pytest.mark.parametrize("name", CONVERSATIONS)
async def test_the_dialogue_repairs_itself(chat, name):
    for text, outcome, *words in CONVERSATIONS[name]:
        said = await chat.say(text)
        assert said.outcome == outcome, (text, said)
        assert all(word in said.text for word in words), (text, said)


@pytest.mark.parametrize(
    "text",
    [
        "right, that is the wrong order",
        "ok, one moment",
        "ok, got it, bye for now",
        "好 我知道了",
        "嗯 拿错单了",
        "行 晚点弄",
        "对了 取消会扣手续费",
        "fine, I will cancel it in the app myself",
    ],
)
async def test_a_word_of_agreement_before_something_else_changes_nothing(chat, text):
    await chat.say("cancel 202600000102 phone 1357")
    await chat.say(text)
    assert "not yet dispatched" in (await chat.say("where is order 202600000102")).text


async def test_a_task_that_is_passed_over_three_times_is_let_go(chat):
    await chat.say("I want to return an order")
    replies = [await chat.say("What payment methods do you take?") for _ in range(3)]
    assert ["order number" in said.text for said in replies] == [True, True, False]


async def test_after_a_long_silence_nothing_is_still_open(chat):
    await chat.say("cancel 202600000102 phone 1357")
    chat.clock.skip(hours=1)
    assert "no longer waiting" in (await chat.say("confirm")).text


@pytest.mark.parametrize("text", ["where is my order", "track 202600000101, phone ends 1357"])
async def test_in_a_group_an_order_moves_to_a_private_chat(chat, text):
    group = Address(channel="terminal", chat="lobby", private=False)
    said = await chat.say(text, address=group, private_link="https://chat.example/bot")
    assert ("(https://chat.example/bot)" in said.text, said.steps("tool")) == (True, [])


async def test_erasing_leaves_none_of_the_users_words_and_all_of_anothers(chat, tmp_path):
    await chat.say("track 202600000201, phone ends 2468", user="bob")
    await chat.say("track 202600000101, phone ends 1357")
    assert (await chat.say("please erase my data")).outcome == "confirm"
    assert (await chat.say("yes")).outcome == "done"
    (file,) = (tmp_path / "data").glob("frontdesk.*db")
    stored = "\n".join(sqlite3.connect(file).iterdump())
    assert ("202600000101" in stored, "202600000201" in stored) == (False, True)
    assert (await chat.say("track 202600000101")).outcome == "asked"


async def test_a_value_that_the_tool_would_refuse_is_asked_for_again(chat):
    await chat.say("202600000102改地址 1357")
    said = await chat.say("长街9号" * 80)
    assert (said.outcome, "完整的地址" in said.text) == ("asked", True)


async def test_a_message_of_a_thousand_clauses_is_not_routed_a_thousand_times(chat):
    assert len((await chat.say("别退货," * 999)).steps("route")) < 60


async def test_a_linked_customer_picks_among_their_orders_by_button(tmp_path):
    write(tmp_path, {".env": f"FRONTDESK_LINK_SECRET={'s' * 32}\n"})
    async with talking_to_demo(tmp_path) as chat:
        await chat.say(make_token(TokenClaim("C1", chat.clock() + timedelta(hours=1)), "s" * 32), command="start")
        offered = await chat.say("where are my orders?")
        picked = await chat.press(next(button for button in offered.buttons if "Fit Watch" in button.label))
        assert "202600000102 (Fit Watch 2) is paid" in picked.text
        assert "202600000102" in (await chat.say("please cancel it")).text
