"""Sends each turn's steps to an OTLP collector, without the customer's words."""

import asyncio
import threading

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import SERVICE_NAME, SERVICE_VERSION, OTELResourceDetector, Resource
from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.sdk.trace.id_generator import RandomIdGenerator
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import SpanContext, Status, StatusCode, TraceFlags

from core.base.version import __version__
from core.text.masking import mask
from core.tracing.trace import Step, Trace

_LAST_SECONDS = 1
_SCOPE = InstrumentationScope("frontdesk")
# Only the listed attributes are exported. Masking would not be enough, because no pattern recognises a name, a street
# or a proof. Hashes are left out too, because a short proof could be guessed from its hash.
_FACTS = {"upstream", "output_length", "cached", "tokens_in", "tokens_out", "cost"}
_NOTES = (
    *("language", "knowledge_version", "intent", "tier", "confidence", "model", "size", "tool", "attempts"),
    *("verdict", "state", "stopped", "ticket", "priority", "team"),
)


class SpanExport:
    """Exports spans from a background thread. While the collector is unreachable, the oldest spans are dropped."""

    def __init__(self) -> None:
        self._exporter: SpanExporter = OTLPSpanExporter()
        self._processor = BatchSpanProcessor(self._exporter)
        ours = Resource.create({SERVICE_NAME: "frontdesk", SERVICE_VERSION: __version__})
        self._resource = ours.merge(OTELResourceDetector().detect())

    def add_turn(self, _channel: str, trace: Trace | None) -> None:
        if trace:
            shared_id = RandomIdGenerator().generate_trace_id()
            for step in trace.steps:
                self._processor.on_end(self._span(step, trace, shared_id))

    async def close(self) -> None:
        """Flushes the spans with a short time limit. The SDK would wait 30 seconds for an unreachable collector."""
        flushing = threading.Thread(target=self._processor.shutdown, name="last-spans", daemon=True)
        flushing.start()
        await asyncio.to_thread(flushing.join, _LAST_SECONDS)
        if flushing.is_alive():
            self._exporter.shutdown()  # This stops the exporter's retries.

    def _span(self, step: Step, trace: Trace, shared_id: int) -> ReadableSpan:
        def context(step_id: str) -> SpanContext:
            return SpanContext(shared_id, int(step_id, 16), is_remote=False, trace_flags=TraceFlags(TraceFlags.SAMPLED))

        kept = step.model_dump(include=_FACTS, exclude_unset=True) | {name: step.notes.get(name) for name in _NOTES}
        kept["trace_id"] = trace.trace_id
        start = int(trace.at.timestamp() * 1e9 + (step.start_ms - trace.ms) * 1e6)
        return ReadableSpan(
            step.name,
            context(step.id),
            context(step.parent) if step.parent else None,
            self._resource,
            {f"frontdesk.{name}": value for name, value in kept.items() if isinstance(value, str | int | float)},
            status=Status(StatusCode.ERROR, mask(step.error).partition(":")[0]) if step.error else Status(),
            start_time=start,
            end_time=start + int(step.ms * 1e6),
            instrumentation_scope=_SCOPE,
        )
