"""A scriptable model server on loopback, which speaks both OpenAI's API and Anthropic's.

async with ModelServer({"intent": "refund"}, Reply(status=500)) as server:
    ...  # point a desk at `server.env`, then read `server.requests` or `server.prompts`
"""

import asyncio
import inspect
import json
from dataclasses import dataclass, field

from aiohttp import web


@dataclass
class Reply:
    """One scripted response. `content` is the model's output: text, None, or data to send as JSON."""

    content: object = None
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    stop: str | None = None
    message: dict = field(default_factory=dict)
    """More fields of an OpenAI message, such as `refusal`."""
    body: object = None
    """The whole response, as data or bytes, in place of a completion."""


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def prompt(self):
        system = [block["text"] for block in self.body.get("system", [])]
        return "\n\n".join(system + [message["content"] for message in self.body["messages"]])


class ModelServer:
    """Plays its script in order and repeats the last item: a `Reply`, its content, or a function of the `Request`."""

    def __init__(self, *script):
        self.script = list(script) or [None]
        self.requests = []

    @property
    def prompts(self):
        return [request.prompt for request in self.requests]

    @property
    def env(self):
        return {"FRONTDESK_LLM_URL": self.url, "FRONTDESK_LLM_MODEL": "scripted", "FRONTDESK_LLM_KEY": "loopback-key"}

    async def __aenter__(self):
        app = web.Application()
        app.add_routes([web.post("/v1/chat/completions", self._answer), web.post("/v1/messages", self._answer)])
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def _answer(self, http):
        request = Request(http.path, {name.lower(): value for name, value in http.headers.items()}, await http.json())
        self.requests.append(request)
        reply = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        reply = reply(request) if callable(reply) else reply
        reply = await reply if inspect.isawaitable(reply) else reply
        reply = reply if isinstance(reply, Reply) else Reply(reply)
        await asyncio.sleep(reply.delay)
        body = _body(request, reply) if reply.body is None else reply.body
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        return web.Response(body=content, status=reply.status, headers=reply.headers, content_type="application/json")


def _body(request, reply):
    text = reply.content if isinstance(reply.content, str | None) else json.dumps(reply.content, ensure_ascii=False)
    if reply.status != 200:
        return {"error": {"message": text or "scripted failure"}}
    if request.path.endswith("/messages"):
        blocks = [] if text is None else [{"type": "text", "text": text}]
        usage = {"input_tokens": 11, "output_tokens": 7}
        return {"content": blocks, "stop_reason": reply.stop or "end_turn", "usage": usage}
    choice = {"message": {"role": "assistant", "content": text, **reply.message}, "finish_reason": reply.stop or "stop"}
    return {"choices": [choice], "usage": {"prompt_tokens": 11, "completion_tokens": 7}}
