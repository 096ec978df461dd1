import asyncio

import pytest
from aiohttp import web
from sqlmodel import select

from adapters.dispatch.dispatcher import Dispatcher
from adapters.store.tables.accounts import AccountRow
from adapters.store.tables.staff import TicketRow
from core.base.alerts import Alert
from core.handoff.staff_actions import DESK, StaffNote, StaffReply
from core.turn.pipeline import take_turn
from ops.jobs.job import JobContext
from ops.jobs.tickets import post_alerts
from tests.support.staff import GROUP, OnSlack, OnTelegram, open_ticket, staffed
from tests.support.telegram import TOKEN, refusal

PLATFORMS = ("telegram", "slack")


@pytest.mark.parametrize("staff_on", PLATFORMS)
@pytest.mark.parametrize("customer_on", [*PLATFORMS, "web"])
async def test_a_customer_and_staff_talk_through_the_desk_from_ticket_to_rating(tmp_path, customer_on, staff_on):
    async with staffed(tmp_path, customer_on, staff_on) as (chat, customer, staff):
        await open_ticket(customer, staff)
        await customer.sees("step in")
        for text in ("!note secret one", "!ntoe secret two", "@lin secret three", "Hello, *Lin* here"):
            await staff.say(text)
        await customer.sees("Hello, *Lin* here")
        await customer.say("How long is the warranty?")
        assert (await staff.sees("How long is the warranty?"))[staff.thread_field] == staff.thread
        await customer.send_file("crack.png", b"from the customer")
        await staff.send_file("label.pdf", b"from staff")
        assert await customer.received("label.pdf") == b"from staff"
        await chat.dispatcher.until_idle()
        await staff.say("!close")
        await customer.press(await customer.sees("closed this case"), 3)
        await customer.sees("Thank you")

        assert b"from the customer" in [message.get("content") for message in await staff.messages()]
        assert not await customer.has_seen("secret")
        assert not await customer.has_seen("12 months")
        [ticket] = await chat.store.tickets.closed()
        assert (await chat.store.ratings.of(ticket.id)).score == 4
        done = [entry.action for entry in reversed(await chat.store.audit.latest())]
        assert done == ["note", "note", "reply", "reply", "close"]


@pytest.mark.parametrize("staff_on", PLATFORMS)
async def test_the_first_decision_wins_and_no_customer_can_make_one(tmp_path, staff_on):
    async with staffed(tmp_path, "telegram", staff_on) as (chat, customer, staff):
        await customer.say("I want to return order 202600000201, I don't like it. Phone ends 2468")
        await customer.press(await customer.sees("3999"), 0)
        request = await staff.sees("Approval needed")
        [approval] = await chat.store.tickets.pending_approvals()
        customer.api.press(7, f"approve:{approval.id}")
        await customer.sees("no longer active")
        await staff.press(request, 0)
        await staff.press(request, 1)

        assert "202600000201" in request["text"]
        assert "RT00000201" in (await customer.sees("approved"))["text"]
        await staff.sees("first decision stands")
        assert await chat.store.tickets.queue() == []


@pytest.mark.parametrize("staff_on", PLATFORMS)
async def test_a_colleague_must_take_over_and_only_an_approver_decides(tmp_path, staff_on):
    approvers = ("slack:UCSTAFF", f"telegram:{-GROUP}")
    async with staffed(tmp_path, "telegram", staff_on, approvers=approvers) as (chat, customer, staff):
        await customer.say("I want to return order 202600000201, I don't like it. Phone ends 2468")
        await customer.press(await customer.sees("3999"), 0)
        request = await staff.sees("Approval needed")
        staff.thread = request[staff.thread_field]
        await staff.say("We will refund")
        await customer.sees("We will refund")

        staff.colleague = 1
        await staff.say("We cannot")
        await staff.press(await staff.sees("Take over?"), 0)
        await staff.sees("took over from")
        await staff.say("Let me check")
        await customer.sees("Let me check")
        await staff.press(request, 0)
        await staff.sees("to staff.approvers")
        await staff.say("!assign nobody")
        await staff.sees("No console account")
        await chat.store.database.write(lambda session: session.add(AccountRow(name="mei", created_at=chat.clock())))
        await staff.say("！转派 Mei")
        await staff.sees("assigned the ticket to mei")

        staff.colleague = 0
        await staff.say("!reject It was *used*")
        await customer.sees("Their reason: It was *used*")
        assert not await customer.has_seen("We cannot")


async def test_a_staff_message_that_slack_delivers_twice_is_sent_once_and_a_reply_can_be_traced(tmp_path):
    async with staffed(tmp_path, "telegram", "slack") as (chat, customer, staff):
        await open_ticket(customer, staff)
        await staff.say("Only once")
        await staff.api.deliver(staff.url, staff.last)
        await staff.say(f"!trace {(await chat.store.tickets.queue())[0].trace_id}")
        await staff.sees("hand off")
        await chat.dispatcher.until_idle()
        assert [message["text"].count("Only once") for message in await customer.messages()].count(1) == 1


async def test_a_reply_in_a_thread_whose_id_is_not_stored_yet_still_reaches_the_customer(tmp_path):
    async with staffed(tmp_path, "telegram", "slack") as (chat, customer, staff):
        await open_ticket(customer, staff)
        await chat.dispatcher.until_idle()
        [ticket] = await chat.store.tickets.queue()
        await chat.store.tickets.set_thread(ticket.id, None)
        quick = asyncio.create_task(staff.say("Here already"))
        await asyncio.sleep(0.2)
        await chat.store.tickets.set_thread(ticket.id, ticket.staff_thread)
        await quick
        assert await customer.sees("Here already")


async def test_a_closed_topic_is_reopened_and_a_deleted_one_replaced(tmp_path):
    async with staffed(tmp_path, "slack", "telegram") as (_, customer, staff):
        await open_ticket(customer, staff)
        await staff.say("Here")
        await staff.sees("has this ticket")
        staff.api.faults["sendMessage"].append(refusal(400, "Bad Request: TOPIC_CLOSED"))
        await customer.say("first")
        assert (await staff.sees("first"))["message_thread_id"] == staff.thread
        staff.api.faults["sendMessage"].append(refusal(400, "Bad Request: message thread not found"))
        await customer.say("second")
        old, staff.thread = staff.thread, (await staff.sees("second"))["message_thread_id"]
        assert staff.thread != old
        await staff.say("From the new topic")
        await customer.sees("From the new topic")


async def test_tickets_follow_a_staff_group_that_has_moved(tmp_path):
    async with staffed(tmp_path, "slack", "telegram") as (chat, customer, staff):
        other_process = Dispatcher(chat.store, lambda: chat.desk, chat.services, take_turn)
        staff.api.faults["createForumTopic"].append(refusal(400, "Bad Request: upgraded", migrate_to_chat_id=GROUP - 1))
        moved = OnTelegram(staff.api, GROUP - 1)
        await open_ticket(customer, moved)
        await moved.say("From the new group")
        await customer.sees("From the new group")
        assert await chat.store.outbox.moves() == {("telegram", str(GROUP - 1)): ("telegram", str(GROUP))}
        await other_process.resume()
        assert other_process.is_staff_chat("telegram", str(GROUP - 1))


async def test_staff_are_told_of_a_customer_who_blocked_the_bot_and_of_a_file_slack_withheld(tmp_path):
    async with staffed(tmp_path, "telegram", "slack") as (_, customer, staff):
        await open_ticket(customer, staff)
        await customer.sees("step in")
        customer.api.faults["sendMessage"].append(refusal(403, "Forbidden: bot was blocked by the user"))
        await staff.say("Hello?")
        await staff.sees("did not reach the customer: Forbidden: bot was blocked")
        await staff.say(subtype="file_share", files=[{"id": "F0", "name": "a.png"}])
        await staff.sees("files:read")


async def test_an_alert_that_another_process_posts_reaches_staff_once(tmp_path):
    async with staffed(tmp_path, "web", "slack") as (chat, _, staff):
        chat.dispatcher.start_sweep()
        job_context = JobContext(chat.store, lambda: chat.desk, chat.services)
        for expected in (1, 0):
            await chat.store.alerts.report(Alert(kind="tool", subject="shop", text="It is down."), chat.clock())
            assert await post_alerts(job_context) == f"Alerts posted: {expected}."
        await staff.sees("It is down.")


async def test_slacks_token_goes_to_no_other_host_and_telegrams_into_no_error(tmp_path):
    async with staffed(tmp_path, "telegram", "slack") as (_, customer, staff):
        await open_ticket(customer, staff)
        elsewhere = {"ok": True, "file": {"url_private": f"{customer.api.url}/file/bot0/a"}}
        staff.api.faults["files.info"].append(web.json_response(elsewhere))
        await staff.send_file("a.png", b"x")
        await staff.sees("not kept by Slack")
        await customer.say(document={"file_id": "gone", "file_name": "b.png"})
        assert TOKEN not in (await staff.sees("could not be brought here"))["text"]


async def test_a_visitor_with_no_ticket_can_store_no_file_and_fetch_nobody_elses(tmp_path):
    async with staffed(tmp_path, "web", "slack") as (chat, customer, _):
        theirs = await chat.store.files.keep("web:other", "a.pdf", b"private", chat.clock())
        assert (await customer.http.get(f"/chat/files/{theirs.reference}")).status == 404
        assert (await customer.send_file("a.png", b"x")).status == 403


async def test_a_visitor_can_fetch_the_file_of_a_reply_but_not_that_of_a_private_note(tmp_path):
    async with staffed(tmp_path, "web", "slack") as (chat, customer, staff):
        await open_ticket(customer, staff)
        ticket = await chat.store.database.read(lambda session: session.exec(select(TicketRow)).one())
        for action, status in ((StaffNote, 404), (StaffReply, 200)):
            file = await chat.store.files.keep(ticket.user_id, "a.pdf", b"%PDF", chat.clock())
            await chat.dispatcher.staff_actions.act(DESK, action(ticket=ticket.id, attachments=(file,)))
            assert (await customer.http.get(f"/chat/files/{file.reference}")).status == status


async def test_someone_who_asks_about_an_order_in_a_group_is_given_a_link_to_a_private_chat(tmp_path):
    async with staffed(tmp_path, "telegram", "slack") as (_, customer, staff):
        question = "Where is my order 202600000101? Phone ends 1357"
        in_group, in_channel = OnTelegram(customer.api, -5), OnSlack(staff.api, staff.url, "CPUBLIC")
        await in_group.say(f"@desk_bot {question}")
        await in_channel.say(f"<@UBOT> {question}")
        assert "https://t.me/desk_bot" in str(await in_group.sees("privately"))
        assert "app_redirect?channel=UBOT" in str(await in_channel.sees("privately"))
