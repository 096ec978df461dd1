"""Renders templates and evaluates expressions with sandboxed Jinja."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Annotated, Any

from jinja2 import StrictUndefined, Template, TemplateError, TemplateSyntaxError, Undefined, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import AfterValidator

_MARKUP = re.compile(
    r"""
      [\\`*\[\]<>~|&] | (?<![A-Za-z0-9])_ | _(?![A-Za-z0-9])
    | ^\#(?=\#*(?!\S))         # a heading
    | ^[+=-]                   # a bullet, a rule, or the line under a heading
    | ^[0-9]{1,9}[.)](?!\S)    # the number of a list item
    | ^:(?=-)                  # the line under a table's headings
    """,
    re.MULTILINE | re.VERBOSE,
)
_DROPPED_SPACE = re.compile(r"(?:(?<=\n)|\A(?=[^\S\n]{2}|\t))[ \t\xa0\u3000](?=[^\S\n]*+\S)|(?<=\n\n)\n")
"""The indentation and the extra empty lines that Markdown would drop, or read as code.

One space before the first line is left alone, since it usually joins the text to a sentence before it.
"""


class Markdown(str):
    """Text that is Markdown already, and so is not escaped when a reply's template inserts it."""


class RenderError(Exception):
    """A template could not be rendered, or an expression could not be evaluated."""


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Prefers a mapping's keys to its methods, so that `order.items` is the field of that name."""
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def escape_markdown(text: str) -> str:
    """Returns Markdown that shows the text as it was typed, apart from spaces at the ends of lines."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    escaped = _MARKUP.sub(lambda match: f"{match[0][:-1]}\\{match[0][-1]}", lines)
    return _DROPPED_SPACE.sub(lambda match: f"&#{ord(match[0])};", escaped)


def _inserted(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if isinstance(value, Markdown) else escape_markdown(str(value))


@cache
def _environment(markdown: bool) -> _Sandbox:
    environment = _Sandbox(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_inserted if markdown else None
    )
    environment.tests["contains"] = operator.contains  # This allows `selectattr('tags', 'contains', tag)`.
    environment.filters["unnest"] = _unnest
    return environment


def _unnest(rows: Iterable[Mapping[str, Any]], field: str) -> list[dict[str, Any]]:
    """Returns the rows of each row's list `field`, with the outer row's fields added, as SQL's UNNEST does."""
    return [{**row, **inner} for row in rows for inner in row[field]]


@lru_cache(maxsize=4096)
def _template(source: str, markdown: bool) -> Template:
    return _environment(markdown).from_string(source)


@lru_cache(maxsize=4096)
def _expression(source: str) -> Callable[..., Any]:
    return _environment(False).compile_expression(source, undefined_to_none=False)


@lru_cache(maxsize=4096)
def names_in_template(source: str) -> frozenset[str]:
    """Returns the names of the variables that a template reads."""
    return frozenset(meta.find_undeclared_variables(_environment(False).parse(source)))


def names_in_expression(source: str) -> frozenset[str]:
    return names_in_template(f"{{{{ ({source}) }}}}")


@lru_cache(maxsize=4096)
def checked_template(source: str) -> str:
    """Returns `source` if it parses, and raises `ValueError` otherwise. It is used as a pydantic validator."""
    try:
        if "{" in source:
            _environment(False).parse(source)
    except TemplateSyntaxError as error:
        raise ValueError(f"the template is broken: {error.message}") from error
    return source


def _checked_expression(source: str) -> str:
    if source.lstrip().startswith("{{"):
        raise ValueError("this is an expression, so write it without the {{ }}")
    try:
        names_in_expression(source)
    except TemplateSyntaxError as error:
        raise ValueError(f"the expression `{source}` is broken: {error.message}") from error
    return source


Expression = Annotated[str, AfterValidator(_checked_expression)]
"""What goes between `{{` and `}}`, as in `order.days <= 7`. Text needs quotes of its own."""


@contextmanager
def _as_render_error() -> Iterator[None]:
    try:
        yield
    except (TemplateError, ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise RenderError(str(error)) from error


def render(source: str, values: Mapping[str, object], *, markdown: bool = False) -> str:
    """Fills in a template. With `markdown`, inserted values stay text whatever symbols they hold."""
    if "{" not in source:
        return source.strip()
    with _as_render_error():
        return _template(source, markdown).render(values).strip()


def evaluate(source: str, values: Mapping[str, object]) -> Any:
    with _as_render_error():
        return _defined(_expression(source)(values))


def _defined(result: Any) -> Any:
    """Returns the result with its iterators as lists, and raises an error if anything in it is undefined."""
    if isinstance(result, Undefined):
        str(result)  # This raises an error that names what is missing.
    if isinstance(result, dict):
        return {key: _defined(value) for key, value in result.items()}
    if isinstance(result, list | Iterator):
        return [_defined(each) for each in result]
    for each in result if isinstance(result, tuple) else ():
        _defined(each)
    return result
