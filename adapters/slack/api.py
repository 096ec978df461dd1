"""Calls Slack's Web API and translates its failures into the exceptions of `adapters.channel`."""

from collections.abc import Awaitable
from http import HTTPStatus
from typing import Any

from aiohttp import ClientConnectorError, ClientError
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from adapters.channel import OutcomeUnknown, RetryLater, Undeliverable

FAILURES = (OutcomeUnknown, RetryLater, Undeliverable)
_BAD_TOKEN = ("invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive")
_BUSY = ("ratelimited", "rate_limited", "service_unavailable", "request_timeout")
_PERHAPS_DONE = ("internal_error", "fatal_error")


class TokenRefused(RetryLater):
    """Slack rejected the token. Replies wait in the outbox until it is corrected."""


async def call_api(call: Awaitable[AsyncSlackResponse]) -> dict[str, Any]:
    try:
        answer = (await call).data
    except SlackApiError as error:
        failure = _translated(error.response)
    except ClientConnectorError as error:
        failure = RetryLater(str(error))
    # The SDK raises AttributeError when the response is plain text.
    except (ClientError, TimeoutError, ValueError, AttributeError) as error:
        failure = OutcomeUnknown(type(error).__name__)
    else:
        if isinstance(answer, dict):
            return answer
        failure = _translated(None)
    raise failure  # Raising outside `except` drops the original error, whose headers contain the token.


def _translated(response: object) -> Exception:
    if not isinstance(response, AsyncSlackResponse):
        return OutcomeUnknown("the answer was not the Web API's")
    code = response.data.get("error") if isinstance(response.data, dict) else None
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS or code in _BUSY:
        seconds = str(response.headers.get("Retry-After", ""))
        return RetryLater(code or "ratelimited", float(seconds) if seconds.isdecimal() else None)
    if code in _BAD_TOKEN:
        return TokenRefused(code)
    if not code or code in _PERHAPS_DONE or response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return OutcomeUnknown(code or f"HTTP {response.status_code}")
    return Undeliverable(code)
