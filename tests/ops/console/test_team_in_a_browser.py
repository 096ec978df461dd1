"""Several staff share one console, each in a browser of their own. The customers write from the terminal."""

import re
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.browser import browser  # noqa: F401
from tests.support.console import console
from tests.support.demo import copy_of_demo

pytestmark = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=30_000)
PASSWORD = "seven green teapots"


class Person:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.box, self.thread = page.get_by_placeholder("Write a reply"), page.locator("#thread")
        self.alert = page.locator("#refusal")

    async def open(self, path):
        await self.page.goto(self.address + path)

    async def press(self, name, within=None):
        """Presses a button that leads to a new page."""
        async with self.page.expect_navigation():
            await (within or self.page).get_by_role("button", name=name, exact=True).click()

    async def choose_password(self, password, button):
        await self.page.get_by_label("New password").fill(password)
        await self.page.get_by_label("The same again").fill(password)
        await self.press(button)

    async def sign_in(self, name, password):
        await self.page.get_by_label("Name").fill(name)
        await self.page.get_by_label("Password").fill(password)
        await self.press("Sign in")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def desk(tmp_path_factory):
    async with console(await copy_of_demo(tmp_path_factory.mktemp("desk"))) as served:
        yield served


@pytest_asyncio.fixture(loop_scope="module")
async def person(browser, desk):  # noqa: F811
    """Opens a browser, signed in if a name is given."""
    faults = []
    async with AsyncExitStack() as stack:

        async def opened(name=None, role="agent"):
            context = await stack.enter_async_context(await browser.new_context(locale="en"))
            someone = Person(await context.new_page(), str(desk.client.make_url("/console")))
            someone.page.on("pageerror", lambda error: faults.append(error))
            someone.page.on("dialog", lambda dialog: dialog.accept())
            if name:
                session = await desk.secret("session", name, role)
                await context.add_cookies([{"name": "frontdesk_staff", "value": session, "url": someone.address + "/"}])
            return someone

        yield opened
    assert not faults


async def ticket_of(desk, user):
    return next(f"/tickets/{it.id}" for it in await desk.store.tickets.queue() if it.user_id == f"terminal:{user}")


async def test_two_people_share_a_ticket(desk, person):
    mei, kai = await person("mei"), await person("kai")
    asked = await desk.customer_says("/human")
    ticket, row = await ticket_of(desk, "ann"), kai.page.locator("#queue tbody tr")
    await mei.open("/tickets/saved-replies")
    await mei.page.get_by_label("Title").fill("Greeting")
    await mei.page.get_by_label("Text").fill("Hello!\nWe will refund.")
    await mei.press("Save")

    await mei.open(ticket)
    await mei.page.get_by_label("Saved replies").select_option(label="Greeting")
    await mei.press("Claim")
    await expect(mei.box).to_have_value("Hello!\nWe will refund.")
    await mei.press("Reply")
    await expect(mei.box).to_have_value("")

    await kai.open("/tickets")
    await expect(kai.page).to_have_title(re.compile("^Tickets"))
    await desk.customer_says("How long is the warranty?")
    await expect(row).to_contain_text(re.compile("1 unread.*How long is the warranty.*Awaits an answer", re.DOTALL))
    await expect(kai.page).to_have_title(re.compile(r"^\(1\) Tickets"))
    for someone, show, count in [(mei, "Mine", 1), (kai, "Mine", 0), (kai, "Unclaimed", 0)]:
        await someone.open("/tickets")
        await someone.page.get_by_role("link", name=show).click()
        await someone.page.wait_for_url(f"**show={show.lower()}")
        await expect(someone.page.locator("#queue tbody tr")).to_have_count(count)

    await kai.open(ticket)
    await kai.page.get_by_role("button", name="Suggest from the documents").click()
    await kai.page.get_by_role("button", name="Use and edit").first.click()
    await expect(kai.box).to_have_value(re.compile("12 months"))
    await kai.press("Reply")
    await expect(kai.alert).to_contain_text("mei has this ticket")
    await expect(kai.thread).not_to_contain_text("12 months")
    await kai.press("Take over and send")
    await expect(kai.thread).to_contain_text(re.compile("kai took over from mei.*12 months", re.DOTALL))

    await kai.page.route(f"**{ticket}", lambda it: it.abort() if it.request.resource_type == "fetch" else it.fallback())
    await desk.customer_says("Wait, 還有一個問題")
    await kai.press("Close ticket")
    await expect(kai.alert).to_contain_text("A new message has come in")
    await kai.open("/tickets")
    await expect(row).not_to_contain_text("unread")
    await kai.open(ticket)
    for button in ("Close ticket", "Reopen", "Release"):
        await kai.press(button)
    await kai.page.get_by_label("Choose a colleague").select_option("mei")
    await kai.press("Assign")
    await kai.press("Close ticket")
    await kai.press("Take over and close")

    await desk.customer_says("/human")
    await kai.open("/tickets")
    await kai.page.get_by_role("searchbox").fill("ANN 还有一个")
    await kai.press("Search")
    await row.get_by_role("link").click()
    await expect(kai.page.locator("#other-tickets")).to_contain_text("Waiting")
    await kai.page.get_by_role("link", name=asked.trace_id).click()
    await kai.page.locator(f"a[href='/console{ticket}']").click()
    await kai.page.get_by_role("link", name="繁體").click()
    await expect(kai.thread).to_contain_text("kai 已將案件指派給 mei")


async def test_people_are_invited_promoted_and_removed_and_lose_no_text_on_the_way(desk, person):
    admin, lin = await person("root", "admin"), await person()
    link = admin.page.get_by_text("/console/sign-in?link=")
    row = admin.page.locator("#accounts tr", has=admin.page.get_by_text("lin", exact=True))
    await admin.open("/team")
    await admin.page.get_by_label("Name").fill("Lin")
    await admin.press("Invite")
    await lin.page.goto(await link.inner_text())
    await lin.choose_password(PASSWORD, "Continue as lin")

    await desk.customer_says("I want to return order 202600000201, I don't like it. Phone ends 2468", "bob")
    await desk.customer_says("yes", "bob")
    await lin.open(ticket := await ticket_of(desk, "bob"))
    await expect(lin.page.locator(".approval")).to_contain_text("3999")
    await expect(lin.page.get_by_role("button", name="Reject")).to_have_count(0)
    await lin.press("Claim")
    await row.get_by_label("Role").select_option("lead")
    await admin.press("Change", row)
    await lin.box.fill("A long, careful answer")
    await lin.page.get_by_placeholder("Why not?").fill("The seal is broken.")
    await lin.page.context.clear_cookies()
    await lin.press("Reply")
    await lin.sign_in("lin", PASSWORD)
    await lin.press("Reject")
    await expect(lin.thread).to_contain_text("Their reason: The seal is broken.")
    await expect(lin.box).to_have_value("A long, careful answer")

    await admin.press("New sign-in link", row)
    await lin.page.goto(await link.inner_text())
    await lin.press("Set a new password")
    await lin.choose_password("eight blue kettles", "Save")
    await expect(lin.page.get_by_label("Current password")).to_be_visible()
    assert await desk.gate.check_password("lin", "eight blue kettles", "")

    await admin.press("Remove", row)
    await lin.open(ticket)
    await expect(lin.page.get_by_role("button", name="Sign in")).to_be_visible()
    assert (await desk.api(ticket))[1]["ticket"]["status"] == "waiting"
