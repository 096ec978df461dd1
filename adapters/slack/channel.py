"""Receives from Slack by Socket Mode or HTTP, and sends through its Web API."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import parse_qs

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.request.async_request import AsyncBoltRequest
from slack_sdk.signature import SignatureVerifier

from adapters.channel import Attempt, Inbox, OutcomeUnknown, Part, RateLimit, RetryLater, Undeliverable
from adapters.request_bodies import json_object, read_body
from adapters.slack import files, rendering
from adapters.slack.api import FAILURES, TokenRefused, call_api
from adapters.slack.client import open_session, web_client
from adapters.slack.inbound import CHANNEL
from adapters.slack.listeners import build_bolt_app
from adapters.slack.outbound import post_once
from adapters.slack.settings import SlackSettings
from core.base.clock import Clock
from core.base.errors import ConfigError
from core.base.messages import Address, Attachment, Outbound
from core.base.templates import escape_markdown

log = logging.getLogger(__name__)

CALL_SECONDS = 15


class SlackChannel:
    name = CHANNEL

    def __init__(self, settings: SlackSettings, inbox: Inbox, clock: Clock) -> None:
        self._settings = settings
        self._client = web_client(settings)
        self._me: AuthorizeResult | None = None
        self._app = build_bolt_app(self._client, self._identity, inbox, clock)

    def routes(self) -> Sequence[web.RouteDef]:
        return [] if self._settings.app_token else [web.post("/slack/events", self._events)]

    async def connect(self) -> None:
        self._client.session = self._client.session or open_session(self._client, CALL_SECONDS)
        variable, fix = "SLACK_BOT_TOKEN", "Copy the Bot User OAuth Token from the app's OAuth & Permissions page."
        try:
            await self._identity()
            if app_token := self._settings.app_token.get_secret_value():
                variable, fix = "SLACK_APP_TOKEN", "Make an app-level token with the scope connections:write."
                await call_api(self._client.apps_connections_open(app_token=app_token))
        except (TokenRefused, Undeliverable) as refusal:
            await self.close()
            raise ConfigError(f"Slack refused {variable} ({refusal})", fix=fix) from None
        except (RetryLater, OutcomeUnknown) as outage:
            log.warning("Slack can't be reached yet: %s", outage)

    async def listen(self) -> None:
        if app_token := self._settings.app_token.get_secret_value():
            socket = AsyncSocketModeHandler(self._app, app_token).client
            # The SDK offers no way to pass a session in, and its own can't use a SOCKS proxy.
            await socket.aiohttp_client_session.close()
            socket.aiohttp_client_session, socket.proxy = open_session(self._client, CALL_SECONDS), None
            try:
                await socket.connect()  # type: ignore[no-untyped-call]
                await asyncio.Future()  # This waits until cancelled. The SDK reconnects by itself.
            finally:
                await socket.close()  # type: ignore[no-untyped-call]

    async def close(self) -> None:
        if session := self._client.session:
            self._client.session = None
            await session.close()

    def render(self, message: Outbound) -> Sequence[Part]:
        return rendering.render(message)

    def rate_limits(self, address: Address) -> Sequence[RateLimit]:
        return [RateLimit(f"chat/{address.chat}", 3, 3)]

    async def send(self, address: Address, part: Part, attempt: Attempt) -> str:
        return await post_once(self._client, address, part, attempt)

    async def open_thread(self, address: Address, title: str, attempt: Attempt) -> str:
        return await self.send(address, self.render(Outbound(address=address, text=escape_markdown(title)))[0], attempt)

    async def download(self, file: Attachment) -> bytes:
        return await files.download(self._client, file)

    async def upload(self, address: Address, file: Attachment, content: bytes) -> str:
        return await files.upload(self._client, address, file, content)

    async def show_typing(self, address: Address, status: str) -> None:
        if address.thread:  # Slack shows a bot's status only in threads.
            with suppress(*FAILURES):
                await call_api(
                    self._client.assistant_threads_setStatus(
                        channel_id=address.chat, thread_ts=address.thread, status=status
                    )
                )

    async def _identity(self) -> AuthorizeResult:
        if self._me is None:
            me = await call_api(self._client.auth_test())
            self._me = AuthorizeResult(
                enterprise_id=None, team_id=me.get("team_id"), bot_user_id=me["user_id"], bot_id=me.get("bot_id")
            )
        return self._me

    async def _events(self, request: web.Request) -> web.Response:
        body = (await read_body(request)).decode(errors="replace")
        timestamp, signature = (request.headers.get(f"X-Slack-{name}") for name in ("Request-Timestamp", "Signature"))
        if not SignatureVerifier(self._settings.signing_secret.get_secret_value()).is_valid(body, timestamp, signature):
            raise web.HTTPUnauthorized
        is_form = request.content_type == "application/x-www-form-urlencoded" and not body.startswith("{")
        payload = parse_qs(body).get("payload", ["{}"])[0] if is_form else body
        if json_object(payload).get("type") == "app_rate_limited":  # Bolt has no listener for this type.
            log.warning("Slack is holding back this app's events: it has had more than its hourly limit")
            return web.Response()
        dispatched = AsyncBoltRequest(body=payload, headers={"content-type": "application/json"})
        return await to_aiohttp_response(await self._app.async_dispatch(dispatched))
