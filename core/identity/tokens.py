"""Link tokens: `CUSTOMER-EXPIRY-SIGNATURE`, within the 64 characters that Telegram's `/start` carries."""

import hmac
import re
from datetime import UTC, datetime
from typing import NamedTuple

from core.errors import Mistake

_TOKEN = re.compile(r"(?P<signed>(?P<customer>[\w-]{1,32})-(?P<expiry>\d{10}))-(?P<signature>[0-9a-f]{20})", re.ASCII)


class Claim(NamedTuple):
    customer: str
    expires_at: datetime


def make_token(claim: Claim, secret: str) -> str:
    signed = f"{claim.customer}-{int(claim.expires_at.timestamp())}"
    token = f"{signed}-{_signature(signed, secret)}"
    if not is_token(token):
        raise Mistake("A link can't carry this customer ID", fix="Use up to 32 letters, digits, `_` and `-`.")
    return token


def is_token(text: str) -> bool:
    """Checks whether the text has the form of a token, without checking its signature."""
    return bool(_TOKEN.fullmatch(text))


def read_token(token: str, secret: str) -> Claim | None:
    """Returns the token's claim, or None if it was not signed with `secret`."""
    parts = _TOKEN.fullmatch(token)
    if not parts or not hmac.compare_digest(parts["signature"], _signature(parts["signed"], secret)):
        return None
    return Claim(parts["customer"], datetime.fromtimestamp(int(parts["expiry"]), UTC))


def _signature(signed: str, secret: str) -> str:
    return hmac.digest(secret.encode(), signed.encode(), "sha256").hex()[:20]
