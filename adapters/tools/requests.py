"""An HTTP tool's request. Arguments are encoded for the place they go, so none can change its meaning."""

import json
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import JsonValue

from core.templates import Unrendered, evaluate, names_in_template, render
from core.tools.calls import HttpCall
from core.tools.failures import BadArguments, ToolFailed
from core.tools.tool import KEY, Arguments
from core.version import __version__

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\}\}).)*)\}\}\s*", re.DOTALL)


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
    except Unrendered as error:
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
