"""Records a turn's steps as OpenTelemetry spans, and reads them back for storing."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, cast

from opentelemetry.sdk.trace import ReadableSpan, SpanLimits, TracerProvider
from opentelemetry.sdk.trace.sampling import ALWAYS_ON
from opentelemetry.trace import Span, Status, StatusCode, Tracer
from pydantic_core import from_json, to_json

from core.ids import TraceId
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
    """Leaves a step early for a good reason, such as a question to the customer. It is no failure."""


class OpenStep:
    """A step under way."""

    def __init__(self, span: Span) -> None:
        self._span = span
        self.notes: dict[str, object] = {}

    def note(self, **notes: object) -> None:
        """Keeps anything that helps explain the step. Models and dataclasses are fine; secrets are not."""
        self.notes |= notes

    def output(self, value: object, *, cached: bool = False) -> None:
        text = _as_text(value)
        facts: dict[str, str | int] = {"output_hash": _hash(text), "output_length": len(text), "cached": cached}
        self._span.set_attributes({PREFIX + name: fact for name, fact in facts.items()})

    def tokens(self, read: int, written: int, *, cost: float = 0) -> None:
        used = {"tokens_in": read, "tokens_out": written, "cost": cost}
        self._span.set_attributes({PREFIX + name: amount for name, amount in used.items()})

    def fail(self, why: str) -> None:
        self._span.set_status(Status(StatusCode.ERROR, why))


class Recorder:
    """The steps of one turn. Steps opened inside another are its children."""

    def __init__(self, provider: TracerProvider, trace_id: TraceId) -> None:
        self.trace_id = trace_id
        self._tracer = _tracer_of(provider)
        self._spans: list[ReadableSpan] = []
        self._last_finished = ""

    @contextmanager
    def step(self, name: str, given: object = "", *, upstream: str | None = None) -> Iterator[OpenStep]:
        """Times a step on the input `given`. Unless told, its upstream is the step that last finished."""
        attributes = {
            f"{PREFIX}trace_id": self.trace_id,
            f"{PREFIX}upstream": upstream or self._last_finished,
            f"{PREFIX}input_hash": _hash(_as_text(given)),
        }
        with self._tracer.start_as_current_span(
            name, attributes=attributes, record_exception=False, set_status_on_exception=False
        ) as span:
            self._spans.append(cast(ReadableSpan, span))
            step = OpenStep(span)
            try:
                yield step
            except Interruption as interruption:
                step.note(stopped=type(interruption).__name__)
                raise
            except BaseException as error:
                step.fail(f"{type(error).__name__}: {error}".removesuffix(": "))
                raise
            finally:
                span.set_attribute(f"{PREFIX}notes", _as_text(step.notes))
                self._last_finished = name

    def steps(self) -> tuple[Step, ...]:
        """The finished steps, in the order they began."""
        began = (self._spans[0].start_time or 0) if self._spans else 0
        return tuple(_stored(span, began) for span in self._spans if span.end_time)


def _stored(span: ReadableSpan, began: int) -> Step:
    fields: dict[str, Any] = {key.removeprefix(PREFIX): value for key, value in (span.attributes or {}).items()}
    del fields["trace_id"]
    start, end = span.start_time or 0, span.end_time or 0
    return Step(
        id=f"{span.context.span_id:016x}",
        name=span.name,
        parent=f"{span.parent.span_id:016x}" if span.parent else None,
        start_ms=round((start - began) / 1e6, 2),
        ms=round((end - start) / 1e6, 2),
        error=span.status.description,
        upstream=fields.pop("upstream") or None,
        notes=from_json(fields.pop("notes")),
        **fields,
    )


def tracer_provider() -> TracerProvider:
    """Spans are the stored trace, so no `OTEL_*` variable may sample them out or cut them short."""
    limits = SpanLimits(max_span_attributes=SpanLimits.UNSET, max_span_attribute_length=SpanLimits.UNSET)
    provider = TracerProvider(sampler=ALWAYS_ON, span_limits=limits, shutdown_on_exit=False)
    provider._disabled = False  # OTEL_SDK_DISABLED stops only the export, and no argument overrules it
    return provider
