import asyncio
import re
import socket

from adapters.dispatch.sender import IN_FLIGHT
from tests.support.commands import chat, frontdesk, served, small_desk
from tests.support.telegram import FakeTelegram
from tests.support.waiting import until

QUESTION = "When does the bakery open?"


def answers(telegram):
    return [message for message in telegram.sent if "06:45" in message["text"]]


def answered(telegram):
    return {message["chat_id"] for message in answers(telegram)}


async def test_every_customer_is_answered_through_kill_9_and_no_turn_runs_twice(tmp_path):
    desk, customers = small_desk(tmp_path), 80
    async with FakeTelegram() as telegram:
        for user in range(1, customers + 1):
            telegram.say(user, QUESTION)
        for progress in (1, 40, customers):
            async with served(desk, telegram.env):
                await until(lambda progress=progress: len(answered(telegram)) >= progress, 120)
    assert len(answers(telegram)) <= customers + 2 * IN_FLIGHT
    assert len({re.search(r"ID: (\w+)", message["text"])[1] for message in answers(telegram)}) == customers


async def test_sigterm_answers_what_was_acknowledged_before_leaving(tmp_path):
    desk = small_desk(tmp_path, "limits: {wait_for_more_seconds: 1.5}")
    async with FakeTelegram() as telegram, served(desk, telegram.env) as (server, _):
        telegram.say(1, QUESTION)
        await until(lambda: not telegram.pending, 60)
        server.terminate()
        assert await server.wait() == 0
    assert len(answers(telegram)) == 1


async def test_chat_works_beside_serve_and_a_second_serve_does_not(tmp_path):
    desk = small_desk(tmp_path, "web_chat: true")
    async with served(desk) as (server, address), FakeTelegram() as client:
        assert (await server.stdout.readline()).decode() == f"Web chat: {address}/\n"
        for path in ("/healthz", "/"):
            async with client.http.get(address + path) as response:
                assert response.status == 200
        talk, second = await asyncio.gather(
            chat(desk, {"text": QUESTION}), frontdesk("serve", "--desk", desk, "--port", 0)
        )
    assert "06:45" in talk.rows[0]["replies"][0]["text"]
    assert (second.code, "already being served" in second.err) == (2, True)


async def test_a_port_in_use_is_a_mistake(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ended = await frontdesk("serve", "--desk", tmp_path, "--port", taken.getsockname()[1])
    assert (ended.code, "Choose another --port" in ended.err) == (2, True)
