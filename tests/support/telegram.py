"""A loopback Bot API that refuses what Telegram refuses. Use as `async with FakeTelegram() as telegram`."""

import asyncio
from contextlib import suppress

from aiohttp import web

from tests.support.platform import FakePlatform

TOKEN = "42:not-a-real-token"
BOT = {"id": 42, "is_bot": True, "first_name": "Desk", "username": "desk_bot"}


def refusal(code, description, **parameters):
    body = {"ok": False, "error_code": code, "description": description, "parameters": parameters}
    return web.json_response(body, status=code)


def person(user):
    return {"id": user, "is_bot": False, "first_name": "Customer", "language_code": "en"}


def covered(message, kind):
    """The stretches of a sent message that have this kind of entity."""
    units = message["text"].encode("utf-16-le")
    entities = (entity for entity in message.get("entities", ()) if entity["type"] == kind)
    return [units[2 * e["offset"] : 2 * (e["offset"] + e["length"])].decode("utf-16-le") for e in entities]


class FakeTelegram(FakePlatform):
    def __init__(self):
        super().__init__(
            [web.post("/bot{token}/{method}", self.handle), web.get("/file/bot{token}/{path}", self._file)]
        )
        self.files = {}
        self.pending = []
        self.webhook = None
        self.webhook_state = {}
        self.groups = {}
        """By ID: the chat, and the bot's membership of it."""
        self._arrived = asyncio.Event()

    @property
    def env(self):
        return {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": self.url}

    def to(self, chat):
        return [message for message in self.sent if message["chat_id"] == str(chat)]

    def message(self, user, text=None, chat=None, **extra):
        """A negative `chat` is a group."""
        where = {"id": chat or user, "type": "supergroup" if (chat or user) < 0 else "private"}
        words = {} if text is None else {"text": text}
        return {"message_id": next(self.ids), "date": 1, "chat": where, "from": person(user), **words, **extra}

    def push(self, **update):
        self.pending.append({"update_id": next(self.ids), **update})
        self._arrived.set()

    def say(self, user, text=None, chat=None, **extra):
        message = self.message(user, text, chat, **extra)
        self.push(message=message)
        return message

    def press(self, user, data, chat=None):
        under = self.message(user, "Choose", chat) | {"from": BOT}
        press = {"id": str(next(self.ids)), "from": person(user), "chat_instance": "1", "message": under, "data": data}
        self.push(callback_query=press)

    async def deliver(self, url, update, secret=None):
        """Posts to the webhook of the server at `url`, and gives the status."""
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.webhook["secret_token"] if secret is None else secret}
        body = {"data": update} if isinstance(update, bytes) else {"json": update}
        async with self.http.post(f"{url}/telegram/webhook", headers=headers, **body) as response:
            return response.status

    def add_group(self, chat, status="administrator", can_manage_topics=True, **facts):
        group = {"id": chat, "type": "supergroup", "is_forum": True, **facts}
        self.groups[str(chat)] = group, {"user": BOT, "status": status, "can_manage_topics": can_manage_topics}

    def _about(self, method, fields):
        if method == "getWebhookInfo":
            result = {"url": (self.webhook or {}).get("url", ""), "pending_update_count": len(self.pending)}
            return web.json_response({"ok": True, "result": result | self.webhook_state})
        if fields["chat_id"] not in self.groups:
            return refusal(400, "Bad Request: chat not found")
        return web.json_response({"ok": True, "result": self.groups[fields["chat_id"]][method == "getChatMember"]})

    async def answer(self, request, method, fields):
        if request.match_info["token"] != TOKEN:
            return refusal(401, "Unauthorized")
        if method in ("getWebhookInfo", "getChat", "getChatMember"):
            return self._about(method, fields)
        return await self._do(method, fields)

    async def _do(self, method, fields):
        if fields.get("drop_pending_updates") == "true":
            self.pending.clear()
        result = True
        match method:
            case "createForumTopic" | "getFile" | "sendPhoto" | "sendDocument":
                result = self._for_staff(method, fields)
            case "getMe":
                result = BOT
            case "setWebhook" | "deleteWebhook":
                self.webhook = fields if "url" in fields else None
            case "getUpdates" if self.webhook:
                return refusal(409, "Conflict: can't use getUpdates method while webhook is active")
            case "getUpdates":
                result = await self._poll(fields)
            case "sendMessage" if problem := _problem(fields):
                return refusal(400, f"Bad Request: {problem}")
            case "sendMessage":
                result = self.message(BOT["id"], fields["text"], int(fields["chat_id"]))
                self.sent.append(fields | {"message_id": result["message_id"]})
        return web.json_response({"ok": True, "result": result})

    def _for_staff(self, method, fields):
        if method == "createForumTopic":
            return {"message_thread_id": next(self.ids), "name": fields["name"], "icon_color": 1}
        if method == "getFile":
            return {"file_id": fields["file_id"], "file_unique_id": "u", "file_path": fields["file_id"]}
        upload = fields[fields.get("photo", fields.get("document")).removeprefix("attach://")]
        with upload.file:
            self.sent.append(fields | {"text": upload.filename, "content": upload.file.read()})
        return self.message(BOT["id"], None, int(fields["chat_id"]))

    async def _file(self, request):
        content = self.files.get(request.match_info["path"])
        return web.Response(body=content, status=200 if content else 404)

    async def _poll(self, fields):
        self.pending = [update for update in self.pending if update["update_id"] >= int(fields.get("offset", 0))]
        if not self.pending:
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), 0.2)
        self.pending = [update for update in self.pending if update["update_id"] >= int(fields.get("offset", 0))]
        return self.pending[:100]


def _problem(fields):
    text = fields.get("text", "")
    units = len(text.encode("utf-16-le")) // 2
    entities = fields.get("entities", [])
    keys = [key for row in fields.get("reply_markup", {}).get("inline_keyboard", []) for key in row]
    problems = {
        "message text is empty": not text.strip(),
        "message is too long": units > 4096,
        "can't parse entities": len(entities) > 100 or any(e["offset"] + e["length"] > units for e in entities),
        "BUTTON_DATA_INVALID": any(not 1 <= len(key["callback_data"].encode()) <= 64 for key in keys),
        "message thread not found": fields.get("message_thread_id") == "1",
    }
    return next((problem for problem, present in problems.items() if present), None)
