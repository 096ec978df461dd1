"""The declaration of a tool."""

import hashlib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Literal, cast

from pydantic import Field, JsonValue, NonNegativeFloat, PositiveFloat

from core.files.explain import suggest
from core.files.shapes import Several
from core.frozen import Frozen
from core.replies.wording import Phrase
from core.templates import Expression
from core.tools.calls import BuiltInCall, HttpCall, PythonCall
from core.tools.failures import BadArguments
from core.tools.shapes import Misshapen, Shape, conform

Risk = Literal["read", "change", "delete"]
Arguments = dict[str, JsonValue]

CUSTOMER = "customer_id"
KEY = "idempotency_key"
"""The two arguments that only code supplies."""

HTTP_SECONDS = 3
PYTHON_SECONDS = 15
MAX_RESULT_BYTES = 64_000


class Retry(Frozen):
    attempts: int = Field(default=2, ge=1, le=5)
    wait_seconds: NonNegativeFloat = 0.2
    """The wait before the second attempt. It doubles after that."""


class Policy(Frozen):
    """The settings that a desk gives a tool, whether in YAML or in a function's docstring."""

    risk: Risk
    check: Several[Expression] = ()
    """The conditions that the `result` and the arguments must meet."""
    retry: Retry = Retry()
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


class Tool(Policy):
    name: str
    description: str
    arguments: Mapping[str, Shape] = {}
    """The arguments that a flow or a model may supply, without those that code adds."""
    result: Shape | None = None
    takes_customer: bool = False
    """Whether code also gives it the linked customer's ID."""
    call: HttpCall | PythonCall | BuiltInCall
    file: Path

    @property
    def changes(self) -> bool:
        return self.risk != "read"

    @property
    def limit_seconds(self) -> float:
        return self.seconds or (HTTP_SECONDS if isinstance(self.call, HttpCall) else PYTHON_SECONDS)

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
