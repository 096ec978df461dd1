from dataclasses import dataclass

from core.flows.steps import Steps
from core.frozen import Frozen
from core.tools.shapes import Shape
from core.values.value import Value

BUILT_IN_VARIABLES = frozenset({"request", "only_values", "said", "language", "today", "linked", "desk"})


class FlowFile(Frozen):
    """A file of `flows/`. With `steps`, it is the flow of the file's name."""

    values: dict[str, Value] = {}
    takes: dict[str, Shape] = {}
    """What a flow that runs this one gives it."""
    steps: Steps = ()


@dataclass(frozen=True)
class Flow:
    name: str
    takes: dict[str, Shape]
    steps: Steps
    values: frozenset[str]
    """All that it, or a flow that it runs, may ask for."""
    remembers: frozenset[str]
    """The values that it may settle on itself, as a recommendation settles on a product."""
    changes: bool
    """Whether it may change something. It then reads nothing from a cache."""
