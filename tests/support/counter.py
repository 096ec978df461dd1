"""A desk that takes payments on Slack, for tests that serve it in processes of its own."""

import re
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from aiohttp import ClientError

from tests.support.demo import write
from tests.support.library import FILES, flow
from tests.support.slack import FakeSlack
from tests.support.tools import back_end
from tests.support.waiting import until

_STEPS = "- {call: news}\n- {call: pay, with: {sum: count}, done: 'Paid {{ count }}.'}"
_PATIENT = FILES["tools/api.yaml"].replace("seconds: 0.5", "seconds: 15").replace("cache_seconds: 5", "seconds: 15")


@dataclass
class Counter:
    """Customer number n pays a sum of n."""

    desk: object
    slack: FakeSlack
    api: object

    @property
    def env(self):
        return self.slack.env | {"API": self.api.url}

    def event(self, customer, text):
        return self.slack.event(f"U{customer}", f"D{customer}", text)

    async def is_acked(self, address, event):
        with suppress(ClientError):
            return (await self.slack.deliver(address, event)).status == 200
        return False

    async def say(self, address, customer, text):
        assert await self.is_acked(address, self.event(customer, text))

    def replies(self, customer):
        """One for each turn, however often it was sent, and without the notice that a turn is slow."""
        messages = [str(message) for message in self.slack.to(f"D{customer}")]
        return list({re.search(r"ID: (\w+)", each)[1]: each for each in messages if "working" not in each}.values())

    async def reply(self, customer, number=1):
        await until(lambda: len(self.replies(customer)) >= number, 90)
        return self.replies(customer)[number - 1]

    async def ask_to_pay(self, address, customer):
        await self.say(address, customer, f"go {customer} books")
        assert f"sum: {customer}" in await self.reply(customer)

    def payments(self, customer):
        return self.api.bodies.count({"sum": customer})


@asynccontextmanager
async def counter(folder):
    async with FakeSlack() as slack, back_end() as api:
        yield Counter(write(folder, FILES | flow(_STEPS) | {"tools/api.yaml": _PATIENT}), slack, api)
