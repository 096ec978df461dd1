"""Sends each turn's steps to an OTLP collector, without the customer's words."""

import asyncio
import threading
from collections.abc import Sequence
from typing import Any

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import SERVICE_NAME, SERVICE_VERSION, OTELResourceDetector, Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult
from opentelemetry.trace import Status
from pydantic_core import from_json

from core.text.masking import mask
from core.tracing.recorder import PREFIX
from core.version import __version__

_LAST_SECONDS = 1
# Listed, not masked: no pattern knows a name, a street or a proof. A short proof could be guessed from its hash, too.
_FACTS = ("trace_id", "upstream", "output_length", "cached", "tokens_in", "tokens_out", "cost")
_NOTES = (
    *("language", "knowledge_version", "intent", "tier", "confidence", "model", "size", "tool", "attempts"),
    *("verdict", "state", "stopped", "ticket", "priority", "team"),
)


class SpanExport:
    """A turn only queues its spans. A thread sends them, and the oldest are dropped while the collector is away."""

    def __init__(self, provider: TracerProvider) -> None:
        self._exporter: SpanExporter = OTLPSpanExporter()
        self._processor = BatchSpanProcessor(_Discreet(self._exporter))
        provider.add_span_processor(self._processor)

    async def close(self) -> None:
        """The SDK would wait half a minute for a dead collector."""
        flushing = threading.Thread(target=self._processor.shutdown, name="last-spans", daemon=True)
        flushing.start()
        await asyncio.to_thread(flushing.join, _LAST_SECONDS)
        self._exporter.shutdown()  # which ends its retries


class _Discreet(SpanExporter):
    def __init__(self, exporter: SpanExporter) -> None:
        self._exporter = exporter
        ours = Resource.create({SERVICE_NAME: "frontdesk", SERVICE_VERSION: __version__})
        self._resource = ours.merge(OTELResourceDetector().detect())

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        return self._exporter.export([self._without_words(span) for span in spans])

    def shutdown(self) -> None:
        """`SpanExport` does that, without waiting for the queue."""

    def _without_words(self, span: ReadableSpan) -> ReadableSpan:
        held: dict[str, Any] = dict(span.attributes or {})
        notes = from_json(held.get(f"{PREFIX}notes", "{}"))
        kept = {name: held.get(PREFIX + name) for name in _FACTS} | {name: notes.get(name) for name in _NOTES}
        kind_of_error = span.status.description and mask(span.status.description).partition(":")[0]
        return ReadableSpan(
            span.name,
            span.context,
            span.parent,
            self._resource,
            {PREFIX + name: value for name, value in kept.items() if isinstance(value, str | int | float)},
            status=Status(span.status.status_code, kind_of_error),
            start_time=span.start_time,
            end_time=span.end_time,
            instrumentation_scope=span.instrumentation_scope,
        )
