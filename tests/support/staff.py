"""The demo desk between a customer and its staff, each on a platform reached through its real SDK."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from aiohttp import ClientSession, CookieJar

from adapters.slack.channel import SlackChannel
from adapters.slack.settings import SlackSettings
from adapters.store.queries.transcripts import Transcripts
from adapters.telegram.channel import TelegramChannel
from adapters.telegram.settings import TelegramSettings
from adapters.webchat.channel import WebChannel
from core.base.ids import new_id
from tests.support import slack, telegram
from tests.support.demo import Chat, talking_to_demo
from tests.support.platform import running

GROUP, CHANNEL = -1009, "CSTAFF"


class Side:
    """One person's view of one chat."""

    thread = None
    colleague = 0
    """Set it to speak as another person in the same chat."""

    async def messages(self):
        return self.api.to(self.chat)

    async def sees(self, text):
        async with asyncio.timeout(15):
            while not (found := [message for message in await self.messages() if text in message["text"]]):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return found[-1]

    async def has_seen(self, text):
        return any(text in message["text"] for message in await self.messages())

    async def received(self, name):
        return (await self.sees(name))["content"]


class OnTelegram(Side):
    thread_field = "message_thread_id"

    def __init__(self, api, chat):
        self.api, self.chat = api, chat

    async def say(self, text=None, **extra):
        topic = {"message_thread_id": int(self.thread), "is_topic_message": True} if self.thread else {}
        self.api.say(abs(self.chat) + self.colleague, text, self.chat, **topic, **extra)

    async def send_file(self, name, content):
        self.api.files[name] = content
        await self.say(document={"file_id": name, "file_name": name})

    async def press(self, message, index):
        keys = [key for row in message["reply_markup"]["inline_keyboard"] for key in row]
        self.api.press(abs(self.chat) + self.colleague, keys[index]["callback_data"], self.chat)


class OnSlack(Side):
    thread_field = "thread_ts"

    def __init__(self, api, url, chat):
        self.api, self.url, self.chat = api, url, chat

    @property
    def user(self):
        return f"U{self.chat}{self.colleague or ''}"

    async def say(self, text="", **extra):
        thread = {"thread_ts": self.thread} if self.thread else {}
        self.last = self.api.event(self.user, self.chat, text, **thread, **extra)
        await self.api.deliver(self.url, self.last)

    async def send_file(self, name, content):
        self.api.files[name] = content
        await self.say(subtype="file_share", files=[{"id": name, "name": name}])

    async def press(self, message, index):
        value = slack.buttons(message)[index]["value"]
        await self.api.deliver(self.url, self.api.press(self.user, self.chat, value, thread_ts=self.thread))


class OnWeb(Side):
    def __init__(self, http):
        self.http = http

    async def messages(self):
        news = await (await self.http.get("/chat/messages")).json()
        return [each | {"text": each["html"]} for each in news["messages"] if each["by"] == "desk"]

    async def say(self, text):
        await self.http.post("/chat/messages", json={"id": new_id(), "text": text})

    async def press(self, message, index):
        await self.http.post("/chat/messages", json={"id": new_id(), "press": message["buttons"][index]["id"]})

    async def send_file(self, name, content):
        kind = {"Content-Type": "application/octet-stream"}
        return await self.http.post("/chat/files", params={"id": new_id(), "name": name}, data=content, headers=kind)

    async def received(self, name):
        link = (await self.sees(name))["html"].split('"')[1]
        async with asyncio.timeout(15):
            while not (response := await self.http.get(f"/{link}")).ok:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return await response.read()


@asynccontextmanager
async def staffed(folder, customer_on, staff_on, **staff_settings):
    """Gives the desk, the customer and the staff. Staff read English, and no platform's pace is kept."""
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        demo, bots, web_api = (
            await enter(talking_to_demo(folder)),
            await enter(telegram.FakeTelegram()),
            await enter(slack.FakeSlack()),
        )
        settings = demo.desk.settings
        settings = settings.model_copy(
            update={"staff": settings.staff.model_copy(update={"language": "en", **staff_settings})}
        )
        chats = {staff_on: str(GROUP) if staff_on == "telegram" else CHANNEL}
        chat = Chat(
            replace(demo.desk, settings=settings), demo.store, replace(demo.services, staff_chats=chats), demo.clock
        )
        inbox, store, urls = chat.dispatcher, chat.store, {}
        on_slack = SlackSettings(
            bot_token=slack.BOT_TOKEN, signing_secret=slack.SIGNING_SECRET, api_url=web_api.api_url
        )
        for channel in (
            TelegramChannel(TelegramSettings(bot_token=telegram.TOKEN, api_url=bots.url), inbox, chat.clock),
            SlackChannel(on_slack, inbox, chat.clock),
            WebChannel(lambda: chat.desk, inbox, Transcripts(store.database), store.files, chat.clock),
        ):
            channel.rate_limits = lambda _: ()
            inbox.attach(channel)
            urls[channel.name] = await enter(running(channel))
        stack.push_async_callback(inbox.close, 0)
        browser = await enter(ClientSession(urls["web"], cookie_jar=CookieJar(unsafe=True)))
        await (await browser.get("/")).read()
        customers = {
            "telegram": OnTelegram(bots, 7),
            "slack": OnSlack(web_api, urls["slack"], "D7"),
            "web": OnWeb(browser),
        }
        staff = OnTelegram(bots, GROUP) if staff_on == "telegram" else OnSlack(web_api, urls["slack"], CHANNEL)
        yield chat, customers[customer_on], staff


async def open_ticket(customer, staff, words="talk to a person"):
    await customer.say(words)
    card = await staff.sees("Summary:")
    staff.thread = card[staff.thread_field]
    return card
