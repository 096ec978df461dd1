"""The page and its assets."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from aiohttp import web
from jinja2 import StrictUndefined, Template
from jinja2.sandbox import ImmutableSandboxedEnvironment

from adapters.webchat.posts import FILE_BYTES
from adapters.webchat.rendering import as_html
from core.desk.desk import DeskFiles
from core.text.language import Language, from_locale

_ASSETS = Path(__file__).parent / "assets"
_ASSET_TYPES = {"chat.css": "text/css", "chat.js": "text/javascript", "icon.svg": "image/svg+xml"}

_NONE = "'none'"
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "strict-origin",  # The page's URL may contain a start token.
    "Cache-Control": "no-store",
}


@cache
def _source(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


@cache
def _template() -> Template:
    return ImmutableSandboxedEnvironment(autoescape=True, undefined=StrictUndefined).from_string(_source("page.html"))


def language_of(request: web.Request, desk: DeskFiles) -> Language:
    """Returns the browser's most preferred language that the desk speaks, or else the desk's first language."""
    locales = [entry.partition(";")[0].strip(" *") for entry in request.headers.get("Accept-Language", "").split(",")]
    # Other locales go last, because they only fall back to English.
    locales.sort(key=lambda locale: not locale.lower().startswith(("zh", "en")))
    spoken = desk.settings.languages
    return next((language for language in map(from_locale, locales) if language in spoken), spoken[0])


def page(desk: DeskFiles, language: Language, framed_by: Sequence[str] = ()) -> web.Response:
    html = _template().render(
        language=language,
        label=lambda key, **values: desk.wording.label(key, language, **values),
        welcome=as_html(desk.wording.say("welcome", language)),
        file_limit=FILE_BYTES,
        limit=desk.settings.limits.message_characters,
    )
    policy = HEADERS["Content-Security-Policy"].replace("ancestors 'none'", f"ancestors {' '.join(framed_by) or _NONE}")
    return web.Response(text=html, content_type="text/html", headers=HEADERS | {"Content-Security-Policy": policy})


async def widget_script(_: web.Request) -> web.Response:
    headers = HEADERS | {"Cache-Control": "max-age=600"}
    return web.Response(text=_source("widget.js"), content_type="text/javascript", headers=headers)


def widget_labels(desk: DeskFiles, language: Language, origin: str) -> web.Response:
    """Only a listed site can read this answer, and the widget shows nothing without it."""
    if origin not in desk.settings.web_origins:
        raise web.HTTPForbidden(text="Add this site to `web_origins` in desk.yaml.")
    labels = {name: desk.wording.label(f"web_{name}", language) for name in ("open", "close")}
    return web.json_response(labels, headers=HEADERS | {"Access-Control-Allow-Origin": origin})


async def asset(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if name not in _ASSET_TYPES:
        raise web.HTTPNotFound
    return web.Response(text=_source(name), content_type=_ASSET_TYPES[name], headers=HEADERS)
