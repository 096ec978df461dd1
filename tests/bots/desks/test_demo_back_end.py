import asyncio
import shutil
from datetime import datetime
from io import BytesIO

import pytest

from bots.desks.demo.backend.shop import create_app
from core.base.templates import render
from core.desk.tools.errors import Declined, NeedsProof
from core.text.language import LANGUAGES
from core.tools.identity import authorise, check_proof
from core.tools.links import link_user
from tests.support.commands import frontdesk
from tests.support.tools import demo_shop, opened


@pytest.fixture
async def shop(tmp_path):
    async with opened(demo_shop(tmp_path)) as office:
        yield office


async def order(shop, number):
    return (await shop.run("order", order_id=f"202600000{number}")).value


async def outcome(shop, tool, number, **arguments):
    try:
        await shop.run(tool, order_id=f"202600000{number}", **arguments)
    except Declined as no:
        return no.code
    return "done"


async def returned(shop, number, reason, remedy="refund"):
    price = (await order(shop, number))["price"]
    return await outcome(shop, "return_order", number, reason=reason, remedy=remedy, amount=price)


async def test_a_new_shop_starts_from_its_rows(shop):
    shipped = {"item": "Quiet Max", "price": 899, "state": "shipped", "tracking": "SF1000000101", "arrives_in_days": 2}
    assert shipped.items() <= (await order(shop, 101)).items()
    assert {"state": "paid", "tracking": None, "days_since_order": 0}.items() <= (await order(shop, 102)).items()
    assert {"state": "delivered", "days_since_delivery": 40}.items() <= (await order(shop, 301)).items()
    assert (await order(shop, 303))["state"] == "cancelled"
    products = (await shop.run("products")).value
    assert [product["name"] for product in products if not product["in_stock"]] == ["Titan 16"]


async def test_the_last_day_of_each_window_counts_and_the_next_does_not(shop):
    assert [await returned(shop, number, "unwanted") for number in (401, 402)] == ["done", "too_late"]
    assert [await returned(shop, number, "faulty", "exchange") for number in (403, 404)] == ["done", "too_late"]
    assert [await outcome(shop, "request_invoice", n, kind="personal") for n in (405, 406)] == ["done", "too_late"]


async def test_the_shop_holds_its_own_rules(shop):
    assert await outcome(shop, "cancel_order", 101, amount=899) == "already_dispatched"
    assert await outcome(shop, "change_address", 103, address="1 Hill Road") == "already_dispatched"
    assert await outcome(shop, "cancel_order", 303, amount=5499) == "already_cancelled"
    assert await outcome(shop, "cancel_order", 102, amount=1) == "wrong_amount"
    assert await outcome(shop, "request_invoice", 101, kind="company") == "bad_tax_number"
    assert await outcome(shop, "order", 999) == "no_such_order"
    assert await returned(shop, 101, "faulty") == "not_delivered"
    assert await returned(shop, 409, "unwanted") == "not_returnable"
    assert await returned(shop, 410, "unwanted") == "done"
    assert [await returned(shop, 203, reason) for reason in ("unwanted", "faulty", "faulty")] == [
        "not_returnable",
        "done",
        "already_returning",
    ]


async def test_two_processes_cancelling_with_one_key_refund_once(shop):
    async with opened(shop.desk.folder) as other:
        assert (await order(other, 102))["state"] == "paid"
        both = [each.run("cancel_order", key="k", order_id="202600000102", amount=699) for each in (shop, other) * 3]
        assert {result.value["refunded"] for result in await asyncio.gather(*both)} == {699}
        assert (await order(other, 102))["state"] == "cancelled"


async def test_the_shop_itself_repeats_its_answer_to_a_key(shop):
    def cancel(key, amount=699):
        arguments = {"order_id": "202600000102", "amount": amount}
        return shop.services.tool_services.runner.call(shop.desk.tools["cancel_order"], arguments, key)

    assert await cancel("one") == await cancel("one")
    with pytest.raises(Declined, match="already_cancelled"):
        await cancel("two")
    with pytest.raises(Declined, match="key_reused"):
        await cancel("one", amount=1)


async def test_a_copied_desk_carries_its_orders(shop, tmp_path):
    await outcome(shop, "cancel_order", 302, amount=199)
    async with opened(shutil.copytree(shop.desk.folder, tmp_path / "copy")) as copy:
        assert (await order(copy, 302))["state"] == "cancelled"


def test_a_day_ends_at_midnight_in_shanghai(tmp_path):
    def days_since_delivery(now):
        application = create_app(tmp_path, lambda: datetime.fromisoformat(now))
        request = {"REQUEST_METHOD": "GET", "PATH_INFO": "/orders/202600000401", "wsgi.input": BytesIO()}
        return b"".join(application(request, lambda *_: None))

    assert b'"days_since_delivery": 7' in days_since_delivery("2030-03-01T16:00Z")
    assert b'"days_since_delivery": 7' in days_since_delivery("2030-03-02T15:59Z")
    assert b'"days_since_delivery": 8' in days_since_delivery("2030-03-02T16:00Z")


async def test_digits_open_one_order_and_a_printed_link_opens_a_customers_all(shop):
    assert await check_proof(shop.turn(), "202600000201", "2468") == "proved"
    assert await check_proof(shop.turn(), "202600000101", "2468") == "wrong"
    token = (await frontdesk("link", "C1", "--desk", shop.desk.folder)).out
    assert await link_user(shop.turn(), token)
    await authorise(shop.turn(), shop.desk.tools["order"], {"order_id": "202600000103"})
    with pytest.raises(NeedsProof):
        await authorise(shop.turn(), shop.desk.tools["order"], {"order_id": "202600000202"})
    assert [row["id"][-3:] for row in (await shop.run("my_orders")).value] == ["102", "101", "103"]


async def test_instalments_add_up_and_start_at_a_price(shop):
    plan = (await shop.run("instalment_plan", price="3199", months="12")).value
    assert plan == {"months": 12, "monthly": 266.58, "first": 266.62, "total": 3199}
    with pytest.raises(Declined, match="price_too_low"):
        await shop.run("instalment_plan", price=999, months=3)


async def test_every_change_is_asked_and_reported_with_its_order_in_every_language(shop):
    changes = [
        ("change_address", 102, {"address": "1 Hill Road"}),
        ("cancel_order", 102, {"amount": 699}),
        ("return_order", 103, {"reason": "unwanted", "remedy": "refund", "amount": 899}),
        ("return_order", 202, {"reason": "faulty", "remedy": "exchange", "amount": 699}),
        ("request_invoice", 101, {"kind": "personal"}),
        ("request_invoice", 201, {"kind": "company", "tax_number": "91310000TEST"}),
        ("request_invoice", 301, {"kind": "company", "company": "Acme", "tax_number": "91310000TEST"}),
    ]
    for name, number, arguments in changes:
        tool = shop.desk.tools[name]
        accepted = tool.accept(arguments | {"order_id": f"202600000{number}"})
        values = accepted | {"result": (await shop.run(name, **accepted)).value}
        for text in (
            render(phrase[language], values) for language in LANGUAGES for phrase in (tool.confirm, tool.done)
        ):
            assert accepted["order_id"] in text
            assert "None" not in text
