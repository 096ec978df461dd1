"""The console's cookies: the chosen language and the browser's secret.

The secret signs every form, even before sign-in. After sign-in it also identifies the session.
"""

import hmac

from aiohttp import web

from core.text.language import LANGUAGES, Language, from_locale

ROOT = "/console"
_SECRET, _LANGUAGE = "frontdesk_staff", "frontdesk_staff_language"
_YEAR_SECONDS = 365 * 24 * 3600


def secret_of(request: web.Request) -> str:
    return request.cookies.get(_SECRET, "")


def is_secure(request: web.Request) -> bool:
    return request.secure or request.headers.get("X-Forwarded-Proto") == "https"


def keep_secret(request: web.Request, response: web.StreamResponse, secret: str) -> None:
    """Sets the cookie with SameSite=Lax, so that staff who follow a link from Slack or Telegram stay signed in."""
    response.set_cookie(_SECRET, secret, path=ROOT, httponly=True, samesite="Lax", secure=is_secure(request))


def form_token(secret: str) -> str:
    return hmac.new(secret.encode(errors="replace"), b"form", "sha256").hexdigest()


def is_our_form(request: web.Request, token: str) -> bool:
    secret, site = secret_of(request), request.headers.get("Sec-Fetch-Site", "same-origin")
    return bool(secret) and site == "same-origin" and token.isascii() and hmac.compare_digest(token, form_token(secret))


def language_of(request: web.Request) -> Language:
    """Returns the language from the query, or else from the cookie, or else the browser's first preference."""
    picked = (request.query.get("language"), request.cookies.get(_LANGUAGE))
    browsers = request.headers.get("Accept-Language", "").partition(",")[0].partition(";")[0]
    return next((known for one in picked for known in LANGUAGES if known == one), from_locale(browsers) or "en")


def keep_language(request: web.Request, response: web.StreamResponse) -> None:
    if "language" in request.query:
        response.set_cookie(_LANGUAGE, language_of(request), path=ROOT, max_age=_YEAR_SECONDS, samesite="Lax")
