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

from core.base.version import __version__
from core.text.masking import mask
from core.tracing.recorder import PREFIX

_LAST_SECONDS = 1
# Only the listed attributes are exported. Masking would not be enough, because no pattern recognises a name, a street
# or a proof. Hashes are left out too, because a short proof could be guessed from its hash.
_FACTS = ("trace_id", "upstream", "output_length", "cached", "tokens_in", "tokens_out", "cost")
_NOTES = (
    *("language", "knowledge_version", "intent", "tier", "confidence", "model", "size", "tool", "attempts"),
    *("verdict", "state", "stopped", "ticket", "priority", "team"),
)


class SpanExport:
    """Exports spans from a background thread. While the collector is unreachable, the oldest spans are dropped."""

    def __init__(self, provider: TracerProvider) -> None:
        self._exporter: SpanExporter = OTLPSpanExporter()
        self._processor = BatchSpanProcessor(_FilteringExporter(self._exporter))
        provider.add_span_processor(self._processor)

    async def close(self) -> None:
        """Flushes the spans with a short time limit. The SDK would wait 30 seconds for an unreachable collector."""
        flushing = threading.Thread(target=self._processor.shutdown, name="last-spans", daemon=True)
        flushing.start()
        await asyncio.to_thread(flushing.join, _LAST_SECONDS)
        self._exporter.shutdown()  # This stops the exporter's retries.


class _FilteringExporter(SpanExporter):
    def __init__(self, exporter: SpanExporter) -> None:
        self._exporter = exporter
        ours = Resource.create({SERVICE_NAME: "frontdesk", SERVICE_VERSION: __version__})
        self._resource = ours.merge(OTELResourceDetector().detect())

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        return self._exporter.export([self._filtered(span) for span in spans])

    def shutdown(self) -> None:
        """Does nothing. `SpanExport.close` shuts the exporter down without waiting for the queue."""

    def _filtered(self, span: ReadableSpan) -> ReadableSpan:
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
