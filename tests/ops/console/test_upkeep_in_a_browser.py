"""A support lead keeps the desk in order from a browser."""

from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from adapters.store.maintenance.user_data import UserData
from core.base.alerts import Alert
from tests.support.browser import browser  # noqa: F401
from tests.support.commands import small_desk
from tests.support.console import console
from tests.support.demo import write
from tests.support.gaps import MEI

pytestmark = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=30_000)

BREAD = "Do you sell gluten free bread?"
REFUNDS = {
    "intents/a.yaml": "refund: {title: {en: Money back, zh-Hant: 申請退款}, flow: refund, patterns: [refund]}",
    "flows/refund.yaml": """
values: {age: {type: number, ask: 'How many days ago did it arrive?'}}
steps: [{when: age > 15, reply: That is too late., end: true}, {reply: Send it back.}]
""",
}


@asynccontextmanager
async def signed_in(browser, folder):  # noqa: F811
    async with console(folder) as staff, await browser.new_context(locale="en") as context:
        page, faults = await context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        await page.goto(f"{staff.client.make_url('/console/sign-in')}?link={await staff.secret('link')}")
        await press(page, "Continue as")
        yield staff, page
        assert faults == []


async def press(page, name):
    await page.get_by_role("button", name=name).first.click()


async def follow(page, name):
    await page.get_by_role("link", name=name).first.click()


async def second_tab(page, holding):
    await expect(page.locator(holding)).to_be_visible()
    tab = await page.context.new_page()
    await tab.goto(page.url)
    return tab


async def test_documents_and_answers_are_edited_undone_and_never_overwritten_unseen(browser, tmp_path):  # noqa: F811
    small_desk(tmp_path, "routing: {ask_model_below: 1}")
    intents = "cake: {examples: [order a cake, birthday cake]}\nloaf: {examples: [order a loaf, rye loaf]}"
    write(tmp_path, {"intents/a.yaml": intents})
    async with signed_in(browser, tmp_path) as (staff, page):
        notices, hours = page.locator("#notices"), tmp_path / "docs" / "hours.md"
        await follow(page, "Knowledge")
        upload = {"name": "hours.md", "mimeType": "text/markdown", "buffer": "\n# 营业 Hours\n\nFrom 07:00.\n".encode()}
        await page.locator("#files").set_input_files(upload)
        await press(page, "Upload")
        await expect(notices).to_contain_text("Updated hours.md")

        await follow(page, "Edit")
        stale = await second_tab(page, "textarea")
        await expect(page.get_by_role("textbox")).to_have_value(hours.read_text())
        await page.get_by_role("textbox").fill("# Hours\n\nFrom 08:00.\n")
        await press(page, "Save")
        await expect(notices).to_contain_text("Updated hours.md")
        await stale.get_by_role("textbox").fill("# Hours\n\nFrom 07:00, daily.")
        await press(stale, "Save")
        await expect(stale.locator("#current")).to_contain_text("08:00")
        await expect(stale.get_by_role("textbox")).to_have_value("# Hours\n\nFrom 07:00, daily.")
        async with page.expect_download() as download:
            await follow(page, "Download")
        assert (await (await download.value).path()).read_text() == "# Hours\n\nFrom 08:00.\n"
        while "/document" in page.url:
            await page.go_back()
        await page.reload()
        assert "08:00" in hours.read_text()

        for text in (BREAD, "/human"):
            await staff.customer_says(text, "bo")
        await staff.customer_says("order a gateau")
        await follow(page, "Labelling")
        await press(page, "Look now")
        await press(page, "Out of scope")
        await expect(page.locator("#latest")).to_contain_text("Out of scope")
        await press(page, "Undo")
        await expect(notices).to_contain_text("Undone")
        assert (tmp_path / "intents" / "labelled.jsonl").read_text() == ""

        await follow(page, "Gaps")
        await follow(page, BREAD)
        await press(page, "Dismiss")
        await press(page, "Undo")
        stale = await second_tab(page, "[name=answer_en]")
        for tab, answer, shown in ((page, "On Fridays.", "#tried"), (stale, "Never.", "#current")):
            await tab.locator("[name=answer_en]").fill(answer)
            await press(tab, "Approve and publish")
            await expect(tab.locator(shown)).to_contain_text("On Fridays.")

        await follow(page, "Knowledge")
        page.once("dialog", lambda dialog: dialog.accept())
        await press(page.locator("tr", has_text="faq/"), "Remove")
        await expect(notices).to_contain_text("Removed faq/")
        await follow(page, "Gaps")
        await follow(page, BREAD)
        await expect(page.locator("h1 .pill")).to_have_text("Open")
        await page.locator("[name=answer_en]").fill("On Mondays.")
        await press(page, "Approve and publish")
        await expect(page.locator("h1 .pill")).to_have_text("Published")

        await UserData(staff.store).erase("terminal:bo", MEI, "", staff.clock())
        for link in ("Gaps", "Published", "faq/"):
            await follow(page, link)
        await expect(page.get_by_role("textbox")).to_have_value(f"# {BREAD}\n\nOn Mondays.\n")


async def test_reports_alerts_banners_and_the_audit_log_on_a_phone(browser, tmp_path):  # noqa: F811
    async with signed_in(browser, small_desk(tmp_path)) as (staff, page):
        await page.set_viewport_size({"width": 360, "height": 700})
        for text in ("hello", "When does the bakery open?", "thanks"):
            await staff.customer_says(text)
        await follow(page, "Reports")
        await expect(page.get_by_role("main")).to_contain_text("Not counted as answered: small talk 2")
        assert (await staff.api("/reports"))[1]["outcomes"]["answered"] == 1
        for tab in await page.locator("#tabs a").all():
            await expect(tab).to_be_in_viewport(ratio=1)

        await staff.store.alerts.report(Alert(kind="brand_new", subject="a\nb", text="Look here."), staff.clock())
        await follow(page, "Alerts")
        await expect(page.locator("#waiting")).to_contain_text("Brand new")
        await expect(page.locator("#tabs .badge")).to_have_text("1")
        await press(page, "Mark as dealt with")
        await expect(page.locator("#alerts")).to_contain_text("Dealt with by mei")
        await expect(page.locator("#tabs .badge")).to_have_count(0)

        write(tmp_path, {"intents/a.yaml": "cake: {exampels: [a cake]}"})
        await expect(page.locator("#banners")).to_contain_text("exampels")
        await expect(page.locator("#waiting")).to_contain_text("An edit was not loaded")
        await follow(page, "Versions")
        await page.locator("button[name=mode][value=staff]").click()
        await expect(page.locator("#banners")).to_contain_text("The bot is paused")

        await follow(page, "Audit")
        await expect(page.locator("#entries table")).to_contain_text("Marked an alert as dealt with")
        await expect(page.locator("#entries table")).not_to_contain_text("Viewed")
        await expect(page.locator("#views")).to_contain_text("Viewed")
        await page.locator("[name=action]").select_option(label="Signed in")
        await press(page, "Search")
        await expect(page.locator("#entries tbody tr")).to_have_count(1)
        assert await page.locator("html").evaluate("page => page.scrollWidth") == 360


async def test_a_reply_is_found_without_its_id_and_explains_itself(browser, tmp_path):  # noqa: F811
    write(small_desk(tmp_path), REFUNDS)
    async with signed_in(browser, tmp_path) as (staff, page):
        _, refused, _ = [await staff.customer_says(text) for text in ("refund my kettle", "16", "thanks")]
        for field, typed in (("text", "Kettles"), ("intent", "退款")):
            await follow(page, "Traces")
            await page.locator(f"[name={field}]").fill(typed)
            await press(page, "Search")
            await expect(page.locator("tbody")).not_to_contain_text("thanks")
            await expect(page.locator("tbody tr", has_text="refund my kettle")).to_contain_text("Money back")
        await page.locator("[name=pasted]").fill(f"你好，编号是{refused.trace_id}，为什么？")
        await press(page, "Explain")
        await expect(page.locator("#why")).to_contain_text("What decided it: age is 16; the limit is 15.")
        await expect(page.locator(".neighbour")).to_contain_text(["refund my kettle", "thanks"])
        await expect(page.locator(".timeline")).to_contain_text("age > 15")
        await follow(page, "繁體")
        await expect(page.locator("#why")).to_contain_text("繼續處理「申請退款」")
