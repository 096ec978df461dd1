"""Records the steps of a turn."""

import hashlib
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from pydantic_core import from_json, to_json

from core.base.ids import TraceId
from core.tracing.trace import Step

_running: ContextVar["OpenStep | None"] = ContextVar("running_step", default=None)
"""The innermost step of the current task. Steps that run side by side each have their own."""


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else to_json(value, fallback=str).decode()


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


class Interruption(Exception):
    """Ends a step early without marking it as failed, as when a flow must ask the customer a question."""


class OpenStep:
    """A step that is running. Its `facts` are fields of the `Step` that it becomes."""

    def __init__(self, facts: dict[str, Any]) -> None:
        self.id = f"{random.getrandbits(64):016x}"
        self.facts = facts
        self.notes: dict[str, object] = {}

    def note(self, **notes: object) -> None:
        """Keeps anything that helps explain the step. Models and dataclasses are fine; secrets are not."""
        self.notes |= notes

    def output(self, value: object, *, cached: bool = False) -> None:
        text = _as_text(value)
        self.facts |= {"output_hash": _hash(text), "output_length": len(text), "cached": cached}

    def tokens(self, read: int, written: int, *, cost: float = 0) -> None:
        self.facts |= {"tokens_in": read, "tokens_out": written, "cost": cost}

    def fail(self, why: str) -> None:
        self.facts["error"] = why


class Recorder:
    """Records the steps of one turn. Steps that are opened inside another are its children."""

    def __init__(self, trace_id: TraceId) -> None:
        self.trace_id = trace_id
        self._steps: dict[str, Step | None] = {}
        self._began = 0.0
        self._last_finished: str | None = None

    @contextmanager
    def step(self, name: str, given: object = "", *, upstream: str | None = None) -> Iterator[OpenStep]:
        """Records a step whose input is `given`. `upstream` defaults to the step that finished last."""
        start, outer = time.perf_counter(), _running.get()
        self._began = self._began or start
        step = OpenStep({"upstream": upstream or self._last_finished, "input_hash": _hash(_as_text(given))})
        self._steps[step.id] = None
        token = _running.set(step)
        try:
            yield step
        except Interruption as interruption:
            step.note(stopped=type(interruption).__name__)
            raise
        except BaseException as error:
            step.fail(f"{type(error).__name__}: {error}".removesuffix(": "))
            raise
        finally:
            _running.reset(token)
            self._last_finished = name
            self._steps[step.id] = Step(
                id=step.id,
                name=name,
                parent=outer.id if outer and outer.id in self._steps else None,
                start_ms=round((start - self._began) * 1000, 2),
                ms=round((time.perf_counter() - start) * 1000, 2),
                notes=from_json(_as_text(step.notes)) if step.notes else {},
                **step.facts,
            )

    def steps(self) -> tuple[Step, ...]:
        """Returns the finished steps in the order they began."""
        return tuple(step for step in self._steps.values() if step)
