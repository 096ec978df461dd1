"""The two ways a tool is carried out: an HTTP request, or a Python function."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, JsonValue

from core.files.shapes import Several
from core.frozen import Frozen
from core.templates import Expression, checked_template, names_in_template

_VARIABLE = re.compile(r"\benv\.(\w+)")
_FIXED_HOST = re.compile(r"(https?://|(?=\{\{))([^/?{}]|\{\{\s*env\.\w+\s*\}\})+([/?]|$)")


def templates_in(tree: JsonValue) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    elif isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from templates_in(branch)


def _checked_tree(tree: JsonValue) -> JsonValue:
    for template in templates_in(tree):
        checked_template(template)
    return tree


def _checked_url(url: str) -> str:
    if not _FIXED_HOST.match(checked_template(url)):
        raise ValueError("start it with `https://host/` or `{{ env.NAME }}/`; no argument may choose the host")
    if single := re.search(r"(?<!\{)\{(\w+)\}", url):
        raise ValueError(f"write `{{{{ {single[1]} }}}}`, with double braces")
    return url


Template = Annotated[str, AfterValidator(checked_template)]
Method = Annotated[Literal["GET", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(lambda text: str(text).upper())]


class HttpCall(Frozen):
    """Its templates see the arguments, and the environment as `env`."""

    method: Method = "GET"
    url: Annotated[str, AfterValidator(_checked_url)]
    headers: dict[str, Template] = {}
    query: dict[str, Template] | None = None
    body: Annotated[JsonValue, AfterValidator(_checked_tree)] = None
    """With neither this nor `query`, the arguments not used elsewhere go in whichever suits the method."""
    take: Expression = "body"
    """The result, from the response's `body` and `status`."""
    fields: dict[str, Expression] = {}
    """Fields to add to the result, or to each of its rows, from that `item`."""
    declines: Several[int] = (400, 402, 404, 409, 410, 412, 422)
    """The statuses that are a clear no."""
    code: Expression = "body.code"
    """Where a no gives its reason."""

    def templates(self) -> dict[str, list[str]]:
        parts: dict[str, JsonValue] = self.model_dump(include={"url", "headers", "query", "body"})
        return {part: list(templates_in(tree)) for part, tree in parts.items()}

    def names(self) -> set[str]:
        """The arguments and other values that its request reads."""
        return {name for texts in self.templates().values() for text in texts for name in names_in_template(text)}

    def variables(self) -> set[str]:
        """The environment variables that it reads."""
        return {name for texts in self.templates().values() for text in texts for name in _VARIABLE.findall(text)}


class PythonCall(Frozen):
    source: str
    """The whole file as it was read, so that an edit can't change a desk version that is still live."""
    defaulted: tuple[str, ...]
    """The parameters that have defaults."""
    takes_key: bool
    """Whether the function has a parameter for the idempotency key."""


class BuiltInCall(Frozen):
    """The engine does it itself, in the turn's own commit."""
