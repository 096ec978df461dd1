import re

import pytest
from playwright.async_api import expect

from tests.support.browser import browser  # noqa: F401
from tests.support.commands import served
from tests.support.demo import copy_of_demo

pytestmark = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=30_000)


async def test_a_whole_hand_off_between_the_web_chat_and_the_console(browser, tmp_path):  # noqa: F811
    async with served(await copy_of_demo(tmp_path)) as (server, address):
        link = (await server.stdout.readuntil(b"?link=") + await server.stdout.readline()).decode().split()[-1]
        customer, staff, faults = await browser.new_page(locale="en"), await browser.new_page(locale="en"), []
        staff.on("console", lambda message: faults.append(message.text))
        staff.on("pageerror", lambda error: faults.append(error))
        heard, thread, box = customer.get_by_role("log"), staff.locator("#thread"), staff.get_by_role("textbox")

        async def say(text):
            await customer.get_by_role("textbox").fill(text)
            await customer.keyboard.press("Enter")

        def button(name):
            return staff.get_by_role("button", name=name)

        await staff.goto(link)
        await button("Continue as admin").click()
        await expect(staff.get_by_text("Nobody is waiting")).to_be_visible()

        await customer.goto(address)
        await say("Please refund 202600000201, I changed my mind. My phone ends in 2468")
        await customer.get_by_role("button", name="Confirm").click()
        await staff.locator("#queue td a").click()  # it arrives without a reload
        await expect(staff.locator(".approval")).to_contain_text("202600000201")
        await button("Approve").click()
        await expect(heard).to_contain_text("RT00000201")

        await say("Can I speak with a human being?")
        await staff.get_by_role("link", name="Tickets").click()
        await staff.locator("#queue td a").click()
        await button("Claim").click()
        await expect(staff.locator("#about")).to_contain_text("In hand")
        await box.fill("Regular customer, be generous")
        await button("Add note").click()
        await expect(thread).to_contain_text("Private note by admin")

        await box.fill("We collect it <b>tomorrow</b>")
        await say("When do you collect the laptop?")
        await expect(thread).to_contain_text("When do you collect the laptop?")
        await expect(box).to_have_value("We collect it <b>tomorrow</b>")
        await box.press("Control+Enter")
        await expect(heard).to_contain_text("We collect it <b>tomorrow</b>")
        await expect(heard).not_to_contain_text("be generous")

        await button("Close ticket").click()
        await customer.get_by_role("button", name=re.compile("5|★★★★★")).click()
        await expect(staff.locator("#about")).to_contain_text("5 / 5")

        await say("What does shipping cost?")
        answer = heard.locator("article.desk", has_text="¥99")
        await staff.set_viewport_size({"width": 375, "height": 700})
        await staff.get_by_role("link", name="Traces").click()
        await staff.get_by_placeholder("Paste an ID").fill(await answer.locator("footer").inner_text())
        await button("Explain").click()
        await expect(staff.locator(".timeline")).to_contain_text("shipping.en.md")
        assert await staff.locator("html").evaluate("page => page.scrollWidth") == 375

        await staff.get_by_role("link", name="Audit").click()
        for done in ("Approved on", "Claimed", "Added a note", "Replied on", "Closed", "Viewed trace"):
            await expect(staff.locator("table", has_text=done)).to_have_count(1)
        assert faults == []
