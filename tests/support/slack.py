"""A loopback Web API and Socket Mode server. Use as `async with FakeSlack() as slack`."""

import hashlib
import hmac
import json
import time
from urllib.parse import urlencode

from aiohttp import web

from tests.support.platform import FakePlatform
from tests.support.waiting import until

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-not-real", "xapp-not-real", "not-a-real-secret"
BOT_USER = "UBOT"
SCOPES = (
    *("app_mentions:read", "channels:history", "chat:write", "files:read", "files:write", "groups:history"),
    *("im:history", "mpim:history", "users:read"),
)


def refusal(error, status=200, **headers):
    return web.json_response({"ok": False, "error": error}, status=status, headers=headers)


def blocks(message, kind):
    return [block for block in message.get("blocks", ()) if block["type"] == kind]


def buttons(message):
    return [button for block in blocks(message, "actions") for button in block["elements"]]


class FakeSlack(FakePlatform):
    def __init__(self):
        super().__init__(
            [
                web.route("*", "/api/{method}", self.handle),
                web.get("/socket", self._socket),
                web.route("*", "/files/{id}", self._file),
            ]
        )
        self.files = {}
        self.moved = {}
        """Where a request for a file is redirected, as on Enterprise Grid."""
        self.names = {}
        self.sockets = []
        self.acks = []
        self.scopes = set(SCOPES)

    @property
    def env(self):
        """For signed HTTP."""
        return {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_SIGNING_SECRET": SIGNING_SECRET, "SLACK_API_URL": self.api_url}

    @property
    def socket_env(self):
        return {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_APP_TOKEN": APP_TOKEN, "SLACK_API_URL": self.api_url}

    @property
    def api_url(self):
        return f"{self.url}/api/"

    def to(self, channel):
        return [message for message in self.sent if message["channel"] == channel]

    def ts(self):
        return f"{int(time.time())}.{next(self.ids):06}"

    def event(self, user, channel, text, **extra):
        """A message; a channel whose ID starts with D is a direct message."""
        kind = "im" if channel.startswith("D") else "channel"
        event = {"type": "message", "user": user, "channel": channel, "channel_type": kind, "text": text}
        envelope = {"type": "event_callback", "team_id": "T1", "event_id": f"Ev{next(self.ids)}"}
        return envelope | {"event": event | {"ts": self.ts()} | extra}

    def press(self, user, channel, value, **message):
        return {
            "type": "block_actions",
            "team": {"id": "T1"},
            "user": {"id": user},
            "channel": {"id": channel},
            "message": {"ts": self.ts(), "user": BOT_USER, "bot_id": "BBOT", **message},
            "actions": [{"type": "button", "action_id": "a", "block_id": "b", "value": value, "action_ts": self.ts()}],
        }

    async def deliver(self, url, payload, secret=SIGNING_SECRET, age=0, headers=None):
        """Posts a signed payload to the server at `url`, and gives the response."""
        body, kind = payload if isinstance(payload, str) else json.dumps(payload), "application/json"
        if '"block_actions"' in body:
            body, kind = urlencode({"payload": body}), "application/x-www-form-urlencoded"
        timestamp = str(int(time.time() - age))
        digest = hmac.new(secret.encode(), f"v0:{timestamp}:{body}".encode(), hashlib.sha256).hexdigest()
        signed = {"Content-Type": kind, "X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": f"v0={digest}"}
        async with self.http.post(f"{url}/slack/events", data=body, headers=signed | (headers or {})) as response:
            await response.read()
            return response

    async def push(self, payload):
        """Sends a payload down the newest socket, and gives the ID that will appear in `acks`."""
        socket = (await until(lambda: [socket for socket in self.sockets if not socket.closed]))[-1]
        envelope_id = f"envelope-{next(self.ids)}"
        kind = "interactive" if payload["type"] == "block_actions" else "events_api"
        await socket.send_json({"type": kind, "envelope_id": envelope_id, "payload": payload})
        return envelope_id

    async def answer(self, request, method, fields):
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        if request.headers.get("Authorization") != f"Bearer {token}":
            return refusal("invalid_auth")
        result = {}
        match method:
            case "files.info" | "files.getUploadURLExternal" | "files.completeUploadExternal":
                result = self._about_file(method, fields)
            case "auth.test":
                result = {"user_id": BOT_USER, "bot_id": "BBOT", "team_id": "T1"}
            case "users.info" if fields["user"] not in self.names:
                return refusal("missing_scope")
            case "users.info":
                result = {"user": {"name": "handle", "profile": {"display_name": self.names[fields["user"]]}}}
            case "apps.connections.open":
                result = {"url": self.url.replace("http", "ws") + "/socket"}
            case "chat.postMessage" if problem := _problem(fields):
                return refusal(problem)
            case "chat.postMessage":
                result = {"channel": fields["channel"], "ts": self.ts()}
                self.sent.append(fields | result)
            case "conversations.history" | "conversations.replies":
                result = {"messages": self._history(fields)}
        return web.json_response({"ok": True, **result}, headers={"X-OAuth-Scopes": ",".join(self.scopes)})

    def _about_file(self, method, fields):
        if method == "files.info":
            address = f"{self.url}/files/{fields['file']}"
            return {
                "file": {"url_private": f"{address}?view", "url_private_download": address, "mimetype": "image/png"}
            }
        if method == "files.getUploadURLExternal":
            file = f"F{next(self.ids)}"
            return {"file_id": file, "upload_url": f"{self.url}/files/{file}"}
        file = fields["files"][0]
        self.sent.append(
            fields
            | {
                "channel": fields["channel_id"],
                "text": file["title"],
                "content": self.files[file["id"]],
                "ts": self.ts(),
            }
        )
        return {}

    async def _file(self, request):
        file = request.match_info["id"]
        if "view" in request.query:
            raise web.HTTPFound("/viewer")
        if file in self.moved:
            raise web.HTTPFound(self.moved[file])
        if request.method == "POST":
            self.files[file] = await request.read()
        elif request.headers.get("Authorization") != f"Bearer {BOT_TOKEN}" or file not in self.files:
            return web.Response(text="Sign in", content_type="text/html")
        return web.Response(body=self.files[file])

    def _history(self, fields):
        with_metadata = fields.get("include_all_metadata") in ("1", "true")
        return [
            {"ts": message["ts"], **({"metadata": message.get("metadata", {})} if with_metadata else {})}
            for message in self.to(fields["channel"])
            if message.get("thread_ts") == fields.get("ts") and float(message["ts"]) > float(fields.get("oldest", 0))
        ]

    async def _socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self.sockets.append(socket)
        async for frame in socket:
            self.acks.append(frame.json()["envelope_id"])
        return socket


def _problem(fields):
    layout = fields.get("blocks", [])
    action_ids = [button["action_id"] for button in buttons(fields)]
    problems = {
        "no_text": not (fields.get("text") or layout),
        "msg_too_long": len(fields.get("text", "")) >= 4000,
        "msg_blocks_too_long": len(json.dumps(layout, ensure_ascii=False)) > 13000,
        "invalid_blocks": len(layout) > 50
        or len(set(action_ids)) < len(action_ids)
        or any(len(block["elements"]) > 25 for block in blocks(fields, "actions"))
        or any(len(button["text"]["text"]) > 75 or len(button["value"]) > 2000 for button in buttons(fields)),
        "invalid_metadata_format": "." in fields.get("metadata", {}).get("event_type", ""),
    }
    return next((problem for problem, present in problems.items() if present), None)
