import re

import pytest
from playwright.async_api import expect

from tests.support.browser import browser  # noqa: F401
from tests.support.commands import served
from tests.support.demo import copy_of_demo

pytestmark = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=30_000)


async def test_an_unanswered_question_becomes_an_answer_for_the_next_customer(browser, tmp_path):  # noqa: F811
    async with served(await copy_of_demo(tmp_path)) as (server, address):
        link = (await server.stdout.readuntil(b"?link=") + await server.stdout.readline()).decode().split()[-1]
        staff, faults = await browser.new_page(locale="en"), []
        staff.on("console", lambda message: faults.append(message.text))
        staff.on("pageerror", lambda error: faults.append(error))

        async def new_customer_asks(text):
            customer = await browser.new_page(locale="en")
            await customer.goto(address)
            await customer.get_by_role("textbox").fill(text)
            await customer.keyboard.press("Enter")
            return customer

        async def press(name):
            await staff.get_by_role("button", name=name).click()

        first = await new_customer_asks("Do you offer gift wrapping?")
        await first.get_by_role("button", name="person").click()
        await staff.goto(link)
        await press("Continue as admin")
        await staff.locator("#queue td a").click()
        await staff.get_by_role("textbox").fill("Hello, thanks for waiting! We gift wrap any item for ¥10.")
        await staff.get_by_role("textbox").press("Control+Enter")
        await expect(first.get_by_role("log")).to_contain_text("We gift wrap any item")

        await staff.get_by_role("link", name="Gaps").click()
        await press("Look now")
        await expect(staff.locator("#gaps")).to_contain_text("Draft ready")
        await staff.get_by_role("link", name="Do you offer gift wrapping?").click()
        await expect(staff.locator("[name=answer_en]")).to_have_value("We gift wrap any item for ¥10.")
        await staff.locator("[name=questions_zh]").fill("可以礼品包装吗")
        await staff.locator("[name=answer_zh]").fill("所有商品都能礼品包装，每件 10 元。")
        await staff.set_viewport_size({"width": 375, "height": 700})
        await press("Approve and publish")
        await expect(staff.locator("#tried")).to_contain_text("It now answers 1 of 1")
        assert await staff.locator("html").evaluate("page => page.scrollWidth") == 375

        for wording, answer in [("Can I get my order gift wrapped?", "for ¥10"), ("請問有禮品包裝嗎", "每件 10 元")]:
            reply = (await new_customer_asks(wording)).locator("article.desk", has_text=answer)
            await expect(reply).to_contain_text(re.compile("Source.*Common questions|來源.*常見問題"))
        assert faults == []
