"""Records a turn's steps as OpenTelemetry spans, and reads them back for storing."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, cast

from opentelemetry import context
from opentelemetry.sdk.trace import ReadableSpan, SpanLimits, TracerProvider
from opentelemetry.sdk.trace.sampling import ALWAYS_ON
from opentelemetry.trace import Span, Status, StatusCode, Tracer, set_span_in_context
from pydantic_core import from_json, to_json

from core.base.ids import TraceId
from core.tracing.trace import Step

PREFIX = "frontdesk."


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else to_json(value, fallback=str).decode()


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@lru_cache(maxsize=1)
def _tracer_of(provider: TracerProvider) -> Tracer:
    return provider.get_tracer("frontdesk")


class Interruption(Exception):
    """Ends a step early without marking it as failed, as when a flow must ask the customer a question."""


class OpenStep:
    """A step that is running. Its facts are written to its span once, when it ends."""

    def __init__(self, span: Span, facts: dict[str, Any]) -> None:
        self.span, self.facts = span, facts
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
        self.span.set_status(Status(StatusCode.ERROR, why))


class Recorder:
    """Records the steps of one turn. Steps that are opened inside another are its children."""

    def __init__(self, provider: TracerProvider, trace_id: TraceId) -> None:
        self.trace_id = trace_id
        self._tracer = _tracer_of(provider)
        self._steps: list[OpenStep] = []
        self._last_finished = ""

    @contextmanager
    def step(self, name: str, given: object = "", *, upstream: str | None = None) -> Iterator[OpenStep]:
        """Records a step whose input is `given`. `upstream` defaults to the step that finished last."""
        facts = {"upstream": upstream or self._last_finished, "input_hash": _hash(_as_text(given))}
        self._steps.append(step := OpenStep(self._tracer.start_span(name), facts))
        outer = context.attach(set_span_in_context(step.span))
        try:
            yield step
        except Interruption as interruption:
            step.note(stopped=type(interruption).__name__)
            raise
        except BaseException as error:
            step.fail(f"{type(error).__name__}: {error}".removesuffix(": "))
            raise
        finally:
            context.detach(outer)
            facts |= {"notes": _as_text(step.notes), "trace_id": self.trace_id}
            step.span.set_attributes({PREFIX + key: fact for key, fact in facts.items()})
            step.span.end()
            self._last_finished = name

    def steps(self) -> tuple[Step, ...]:
        """Returns the finished steps in the order they began."""
        spans = [(cast(ReadableSpan, step.span), step.facts) for step in self._steps]
        return tuple(_stored(span, facts, spans[0][0].start_time or 0) for span, facts in spans if span.end_time)


def _stored(span: ReadableSpan, facts: Mapping[str, Any], began: int) -> Step:
    fields = {**facts, "upstream": facts["upstream"] or None, "notes": from_json(facts["notes"])}
    del fields["trace_id"]
    start, end = span.start_time or 0, span.end_time or 0
    return Step(
        id=f"{span.context.span_id:016x}",
        name=span.name,
        parent=f"{span.parent.span_id:016x}" if span.parent else None,
        start_ms=round((start - began) / 1e6, 2),
        ms=round((end - start) / 1e6, 2),
        error=span.status.description,
        **fields,
    )


def tracer_provider() -> TracerProvider:
    """Returns a provider that ignores `OTEL_*` sampling and limits, since its spans become the stored trace."""
    limits = SpanLimits(max_span_attributes=SpanLimits.UNSET, max_span_attribute_length=SpanLimits.UNSET)
    provider = TracerProvider(sampler=ALWAYS_ON, span_limits=limits, shutdown_on_exit=False)
    provider._disabled = False  # OTEL_SDK_DISABLED must stop only the export, and no argument overrides it.
    return provider
