import pytest
import pytest_asyncio
from playwright.async_api import expect

from core.base.messages import Button, Citation
from tests.support.browser import browser  # noqa: F401
from tests.support.web_chat import web_chat

pytestmark = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=20_000)


@pytest_asyncio.fixture(loop_scope="module")
async def chat(tmp_path):
    async with web_chat(tmp_path) as served:
        yield served


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser, chat):  # noqa: F811
    async with await browser.new_context(locale="en-GB", viewport={"width": 360, "height": 700}) as context:
        opened, complaints = await context.new_page(), []
        opened.on("pageerror", lambda error: complaints.append(error))
        opened.on("console", lambda line: "Content Security" in line.text and complaints.append(line.text))
        await opened.goto(chat.url)
        yield opened
        assert not complaints


async def write(page, text):
    await page.get_by_role("textbox").fill(text)
    await page.keyboard.press("Enter")


async def test_a_conversation_with_details_sources_and_buttons_survives_a_reload(page, chat):
    await write(page, "<b>When</b> do you open?")
    question = await chat.heard()
    await expect(page.locator("#typing")).to_be_visible()
    await chat.answer(
        question,
        f"At **nine**. <img src=x> {'wide' * 60}",
        details="| Day | Opens |\n|:-|-:|\n| Sunday | noon |",
        sources=("hours.md",),
        citations=(Citation(title="Hours", url="https://shop.example/hours"),),
        footer="ID: abcdefghij",
        buttons=(Button(id="b1", label="<Remind me>"),),
    )
    await expect(page.locator(".text strong")).to_have_text("nine")
    await expect(page.locator("#typing")).to_be_hidden()
    await expect(page.get_by_text("Sunday")).to_be_hidden()
    await page.get_by_text("More").click()
    await expect(page.get_by_text("Sunday")).to_be_visible()
    await page.get_by_role("button", name="<Remind me>").dblclick()
    press = await chat.heard()
    assert press.press == "b1"
    await chat.answer(press, "Will do.", from_elsewhere=True)
    await expect(page.get_by_text("Will do.")).to_be_visible()

    await page.reload()
    await expect(page.locator(".visitor .bubble")).to_have_text(["<b>When</b> do you open?", "<Remind me>"])
    await expect(page.get_by_role("link", name="Hours")).to_have_attribute("href", "https://shop.example/hours")
    await expect(page.get_by_text("ID: abcdefghij")).to_be_visible()
    assert await page.locator("#log img").count() == 0
    assert await page.locator("#scroller").evaluate("box => box.scrollWidth <= box.clientWidth")


async def test_enter_sends_nothing_while_composing_with_shift_or_over_the_limit(page, chat):
    box = page.get_by_role("textbox")
    await write(page, "长" * 4001)
    await expect(page.get_by_role("alert")).to_contain_text("4000")
    await box.fill("ni")
    await box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    await box.press("Shift+Enter")
    await page.keyboard.type("hao")
    await box.press("Enter")
    assert (await chat.heard()).text == "ni\nhao"


async def test_a_message_that_failed_is_sent_again_and_shown_once(page, chat):
    await page.context.set_offline(True)
    await write(page, "Still there?")
    await expect(page.get_by_role("alert")).to_contain_text("Connection lost")
    await expect(page.get_by_role("button", name="Not sent")).to_be_visible()
    await page.context.set_offline(False)
    await page.get_by_role("button", name="Not sent").click()
    await chat.answer(await chat.heard(), "Yes.")
    await expect(page.get_by_text("Yes.")).to_be_visible()
    await expect(page.get_by_text("Still there?")).to_have_count(1)
    await expect(page.locator("#notice")).to_be_empty()


async def test_a_start_token_becomes_the_start_command_and_leaves_the_address(page, chat):
    await page.goto(f"{chat.url}?start=tok_42")
    message = await chat.heard()
    assert (message.command, message.text, page.url) == ("start", "tok_42", chat.url)
    await chat.answer(message, "Linked.")
    await expect(page.get_by_text("Linked.")).to_be_visible()
    assert "tok_42" not in await page.content()
