"""Loopback stand-ins for Slack, Telegram and a slow model. They are the only services that a benchmarked desk uses."""

import asyncio
import hashlib
import hmac
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count

from aiohttp import ClientSession, TCPConnector, web

WORDED_QUESTION = "How long is the warranty?"
_READING = {"commands": [{"do": "ask", "intent": "warranty_policy", "question": WORDED_QUESTION}]}
_ANSWER = {"passages_answer": True, "answer": "The warranty is 12 months.", "quotes": ["a warranty of 12 months"]}
_SECRET = "benchmark"


@dataclass(frozen=True)
class Timing:
    """The seconds from posting a message to its acknowledgement and to its reply."""

    ack: float
    reply: float


@dataclass
class StandIns:
    client: ClientSession
    url: str = ""
    model_seconds: float = 1
    model_calls: int = 0
    _numbers: "count[int]" = field(default_factory=count)
    _awaited: dict[str, asyncio.Future[None]] = field(default_factory=dict)

    @property
    def slack(self) -> dict[str, str]:
        return {"SLACK_BOT_TOKEN": "xoxb-bench", "SLACK_SIGNING_SECRET": _SECRET, "SLACK_API_URL": f"{self.url}/api/"}

    @property
    def telegram(self) -> dict[str, str]:
        return {"TELEGRAM_BOT_TOKEN": "1:bench", "TELEGRAM_API_URL": self.url}

    @property
    def model(self) -> dict[str, str]:
        return {"FRONTDESK_LLM_URL": f"{self.url}/v1", "FRONTDESK_LLM_MODEL": "slow"}

    async def turn(self, desk_url: str, text: str) -> Timing:
        """Sends a direct message from a new customer, and waits until the reply is posted."""
        number, now = next(self._numbers), int(time.time())
        channel = f"D{now}X{number}"
        event = {"type": "message", "user": f"U{channel}", "channel": channel, "channel_type": "im", "text": text}
        envelope = {"type": "event_callback", "team_id": "T1", "event_id": f"Ev{channel}"}
        body = json.dumps(envelope | {"event": event | {"ts": f"{now}.{number:06}"}}).encode()
        signature = hmac.new(_SECRET.encode(), f"v0:{now}:".encode() + body, hashlib.sha256).hexdigest()
        headers = {"X-Slack-Request-Timestamp": str(now), "X-Slack-Signature": f"v0={signature}"}
        replied = self._awaited[channel] = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        async with asyncio.timeout(120):
            await self.client.post(f"{desk_url}/slack/events", data=body, headers=headers, raise_for_status=True)
            acked = time.perf_counter()
            await replied
        return Timing(acked - began, time.perf_counter() - began)

    async def answer_as_slack(self, request: web.Request) -> web.Response:
        if request.match_info["method"] == "chat.postMessage":
            posted = await request.json()
            is_notice = "still working" in posted["text"] or "还在为您处理" in posted["text"]
            if not is_notice and (replied := self._awaited.pop(posted["channel"], None)):
                replied.set_result(None)
        identity = {"user_id": "UBOT", "bot_id": "BBOT", "team_id": "T1"}
        return web.json_response({"ok": True, "ts": f"{time.time():.6f}"} | identity)

    async def answer_as_telegram(self, request: web.Request) -> web.Response:
        """Answers like Telegram does for a bot that receives no messages."""
        method = request.match_info["method"]
        if method == "getUpdates":
            await asyncio.sleep(10)
        results = {"getUpdates": [], "getMe": {"id": 1, "is_bot": True, "first_name": "Bench", "username": "bench_bot"}}
        return web.json_response({"ok": True, "result": results.get(method, True)})

    async def answer_as_model(self, request: web.Request) -> web.Response:
        """After a delay, reads any message as `WORDED_QUESTION`, or answers that with a quote."""
        self.model_calls += 1
        asks_for_commands = '"commands"' in json.dumps((await request.json()).get("response_format"))
        await asyncio.sleep(self.model_seconds)
        answer = _READING if asks_for_commands else _ANSWER
        return web.json_response({"choices": [{"finish_reason": "stop", "message": {"content": json.dumps(answer)}}]})


@asynccontextmanager
async def stand_ins() -> AsyncIterator[StandIns]:
    async with ClientSession(connector=TCPConnector(limit=0), headers={"Content-Type": "application/json"}) as client:
        ours, application = StandIns(client), web.Application()
        application.router.add_route("*", "/api/{method}", ours.answer_as_slack)
        application.router.add_post("/bot{token}/{method}", ours.answer_as_telegram)
        application.router.add_post("/v1/chat/completions", ours.answer_as_model)
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        ours.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield ours
        finally:
            await runner.cleanup()
