"""A tool: its arguments, its risk and limits, and how it is called: by HTTP, by MCP, in Python or built in."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self, cast

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, NonNegativeFloat, PositiveFloat, model_validator

from core.base.schema import Frozen, Several
from core.base.templates import Expression, checked_template, names_in_template
from core.desk.tools.errors import BadArguments
from core.desk.tools.shapes import Misshapen, Shape, conform
from core.desk.wording import Phrase
from core.files.explain import suggest
from core.text.cues import checked_pattern

_VARIABLE = re.compile(r"\benv\.(\w+)")
_FIXED_HOST = re.compile(r"(https?://|(?=\{\{))([^/?{}]|\{\{\s*env\.\w+\s*\}\})+([/?]|$)")

CUSTOMER = "customer_id"
KEY = "idempotency_key"
"""The two arguments that only code supplies."""

HTTP_SECONDS = 3
PROCESS_SECONDS = 15
"""The limit of a Python or an MCP tool, which may have to start a process first."""
MAX_RESULT_BYTES = 64_000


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


class McpServer(Frozen):
    """One entry of `mcp_servers` in `desk.yaml`. Its templates can read the environment as `env`."""

    url: Template | None = None
    headers: dict[str, Template] = {}
    command: Several[Template] = ()
    """The program and its arguments, for a server that speaks over stdio. It runs in the desk's folder."""
    env: dict[str, Template] = {}
    """The program's variables. It gets none of the desk's other secrets."""

    @model_validator(mode="after")
    def _has_one_transport(self) -> Self:
        if bool(self.url) == bool(self.command) or (self.env if self.url else self.headers):
            raise ValueError("give a `url` with any `headers`, or else a `command` with any `env`")
        if any(names_in_template(text) - {"env"} for text in templates_in(self.model_dump(mode="json"))):
            raise ValueError("a server's settings can read only `env`")
        return self


class McpUse(Frozen):
    """The `mcp` section of a tool's declaration."""

    server: str
    tool: str
    """The tool's name on the server."""
    take: Expression = "body"
    fields: dict[str, Expression] = {}
    declines: dict[str, Annotated[str, AfterValidator(checked_pattern)]] = {}
    """The code of each definite refusal, with a pattern that the text of the server's error then contains."""


class McpCall(McpUse):
    connection: McpServer

    def variables(self) -> set[str]:
        """Returns the names of the environment variables that the server's settings read."""
        texts = templates_in(self.connection.model_dump(mode="json"))
        return {name for text in texts for name in _VARIABLE.findall(text)}


class PythonCall(Frozen):
    source: str
    """The whole file as it was read, so that an edit can't change a desk version that is still live."""
    defaulted: tuple[str, ...]
    """The parameters that have defaults."""
    takes_key: bool
    """Whether the function has a parameter for the idempotency key."""


class BuiltInCall(Frozen):
    """A tool that the engine implements itself, as part of the turn's commit."""


Risk = Literal["read", "change", "delete"]
Arguments = dict[str, JsonValue]


class RetryPolicy(Frozen):
    attempts: int = Field(default=2, ge=1, le=5)
    wait_seconds: NonNegativeFloat = 0.2
    """The wait before the second attempt. It doubles after that."""


class ToolPolicy(Frozen):
    """The settings that a desk gives a tool, whether in YAML or in a function's docstring."""

    risk: Risk
    check: Several[Expression] = ()
    """The conditions that the `result` and the arguments must meet."""
    retry: RetryPolicy = RetryPolicy()
    seconds: PositiveFloat | None = None
    """The time limit of one attempt, if it differs from the default."""
    idempotent: bool = False
    """Whether the back end makes a change once however often it gets the same key."""
    amount: Expression | None = None
    """The expression that computes, from the arguments, how much money the tool moves."""
    confirm: Phrase | None = None
    """The question that asks the customer to confirm the change. It can use the arguments."""
    done: Phrase | None = None
    """The reply that reports the change. It can use the arguments and the `result`."""
    public: bool = False
    """Whether anyone may see its results: it then needs no proof, and all users share its cache."""
    cache_seconds: NonNegativeFloat = 0
    stale_seconds: NonNegativeFloat = 86_400
    """How long past `cache_seconds` a cached result may still be shown while the back end is down."""
    evicts: Several[str] | None = None
    """The read tools whose cached results this change evicts. The default is all of them."""
    secret: Several[str] = ()
    """Arguments to keep out of traces."""


class Tool(ToolPolicy):
    name: str
    description: str
    arguments: Mapping[str, Shape] = {}
    """The arguments that a flow or a model may supply, without those that code adds."""
    result: Shape | None = None
    takes_customer: bool = False
    """Whether code also gives it the linked customer's ID."""
    call: HttpCall | McpCall | PythonCall | BuiltInCall
    file: Path

    @property
    def changes(self) -> bool:
        return self.risk != "read"

    @property
    def limit_seconds(self) -> float:
        return self.seconds or (HTTP_SECONDS if isinstance(self.call, HttpCall) else PROCESS_SECONDS)

    @property
    def variables(self) -> set[str]:
        """The names of the environment variables that the tool is known to need."""
        return self.call.variables() if isinstance(self.call, HttpCall | McpCall) else set()

    @cached_property
    def version(self) -> str:
        """A hash of the tool's definition."""
        return hashlib.sha256(self.model_dump_json(exclude={"file"}).encode()).hexdigest()[:12]

    @cached_property
    def _signature(self) -> Shape:
        return Shape(type="object", fields=dict(self.arguments))

    def accept(self, arguments: Mapping[str, object]) -> Arguments:
        """Returns the arguments as the tool would get them, with None for those left out. Raises `BadArguments`."""
        for name in arguments:
            if name not in self.arguments:
                raise BadArguments(f"`{self.name}` takes no `{name:.60}`. {suggest(name, self.arguments)}")
        try:
            return cast(Arguments, conform(self._signature, dict(arguments)))
        except Misshapen as error:
            raise BadArguments(str(error)) from None

    def accept_one(self, name: str, value: object) -> JsonValue:
        try:
            return conform(self.arguments[name], value)
        except Misshapen as error:
            raise BadArguments(f"`{name}`: {error}") from None


def signature_line(name: str, arguments: Mapping[str, Shape], description: str) -> str:
    """Describes a tool to a model in one line."""

    def described(argument: str, shape: Shape) -> str:
        about = f" ({shape.description})" if shape.description else ""
        return f"{argument}{'?' * shape.optional}: {'|'.join(shape.choices) or shape.type}{about}"

    return f"{name}({', '.join(described(*each) for each in arguments.items())}): {description}"


ERASE_MY_DATA = Tool(
    name="erase_my_data",
    description="Erases this user's chats, memories, traces and proofs. The business's own records stay.",
    risk="delete",
    call=BuiltInCall(),
    file=Path(__file__),
)
