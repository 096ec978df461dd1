"""Identifies visitors by a secret, and rejects requests that come from other sites."""

import hashlib
import re
import secrets

from aiohttp import web

COOKIE = "frontdesk_visitor"
_TOKEN = re.compile(r"[0-9a-f]{64}")
_KEPT_SECONDS = 30 * 24 * 3600


def _token(request: web.Request) -> str | None:
    """The embedded page sends its secret in a header, since a frame on another site may get no cookies."""
    token = request.headers.get("X-Visitor") or request.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def set_visitor_cookie(request: web.Request, response: web.Response) -> None:
    """Sets or renews the visitor's secret cookie. It is SameSite=Lax so that a link from the shop keeps the chat."""
    secure = request.secure or request.headers.get("X-Forwarded-Proto") == "https"
    token = _token(request) or secrets.token_hex(32)
    response.set_cookie(COOKIE, token, max_age=_KEPT_SECONDS, httponly=True, samesite="Lax", secure=secure)


def visitor(request: web.Request) -> str:
    """Returns the visitor's ID. It is a hash of the secret, so an ID in a trace or log gives no access to the chat."""
    if not _is_from_our_page(request):
        raise web.HTTPForbidden(text="Only the chat page itself may call this.")
    if (token := _token(request)) is None:
        raise web.HTTPUnauthorized(text="Open the chat page first, with cookies allowed.")
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def _is_from_our_page(request: web.Request) -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    origin = request.headers.get("Origin")
    return origin is None or origin.partition("://")[2] == request.host
