import pytest

from core.state.tickets import Approval, Ticket, TicketChange, TicketLine
from tests.support.dispatching import message

MARKUP = "<b>hi</b> **there**"


@pytest.fixture
async def ticket(staff):
    asked, now = message("help", channel="terminal"), staff.clock()
    whose = {"user_id": asked.user, "trace_id": "abcdefghjk"}
    opened = Ticket(
        id="t1",
        conversation=asked.conversation,
        address=asked.address,
        language="en",
        reason="asked",
        summary=MARKUP,
        opened_at=now,
        active_at=now,
        **whose,
    )
    approval = Approval(
        id="a1", ticket_id="t1", tool="refund", arguments={"amount": 3999}, description="Refund?", asked_at=now, **whose
    )
    line = TicketLine(at=now, kind="customer", text=MARKUP)
    change = TicketChange(before=None, after=opened, lines=(line,), approvals=(approval,))
    await staff.store.database.write(lambda session: staff.store.tickets.apply(session.connection(), change, now))
    await staff.get("/tickets/t1")
    return "/tickets/t1"


async def test_the_queue_and_the_thread_show_a_customers_words_as_typed(staff, ticket):
    assert "Waiting 1 In hand 0 To approve 1" in (await staff.get("/tickets")).text
    for path in ("/tickets", ticket):
        assert MARKUP in (await staff.get(path)).text
    assert (await staff.api("/tickets"))[1]["tickets"][0]["id"] == "t1"
    assert (await staff.api(ticket))[1]["approvals"][0]["arguments"] == {"amount": 3999}
    assert (await staff.api("/tickets/t2"))[0] == 404


async def test_a_reply_posted_twice_is_sent_once_but_new_words_in_an_old_form_are_sent(staff, ticket):
    for text in ("One\r\nmoment", "One\r\nmoment", "Done"):
        await staff.post(ticket, do="reply", text=text, nonce="n1")
    thread = await staff.store.tickets.thread("t1")
    assert [line.text for line in thread.lines if line.kind == "staff"] == ["One\nmoment", "Done"]
    assert thread.ticket.claimed_by == "mei"


async def test_the_first_decision_stands_and_a_refused_message_stays_in_its_box(staff, ticket):
    assert "before closing" in (await staff.post(ticket, do="close")).text
    assert "Rejected" in (await staff.post(ticket, do="reject", approval="a1")).text
    assert "first decision stands" in (await staff.post(ticket, do="approve", approval="a1")).text
    too_long = await staff.post(ticket, do="reply", text="x" * 10_001)
    assert "x" * 10_001 + "</textarea>" in too_long.html
    await staff.post(ticket, do="close")
    late = await staff.post(ticket, do="reply", text="A long, careful answer")
    assert (late.status, "A long, careful answer</textarea>" in late.html) == (409, True)
    assert "/tickets/t1" in (await staff.get("/tickets", show="closed")).html
    assert ("console:mei", "reject", "t1") in await staff.audited()


async def test_only_a_plain_picture_is_shown_and_any_other_file_is_a_download(staff, ticket):
    shown = await staff.post(ticket, do="note", files={"label.png": b"PNG", "收据.svg": b"<svg/>"})
    assert f'<img src="/console{ticket}/files/1/0"' in shown.html
    picture, other = await staff.get(f"{ticket}/files/1/0"), await staff.get(f"{ticket}/files/1/1")
    assert (picture.html, picture.headers["Content-Type"]) == ("PNG", "image/png")
    assert other.headers["Content-Type"] == "application/octet-stream"
    assert other.headers["Content-Disposition"].startswith("attachment")
    assert (await staff.get(f"{ticket}/files/0/0")).status == 404


async def test_a_ticket_shows_what_is_remembered_of_its_customer(staff):
    await staff.customer_says(f"I'm allergic to {MARKUP}")
    await staff.customer_says("/human")
    page = await staff.get(f"/tickets/{(await staff.store.tickets.queue())[0].id}")
    assert f"I'm allergic to {MARKUP}" in page.text.partition("Remembered Told us")[2]


@pytest.mark.usefixtures("on_each_database")
async def test_tickets_are_found_by_customer_record_and_words_a_page_at_a_time(staff):
    for user, words in [("ann", "鍵盤 100% broken"), ("bob", "Screen broken"), ("cy", "Late")]:
        await staff.customer_says("/human", user)
        await staff.customer_says(words, user)
    ann, bob, _ = await staff.store.tickets.queue()
    change = TicketChange(before=bob, after=bob.but(records=("AB-77",)))
    await staff.store.database.write(lambda it: staff.store.tickets.apply(it.connection(), change, staff.clock()))
    await staff.get(f"/tickets/{ann.id}")
    assert [each["unread"] for each in (await staff.api("/tickets"))[1]["tickets"]] == [2, 2, 2]
    assert (await staff.get("/tickets")).text.count("2 unread") == 2
    await staff.post(f"/tickets/{ann.id}", do="close")

    async def found(**query):
        return [
            each["user_id"].removeprefix("terminal:") for each in (await staff.api("/tickets", **query))[1]["tickets"]
        ]

    assert await found(show="all", text="BROKEN") == ["ann", "bob"]
    assert await found(text="broken") == await found(text="ab-77") == await found(user="terminal:bob") == ["bob"]
    assert await found(show="all", text="键盘") == await found(show="all", text="%") == ["ann"]
    assert await found(show="all", text="\0") == []
    cursor = (await staff.api("/tickets", show="all", limit=2))[1]["next"]
    assert await found(show="all", limit=2) + await found(show="all", after=cursor) == ["ann", "cy", "bob"]


async def test_a_stale_edit_of_a_saved_reply_is_refused_and_its_text_kept(staff):
    path = "/tickets/saved-replies"
    await staff.get(path)
    for version, text in enumerate(("First", "Second")):
        await staff.post(path, id="r1", version=str(version), title="Hello", text=text)
    stale = await staff.post(path, id="r1", version="1", title="Hello", text="Third")
    assert (stale.status, "Second</textarea>" in stale.html, "Third</textarea>" in stale.html) == (409, True, True)
    await staff.post(path, id="r1", version="2", do="remove")
    assert (await staff.api(path))[1] == {"replies": []}
