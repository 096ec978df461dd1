"""The one template and expression language: sandboxed Jinja."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from jinja2 import StrictUndefined, Template, TemplateError, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

_MARKUP = re.compile(r"[\\`*\[\]<>~|&]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^\s*[#+-]", re.MULTILINE)


class Markdown(str):
    """Text that is Markdown already, and so is not escaped when a reply's template inserts it."""


class Unrendered(Exception):
    """A template could not be filled in."""


def escape_markdown(text: str) -> str:
    return _MARKUP.sub(lambda match: f"{match[0][:-1]}\\{match[0][-1]}", text)


def _inserted(value: object) -> str:
    return value if isinstance(value, Markdown) else escape_markdown(str(value))


@cache
def _environment(markdown: bool) -> ImmutableSandboxedEnvironment:
    return ImmutableSandboxedEnvironment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_inserted if markdown else None
    )


@lru_cache(maxsize=4096)
def _template(source: str, markdown: bool) -> Template:
    return _environment(markdown).from_string(source)


def checked_template(source: str) -> str:
    """A pydantic validator: `source`, if it parses."""
    try:
        _environment(False).parse(source)
    except TemplateSyntaxError as error:
        raise ValueError(f"the template is broken: {error.message}") from error
    return source


def render(source: str, values: Mapping[str, object], *, markdown: bool = False) -> str:
    """Fills in a template. With `markdown`, inserted values stay text whatever symbols they hold."""
    try:
        return _template(source, markdown).render(values).strip()
    except (TemplateError, ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise Unrendered(str(error)) from error
