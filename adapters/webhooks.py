"""Delivers events to the desk's webhooks, signed as the Standard Webhooks specification says.

It is a channel that only sends, so the outbox gives it its order, its retries and its alerts.
"""

import binascii
import hmac
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence

import httpx
from aiohttp import web
from socksio import SOCKSError

from adapters.channel import Attempt, Part, RateLimit, RetryLater, Undeliverable
from core.base.clock import Clock
from core.base.errors import ConfigError
from core.base.events import WEBHOOKS
from core.base.messages import Address, Outbound
from core.desk.integrations import Webhook

_SECONDS = 15
_SHORTEST_KEY_BYTES = 24


class WebhookChannel:
    name = WEBHOOKS

    def __init__(self, webhooks: Mapping[str, Webhook], variables: Mapping[str, str], clock: Clock) -> None:
        self._webhooks, self._clock = webhooks, clock
        self._keys = {name: _signing_key(hook.secret_variable, variables) for name, hook in webhooks.items()}
        self._client = httpx.AsyncClient(timeout=_SECONDS)

    def routes(self) -> Sequence[web.RouteDef]:
        return ()

    async def connect(self) -> None:
        """There is nothing to connect to."""

    async def listen(self) -> None:
        """Returns at once, because nothing arrives on this channel."""

    async def close(self) -> None:
        await self._client.aclose()

    def render(self, message: Outbound) -> Sequence[Part]:
        return [{"body": message.text}]

    def rate_limits(self, address: Address) -> Sequence[RateLimit]:
        return ()

    async def send(self, address: Address, part: Part, attempt: Attempt) -> str:
        if not (webhook := self._webhooks.get(address.chat)):
            raise Undeliverable(f"the webhook `{address.chat}` is no longer in desk.yaml")
        body, event_id, sent_at = part["body"].encode(), f"msg_{attempt.id}", int(self._clock().timestamp())
        signature = hmac.digest(self._keys[address.chat], f"{event_id}.{sent_at}.".encode() + body, "sha256")
        headers = {
            "content-type": "application/json",
            "webhook-id": event_id,
            "webhook-timestamp": str(sent_at),
            "webhook-signature": f"v1,{b64encode(signature).decode()}",
        }
        try:
            async with self._client.stream("POST", str(webhook.url), content=body, headers=headers) as response:
                status = response.status_code
        except (httpx.HTTPError, SOCKSError) as error:
            # The error's own text may quote the address, which may hold a token.
            raise RetryLater(f"the webhook `{address.chat}` can't be reached ({type(error).__name__})") from None
        if not httpx.codes.is_success(status):
            refusal = Undeliverable if status == httpx.codes.GONE else RetryLater
            raise refusal(f"the webhook `{address.chat}` answered {status}")
        return event_id

    async def show_typing(self, address: Address, status: str) -> None:
        """There is nobody to show it to."""


def _signing_key(variable: str, variables: Mapping[str, str]) -> bytes:
    try:
        key = b64decode(variables.get(variable, "").removeprefix("whsec_"), validate=True)
    except (binascii.Error, ValueError):
        key = b""
    if len(key) < _SHORTEST_KEY_BYTES:
        fix = "Set it in .env to `whsec_` and the output of `openssl rand -base64 32`."
        raise ConfigError(f"{variable} holds no secret for signing webhooks", fix=fix)
    return key
