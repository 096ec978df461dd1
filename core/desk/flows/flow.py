"""A flow as its file declares it, and as it is after loading."""

from dataclasses import dataclass

from core.base.schema import Frozen
from core.desk.flows.steps import Steps
from core.desk.tools.shapes import Shape
from core.desk.values import Value

BUILT_IN_VARIABLES = frozenset({"request", "only_values", "said", "language", "today", "linked", "desk"})


class FlowFile(Frozen):
    """A file in `flows/`. If it has `steps`, it defines a flow that is named after the file."""

    values: dict[str, Value] = {}
    takes: dict[str, Shape] = {}
    """The inputs that a calling flow must pass to this one."""
    steps: Steps = ()


@dataclass(frozen=True)
class Flow:
    name: str
    takes: dict[str, Shape]
    steps: Steps
    values: frozenset[str]
    """The names of all values that the flow or its sub-flows may ask for."""
    remembers: frozenset[str]
    """The values that the flow may set itself, such as the product that it recommends."""
    changes: bool
    """Whether the flow may change something. Such a flow never reads from the cache."""
