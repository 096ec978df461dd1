"""Carries the result of a post to the page that it redirects to, which shows it once.

It travels in a signed cookie, so any process of a cluster can serve that page.
"""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal

from aiohttp import web

from core.base.schema import Frozen
from core.text.sentences import clipped
from ops.console import cookies

_COOKIE = "frontdesk_staff_notices"
_SECONDS = 60
_LONGEST_TEXT = 400
_MOST_BYTES = 2600  # Browsers drop a cookie of over 4,096 bytes, and base64 adds a third.


class Notice(Frozen):
    text: str
    tone: Literal["", "doubt", "bad"] = ""
    undo: str = ""
    """The path under /console to which a post undoes the act."""


class Notices(Frozen):
    shown: tuple[Notice, ...] = ()
    left_out: int = 0
    """The number of further notices that did not fit in the cookie."""


def send_notices(request: web.Request, response: web.StreamResponse, notices: Sequence[Notice]) -> None:
    texts = (clipped(notice.text.encode(errors="replace").decode(), _LONGEST_TEXT) for notice in notices)
    short = [notice.model_copy(update={"text": text}) for notice, text in zip(notices, texts, strict=True)]
    sizes = accumulate(len(notice.model_dump_json(exclude_defaults=True).encode()) for notice in short)
    fitting = sum(size <= _MOST_BYTES for size in sizes)
    content = Notices(shown=tuple(short[:fitting]), left_out=len(short) - fitting)
    payload = urlsafe_b64encode(content.model_dump_json(exclude_defaults=True).encode()).decode().rstrip("=")
    value = f"{payload}.{_signature(request, payload)}"
    response.set_cookie(_COOKIE, value, path=cookies.ROOT, max_age=_SECONDS, httponly=True, samesite="Lax")


def notices_in(request: web.Request) -> Notices:
    """Returns the notices that wait for this page. A live page's poll gets none, so that it cannot use them up."""
    payload, _, signature = request.cookies.get(_COOKIE, "").partition(".")
    is_ours = signature.isascii() and hmac.compare_digest(signature, _signature(request, payload))
    if not is_ours or request.headers.get("Sec-Fetch-Dest", "document") != "document":
        return Notices()
    return Notices.model_validate_json(urlsafe_b64decode(f"{payload}=="))


def clear_notices(response: web.StreamResponse) -> None:
    response.del_cookie(_COOKIE, path=cookies.ROOT)


def _signature(request: web.Request, payload: str) -> str:
    secret = cookies.secret_of(request).encode(errors="replace")
    return hmac.new(secret, f"notices {payload}".encode(errors="replace"), "sha256").hexdigest()
