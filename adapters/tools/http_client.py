"""Calls an HTTP tool: builds its request, sends it and interprets the response.

Each argument is encoded for the place where it goes, so that none can change the meaning of the request.
"""

import asyncio
import json
import re
from collections.abc import Mapping
from contextlib import aclosing, suppress
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import JsonValue
from socksio import SOCKSError

from adapters.tools.responses import MAX_RESPONSE_BYTES, parsed_body, result_of
from core.base.templates import RenderError, evaluate, names_in_template, render
from core.base.version import __version__
from core.desk.tools.errors import BadArguments, Declined, OutcomeUnclear, ToolFailed, Unavailable
from core.desk.tools.tool import KEY, Arguments, HttpCall

_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError, SOCKSError)

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\}\}).)*)\}\}\s*", re.DOTALL)

_CODE = re.compile(r"[\w .:-]{1,80}")

_WEB_PAGE = re.compile(r"<(?:!doctype html|html|head|body|title|h1)\b", re.IGNORECASE)


class HttpToolClient:
    """Calls HTTP tools. It follows no redirects, which could leak a secret, and keeps no cookies between users."""

    def __init__(self) -> None:
        self._client = httpx.AsyncClient(cookies=CookieJar(DefaultCookiePolicy(allowed_domains=())))

    async def call(
        self, http: HttpCall, arguments: Arguments, key: str | None, variables: Mapping[str, str], seconds: float
    ) -> JsonValue:
        request = build_request(http, arguments, key, variables)
        # These timeouts expire before the overall limit, so a request that was never sent is reported as such.
        request.extensions["timeout"] = httpx.Timeout(None, pool=seconds * 0.3, connect=seconds * 0.6).as_dict()
        try:
            async with asyncio.timeout(seconds):
                return interpret(http, *await self._exchange(request))
        except TimeoutError:
            raise OutcomeUnclear(f"no answer came within {seconds:g} s") from None
        except httpx.UnsupportedProtocol:
            raise ToolFailed("its URL doesn't start with http:// or https://") from None
        except _NEVER_SENT as error:  # Only the error's type is reported, because its text may quote a secret.
            raise Unavailable(f"the back end can't be reached ({type(error).__name__})") from None
        except httpx.HTTPError as error:
            raise OutcomeUnclear(f"the connection failed ({type(error).__name__})") from None

    async def aclose(self) -> None:
        await self._client.aclose()

    async def _exchange(self, request: httpx.Request) -> tuple[int, bytes]:
        content = bytearray()
        async with aclosing(await self._client.send(request, stream=True)) as response:
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_RESPONSE_BYTES:
                    raise OutcomeUnclear(f"its response is over {MAX_RESPONSE_BYTES:,} bytes")
        return response.status_code, bytes(content)


def build_request(http: HttpCall, arguments: Arguments, key: str | None, variables: Mapping[str, str]) -> httpx.Request:
    for name in sorted(http.variables() - variables.keys()):
        raise ToolFailed(f"{name} is not set")
    given: dict[str, Any] = {**arguments, KEY: key}
    env = {"env": {name: variables[name] for name in http.variables()}}
    try:
        segments = {name: _segment(name, given[name]) for name in names_in_template(http.url) - {"env"}}
        url = httpx.URL(render(http.url, segments | env))
        query, body = _query_and_body(http, arguments, given | env)
        headers = httpx.Headers({"User-Agent": f"Frontdesk/{__version__}", "Accept": "application/json"})
        headers.update({"Idempotency-Key": key} if key else {})
        headers.update({name: _header(name, render(text, given | env)) for name, text in http.headers.items()})
        return httpx.Request(http.method, url.copy_merge_params(query) if query else url, headers=headers, json=body)
    except RenderError as error:
        raise ToolFailed(f"its request can't be filled in: {error}") from None
    except (httpx.InvalidURL, ValueError) as error:  # The error's text may quote a secret.
        raise ToolFailed(f"its request is not valid ({type(error).__name__})") from None


def _query_and_body(http: HttpCall, arguments: Arguments, values: Mapping[str, object]) -> tuple[Any, JsonValue]:
    if http.query is not None or http.body is not None:
        return _filled(dict(http.query or {}), values), _filled(http.body, values)
    used = http.names()
    rest: Arguments = {name: value for name, value in arguments.items() if name not in used and value is not None}
    return (rest, None) if http.method in ("GET", "DELETE") else ({}, rest)


def _filled(tree: JsonValue, values: Mapping[str, object]) -> JsonValue:
    """Renders the templates in a tree. A single expression keeps its value's type, and null fields are omitted."""
    if isinstance(tree, dict):
        return {name: value for name, branch in tree.items() if (value := _filled(branch, values)) is not None}
    if isinstance(tree, list):
        return [_filled(branch, values) for branch in tree]
    if not isinstance(tree, str):
        return tree
    whole = _ONE_EXPRESSION.fullmatch(tree)
    filled: JsonValue = evaluate(whole[1], values) if whole else render(tree, values)
    return filled


def _segment(name: str, value: JsonValue) -> str:
    text = value if isinstance(value, str) else json.dumps(value)
    if not text.strip("."):  # An empty segment or `..` would name another resource even when encoded.
        raise BadArguments(f"`{name}` can't be empty or only dots")
    return quote(text, safe="")


def _header(name: str, value: str) -> str:
    if not (value.isascii() and value.isprintable()):
        raise ToolFailed(f"the header {name} would hold characters that no header can")
    return value


def interpret(http: HttpCall, status: int, content: bytes) -> JsonValue:
    body, answered = parsed_body(content), f"the back end answered {status}"
    values = {"status": status, "body": body}
    if status in http.declines:
        with suppress(RenderError):
            code = evaluate(http.code, values)
            if isinstance(code, str | int) and _CODE.fullmatch(str(code)):
                raise Declined(str(code))
        # A web server or a proxy sends such a page for an address that it doesn't know. It says nothing of the record.
        if isinstance(body, str) and _WEB_PAGE.search(body):
            raise ToolFailed(f"{answered} with a web page, so check the tool's URL")
        raise Declined(str(status))
    if status in (408, 425, 429):
        raise Unavailable(answered)
    # A gateway error or a redirect to a receipt may come after the change was made.
    if status >= 500 or status in (302, 303):
        raise OutcomeUnclear(answered)
    if status >= 300:
        raise ToolFailed(answered)
    return result_of(http, values)
