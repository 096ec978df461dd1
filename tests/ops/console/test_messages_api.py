import asyncio
import re
from datetime import timedelta

import pytest
from openapi_pydantic import OpenAPI

from adapters.store.maintenance import retention
from adapters.store.maintenance.user_data import UserData
from core.base.ids import UserId
from core.base.messages import Address, Inbound
from core.handoff.staff_actions import DESK
from core.state.ports import Link
from ops.console.site import Console
from tests.support.commands import small_desk
from tests.support.console import console
from tests.support.demo import write

ANN = {"user": "terminal:ann", "text": "Your cake is ready."}


async def post(api, path, body, key=None, token=None):
    headers = (token or await api.writer()) | ({"Idempotency-Key": key} if key else {})
    response = await api.client.post(f"/api{path}", json=body, headers=headers)
    await api.backstage.dispatcher.until_idle()
    return response.status, await response.json()


async def replies(api, message):
    status, found = await api.api(f"/messages/{message['id']}")
    assert status == 200
    records = api.backstage.dispatcher.services.records
    return found, [reply for each in found["deliveries"] for reply in await records.replies(each["trace_id"])]


@pytest.mark.usefixtures("on_each_database")
async def test_a_message_is_sent_once_for_its_key_and_goes_with_its_user(tmp_path):
    async with console(write(tmp_path, {"desk.yaml": "encoder: {model: none}"})) as api:
        assert (await post(api, "/messages", ANN, "k1"))[0] == 404  # This must not use up the key.
        await api.customer_says("hello")
        token, typed = await api.writer(), ANN | {"text": "*Ready* <b>now</b>"}
        answers = await asyncio.gather(*(post(api, "/messages", typed, "k1", token) for _ in range(4)))
        assert {(status, body["id"]) for status, body in answers} == {(202, answers[0][1]["id"])}
        found, (reply,) = await replies(api, answers[0][1])
        assert (found["status"], reply.text) == ("delivered", r"\*Ready\* \<b\>now\</b\>")
        assert reply.footer.endswith(found["deliveries"][0]["trace_id"])
        assert (await post(api, "/messages", ANN, "k1"))[0] == 422
        assert (await post(api, "/messages", ANN, "k1", await api.writer("other")))[0] == 202
        assert ("api:shop", "send_message", found["id"]) in await api.audited()

        users = UserData(api.store)
        assert (await users.count("terminal:ann"))["proactive_messages"] == 2
        await users.erase(UserId("terminal:ann"), DESK, "", api.clock())
        assert (await api.api(f"/messages/{found['id']}"))[0] == (await post(api, "/messages", ANN, "k2"))[0] == 404
        await api.customer_says("hello")
        await post(api, "/messages", ANN, "k3")
        await retention.remove(api.store.database, retention.messages(api.clock() + timedelta(days=1)))
        assert "proactive_messages" not in await users.count("terminal:ann")


async def test_a_bad_request_says_what_is_wrong_and_sends_nothing(stranger):
    await stranger.customer_says("hello")
    reader = {"Authorization": f"Bearer {await stranger.secret('token')}"}
    assert (await post(stranger, "/messages", ANN, "k", reader))[0] == 403
    assert (await post(stranger, "/messages", ANN, "k", {"Authorization": "Bearer wrong"}))[0] == 401
    assert "Idempotency-Key" in (await post(stranger, "/messages", ANN))[1]["error"]
    for body, status, names in (
        ({"text": "hi"}, 400, "`user`"),
        (ANN | {"customer": "C1"}, 400, "`user`"),
        (ANN | {"text": " "}, 400, "`text`"),
        (ANN | {"txet": "hi"}, 400, "txet"),
        (ANN | {"user": "a\0"}, 400, "user"),
        (ANN | {"text": "x" * 4001}, 400, "4000"),
        (ANN | {"text": "x" * 2**20}, 413, "1 MB"),
        ([ANN], 400, "body"),
        ({"user": ANN["user"], "wording": "nope"}, 400, "nope"),
        ({"user": ANN["user"], "wording": "too_long"}, 400, "'limit' is undefined"),
        ({"record": 12345, "text": "hi"}, 404, "private chat"),
    ):
        answer = await post(stranger, "/messages", body, "k")
        assert (answer[0], names in answer[1]["error"]) == (status, True), answer
    assert "proactive_messages" not in await UserData(stranger.store).count("terminal:ann")


async def test_a_customers_linked_private_chats_each_get_their_own_language(tmp_path):
    wording = "ready: {en: '{{ what }} is ready', zh-Hant: '{{ what }}好了'}"
    async with console(write(tmp_path, {"desk.yaml": "encoder: {model: none}", "wording/w.yaml": wording})) as api:
        now = api.clock()
        for name, text in (("ann", "hello there"), ("bo", "請問運費怎麼算"), ("lapsed", "hello"), ("other", "hello")):
            await api.customer_says(text, name)
        group = Address(channel="terminal", chat="group", private=False)
        await api.backstage.dispatcher.accept([Inbound(key="g", address=group, user="terminal:cy", received_at=now)])
        for name, hours in (("ann", 1), ("bo", 1), ("cy", 1), ("lapsed", -1)):
            until = now + timedelta(hours=hours)
            link = Link(token=name, token_expires_at=until, user=f"terminal:{name}", customer="C1", until=until)
            await api.store.identities.link(link)
        _, sent = await post(api, "/messages", {"customer": "C1", "wording": "ready", "values": {"what": "[x]"}}, "k")
        assert [(each.address.chat, each.text) for each in (await replies(api, sent))[1]] == [
            ("ann", r"\[x\] is ready"),
            ("bo", r"\[x\]好了"),
        ]


async def test_a_customer_can_stop_and_resume_messages(stranger):
    async def status(key):
        return (await replies(stranger, (await post(stranger, "/messages", ANN, key))[1]))[0]["status"]

    await stranger.customer_says("stop")  # It follows no such message, so it is about something else.
    for number, (stop, resume) in enumerate(
        (("STOP", "Resume notifications."), ("/stop", "/resume"), ("退訂", "恢復通知"))
    ):
        assert await status(f"before {number}") == "delivered"
        assert "no more notifications" in (await stranger.customer_says(stop)).reply
        assert "06:45" in (await stranger.customer_says("When does the bakery open?")).reply
        assert await status(f"after {number}") == "stopped"
        assert "again" in (await stranger.customer_says(resume)).reply


async def test_another_helpdesk_replies_to_a_ticket_and_closes_it(tmp_path):
    async with console(small_desk(tmp_path)) as api:
        await api.customer_says("/human")
        (ticket,) = await api.store.tickets.queue()
        path, other = f"/tickets/{ticket.id}", await api.writer("other")
        for _ in range(2):
            answer = await post(api, f"{path}/reply", {"text": "Hello, Mei here."}, "k")
            assert answer == (200, {"id": ticket.id, "status": "claimed", "claimed_by": "shop"})
        await post(api, "/messages", ANN, "k")
        lines = (await api.store.tickets.thread(ticket.id)).lines
        assert [line.text for line in lines if line.kind == "staff"] == ["Hello, Mei here."]
        assert lines[-1].text == ANN["text"]
        reader = {"Authorization": f"Bearer {await api.secret('token')}"}
        assert (await post(api, f"{path}/close", {}, token=reader))[0] == 403
        assert (await post(api, f"{path}/reply", {"text": " "}))[0] == 400
        assert (await post(api, "/tickets/nope/close", {}))[0] == 404
        assert "shop holds" in (await post(api, f"{path}/close", {}, token=other))[1]["error"]
        assert (await post(api, f"{path}/close", {"take_over": True}, token=other))[1]["status"] == "closed"
        assert await post(api, f"{path}/reply", {"text": "Late"}) == (409, {"error": "The ticket is closed."})


async def test_the_openapi_document_describes_every_route_and_its_parameters(stranger):
    document = await (await stranger.client.get("/api/openapi.json")).json()
    OpenAPI.model_validate(document)
    assert set(re.findall(r"#/([\w$/]+)", str(document))) <= {
        f"components/schemas/{name}" for name in document["components"]["schemas"]
    }
    routes = [route for route in Console(stranger.backstage).routes() if route.path.startswith("/api/")]
    served = {(route.method.lower(), re.sub(r":[^}]*}", "}", route.path)) for route in routes}
    described = {(method, path): it for path, methods in document["paths"].items() for method, it in methods.items()}
    assert described.keys() == served - {("get", "/api/openapi.json")}
    for (method, path), operation in described.items():
        if method == "get" and "{" not in path:
            has_query = any(each["in"] == "query" for each in operation["parameters"])
            status, _ = await stranger.api(path.removeprefix("/api"), no_such_parameter=1)
            assert (status == 400) == has_query, f"Give the lookup of {path} its `query`."
