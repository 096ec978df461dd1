"""The examples of docs/integrations.md, against a served desk, a real receiver and a browser on a second origin."""

import asyncio
import os
import sys
from base64 import b64encode
from contextlib import AsyncExitStack
from datetime import timedelta
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect
from sqlmodel import select

from adapters.store.repositories.events import subscribe
from adapters.store.tables.conversations import InboxRow
from bots.wiring.channels import build_channels
from core.tools.links import TokenClaim, make_token
from ops.console.site import Console
from ops.console.visit import AppState
from tests.docs.manual import blocks, files
from tests.support.browser import browser  # noqa: F401
from tests.support.commands import frontdesk
from tests.support.demo import write
from tests.support.pictures import picture
from tests.support.running import running
from tests.support.tools import back_end
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=30_000)

PAGE = "docs/integrations.md"
EXAMPLES = {block.marks["example"]: block.text for block in blocks(PAGE) if "example" in block.marks}
SECRET, LINK_SECRET = f"whsec_{b64encode(b'k' * 32).decode()}", "l" * 32


async def serving(stack, folder, addresses):
    """Serves the page's desk, with its example addresses replaced. Returns the desk and its address."""
    settings = files(PAGE)["desk.yaml"] + "\nlanguages: [en]\nencoder: {model: none}\n"
    for example, real in addresses.items():
        settings = settings.replace(example, real)
    variables = f"FRONTDESK_WEBHOOK_SECRET={SECRET}\nFRONTDESK_LINK_SECRET={LINK_SECRET}\n"
    desk = await stack.enter_async_context(running(write(folder, {"desk.yaml": settings, ".env": variables})))
    engine, app = desk.engine, web.Application()
    await subscribe(desk.store.database, engine.desk().settings.webhooks)
    for channel in build_channels(engine):
        stack.push_async_callback(channel.close)
        engine.dispatcher.attach(channel)
        app.add_routes(channel.routes())
    state = AppState(
        desk.store, engine.desk, engine.dispatcher, engine.library, desk.services.clock, engine.broken_edit
    )
    app.add_routes(Console(state).routes())
    engine.dispatcher.start_sweep()
    server = await stack.enter_async_context(TestServer(app))
    return desk, str(server.make_url("")).rstrip("/")


async def test_messages_events_and_another_helpdesk(tmp_path):
    receiver, events = {}, []
    exec(EXAMPLES["receiver"], receiver)

    async def receive(request):
        events.append(
            (request.headers["webhook-id"], receiver["event_in"](await request.read(), request.headers, SECRET))
        )
        return (503 if len(events) == 1 else 200), {}

    async with AsyncExitStack() as stack:
        helpdesk = await stack.enter_async_context(back_end())
        helpdesk.usual = receive
        desk, address = await serving(stack, tmp_path, {"https://helpdesk.example": helpdesk.url})
        await desk.say("/human", command="human")
        await desk.say("It is about my repair")
        [ticket] = await desk.store.tickets.queue()
        await frontdesk("staff", "add", "admin", "--desk", tmp_path)
        script = f"{EXAMPLES['message']}\n{EXAMPLES['ticket']}".replace("http://127.0.0.1:8080", address)
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        shell = await asyncio.create_subprocess_shell(
            script.replace("telegram:42", ticket.user_id),
            cwd=tmp_path,
            env=os.environ | {"PATH": path, "TICKET": ticket.id, "no_proxy": "127.0.0.1"},
        )
        assert await shell.wait() == 0

        async def is_closed():
            return events and events[-1][1]["type"] == "ticket.closed"

        await until(is_closed)
    assert [event["type"] for _, event in events] == ["ticket.opened"] * 2 + ["ticket.message", "ticket.closed"]
    assert (events[0], events[2][1]["data"]["line"]["text"]) == (events[1], "It is about my repair")
    assert all(any(text in str(shown) for shown in desk.delivered) for text in ("repair is ready", "on its way"))


async def test_the_widget_works_on_a_listed_site_without_cookies_and_on_no_other(browser, tmp_path):  # noqa: F811
    shop_page = {}

    async def show(_):
        return web.Response(text=shop_page["html"], content_type="text/html")

    async with AsyncExitStack() as stack:
        shop = await stack.enter_async_context(back_end())
        shop.usual = show
        listed = shop.url.replace("127.0.0.1", "localhost").rstrip("/")
        desk, address = await serving(
            stack, tmp_path, {"https://shop.example": listed, "https://helpdesk.example": shop.url}
        )
        token = make_token(TokenClaim("C1", desk.services.clock() + timedelta(hours=1)), LINK_SECRET)
        tag = EXAMPLES["widget"].replace("https://desk.example", address).replace("TOKEN", token)
        shop_page["html"] = f'<meta name="viewport" content="width=device-width"><h1>Shop</h1>{tag}'
        context = await stack.enter_async_context(
            await browser.new_context(locale="en", viewport={"width": 360, "height": 700})
        )
        page = await context.new_page()
        chat = page.frame_locator("iframe")
        await page.goto(listed)
        await page.get_by_role("button", name="Chat with us").click()
        await expect(chat.locator("article.desk")).to_have_count(2)
        assert await desk.store.identities.customer(next(iter(await web_users(desk))), desk.services.clock()) == "C1"
        assert (await page.locator("iframe").bounding_box())["width"] == 360

        files_given = [("shot.png", picture("Error KX2000")), ("notes.pdf", b"%PDF")]
        await chat.locator("#picker").set_input_files(
            [{"name": name, "mimeType": "", "buffer": content} for name, content in files_given]
        )
        await expect(chat.locator("#notice")).to_contain_text("notes.pdf: Not sent")
        await expect(chat.locator("article.desk").last).to_contain_text("I can read: Error KX2000")
        await chat.get_by_role("button", name="Talk to a person").click()
        await expect(chat.get_by_role("button", name="Talk to a person")).to_be_disabled()

        await page.reload()
        await page.get_by_role("button", name="Chat with us").click()
        await expect(chat.locator("article.visitor img")).to_be_visible()
        await expect(chat.locator("article.desk time").first).to_contain_text(":")
        assert await context.cookies() == []

        async with page.expect_console_message(lambda line: "web_origins" in line.text):
            await page.goto(shop.url)
        await expect(page.get_by_role("button")).to_have_count(0)
        framed = await context.request.get(f"{address}/embed")
        assert framed.headers["content-security-policy"].endswith(f"frame-ancestors {listed}")


async def web_users(desk):
    return await desk.store.database.read(lambda session: session.exec(select(InboxRow.user_id)).all())
