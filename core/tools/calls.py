"""The ways in which a tool can be implemented: an HTTP request, a Python function or a built-in action."""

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
    """An HTTP request. Its templates can read the arguments, and the environment as `env`."""

    method: Method = "GET"
    url: Annotated[str, AfterValidator(_checked_url)]
    headers: dict[str, Template] = {}
    query: dict[str, Template] | None = None
    body: Annotated[JsonValue, AfterValidator(_checked_tree)] = None
    """If neither this nor `query` is set, the unused arguments go in the body or the query, as suits the method."""
    take: Expression = "body"
    """The expression that takes the result from the response's `body` and `status`."""
    fields: dict[str, Expression] = {}
    """Fields to add to the result or to each of its rows. Their expressions see it as `item`."""
    declines: Several[int] = (400, 402, 404, 409, 410, 412, 422)
    """The HTTP statuses that mean a definite refusal."""
    code: Expression = "body.code"
    """The expression that takes the reason from a refusal."""

    def templates(self) -> dict[str, list[str]]:
        parts: dict[str, JsonValue] = self.model_dump(include={"url", "headers", "query", "body"})
        return {part: list(templates_in(tree)) for part, tree in parts.items()}

    def names(self) -> set[str]:
        """Returns the names of the arguments and other variables that the request's templates read."""
        return {name for texts in self.templates().values() for text in texts for name in names_in_template(text)}

    def variables(self) -> set[str]:
        """Returns the names of the environment variables that the request reads."""
        return {name for texts in self.templates().values() for text in texts for name in _VARIABLE.findall(text)}


class PythonCall(Frozen):
    source: str
    """The whole file as it was read, so that an edit can't change a desk version that is still live."""
    defaulted: tuple[str, ...]
    """The parameters that have defaults."""
    takes_key: bool
    """Whether the function has a parameter for the idempotency key."""


class BuiltInCall(Frozen):
    """A tool that the engine implements itself, as part of the turn's commit."""
