"""Events are stored with their cause, and a receiver that fails delays nobody and is reported."""

import json
from base64 import b64encode

import pytest

from adapters.dispatch import sender
from adapters.store.maintenance.user_data import UserData
from adapters.store.repositories.events import subscribe
from adapters.store.repositories.outbox import ChatKey
from adapters.webhooks import WebhookChannel
from core.base.errors import ConfigError
from core.desk.integrations import Webhook
from core.handoff.staff_actions import DESK, DecideApproval
from tests.support.library import library
from tests.support.tools import back_end
from tests.support.waiting import until

VARIABLES = {"FRONTDESK_WEBHOOK_SECRET": f"whsec_{b64encode(b'k' * 32).decode()}"}
PAYING = "- {call: pay, with: {sum: count}}"


async def queued(chat):
    return [json.loads(each.message.text) for each in await chat.store.outbox.waiting_in(ChatKey("webhook", "all"), 50)]


@pytest.mark.usefixtures("on_each_database")
async def test_approvals_and_changes_are_queued_by_any_process_and_erased_with_their_user(tmp_path):
    async with library(tmp_path, PAYING) as (chat, _):
        await subscribe(chat.store.database, {"all": Webhook(url="http://127.0.0.1:1/")})
        await chat.say("go 500 books")
        await chat.say("yes")
        [approval] = await chat.store.tickets.pending_approvals()
        await chat.dispatcher.staff_actions.act(DESK, DecideApproval(do="approve", approval=approval.id))
        await chat.dispatcher.until_idle()
        events = {event["type"]: event["data"] for event in await queued(chat)}
        assert events.keys() == {
            "ticket.opened",
            "approval.requested",
            "approval.decided",
            "ticket.closed",
            "change.made",
        }
        assert (events["change.made"]["arguments"], events["approval.decided"]["approval"]["status"]) == (
            {"sum": 500},
            "approved",
        )
        await UserData(chat.store).erase(approval.user_id, DESK, "Erased.", chat.clock())
        assert await queued(chat) == []


async def test_a_receiver_that_keeps_failing_raises_an_alert_and_gets_its_event_later(tmp_path, monkeypatch):
    monkeypatch.setattr(sender, "backoff", lambda _: 0.01)
    async with back_end() as receiver, library(tmp_path, PAYING) as (chat, _):
        receiver.script, hooks = [(500, {})] * 6, {"all": Webhook(url=receiver.url)}
        await subscribe(chat.store.database, hooks)
        assert (await chat.say("/human", command="human")).outcome == "handoff"
        chat.dispatcher.attach(channel := WebhookChannel(hooks, VARIABLES, chat.clock))
        await chat.dispatcher.resume()

        async def is_delivered():
            return not await queued(chat)

        await until(is_delivered)
        await channel.close()
        [alert] = await chat.store.alerts.latest()
    assert (alert.text, len(receiver.requests)) == ("Events are waiting: the webhook `all` answered 500", 7)


def test_a_missing_secret_names_the_fix():
    with pytest.raises(ConfigError, match="FRONTDESK_WEBHOOK_SECRET"):
        WebhookChannel({"all": Webhook(url="http://127.0.0.1:1/")}, {}, None)
