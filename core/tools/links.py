"""Signed links from the business's own site, which make a chat user a known customer.

A token is `CUSTOMER-EXPIRY-SIGNATURE`, within the 64 characters that Telegram's `/start` carries.
"""

import hmac
import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from core.base.errors import ConfigError
from core.base.ids import fingerprint
from core.state.ports import Link
from core.state.turn import Turn

_TOKEN = re.compile(r"(?P<signed>(?P<customer>[\w-]{1,32})-(?P<expiry>\d{10}))-(?P<signature>[0-9a-f]{20})", re.ASCII)


class TokenClaim(NamedTuple):
    customer: str
    expires_at: datetime


def make_token(claim: TokenClaim, secret: str) -> str:
    signed = f"{claim.customer}-{int(claim.expires_at.timestamp())}"
    token = f"{signed}-{_signature(signed, secret)}"
    if not is_token(token):
        raise ConfigError("A link can't carry this customer ID", fix="Use up to 32 letters, digits, `_` and `-`.")
    return token


def is_token(text: str) -> bool:
    """Checks whether the text has the form of a token, without checking its signature."""
    return bool(_TOKEN.fullmatch(text))


def read_token(token: str, secret: str) -> TokenClaim | None:
    """Returns the token's claim, or None if it was not signed with `secret`."""
    parts = _TOKEN.fullmatch(token)
    if not parts or not hmac.compare_digest(parts["signature"], _signature(parts["signed"], secret)):
        return None
    return TokenClaim(parts["customer"], datetime.fromtimestamp(int(parts["expiry"]), UTC))


def _signature(signed: str, secret: str) -> str:
    return hmac.digest(secret.encode(), signed.encode(), "sha256").hex()[:20]


async def link_user(turn: Turn, token: str) -> bool:
    """Links the user, unless the token is forged, has expired, or was used by someone else."""
    with turn.recorder.step("link") as step:
        refusal = await _try_to_link(turn, token.strip())
        step.note(linked=not refusal, why=refusal)
        return not refusal


async def linked_customer(turn: Turn) -> str | None:
    return await turn.services.tool_services.identities.customer(turn.message.user, turn.services.clock())


async def _try_to_link(turn: Turn, token: str) -> str | None:
    tool_services, now, settings = turn.services.tool_services, turn.services.clock(), turn.desk.settings.identity
    if not (secret := tool_services.link_secret()):
        return f"{settings.link_secret} is not set"
    if not (claim := read_token(token, secret)):
        return "it is not a token signed with this desk's secret"
    if now >= claim.expires_at:
        return "the token has expired"
    asked = Link(
        token=fingerprint(token),
        token_expires_at=claim.expires_at,
        user=turn.message.user,
        customer=claim.customer,
        until=now + timedelta(days=settings.link_days),
    )
    return None if await tool_services.identities.link(asked) else "another user has used the token"
