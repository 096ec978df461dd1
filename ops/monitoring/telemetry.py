"""Exports spans over OTLP, if the standard variables ask for it."""

import logging
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from adapters.dispatch.worker import TurnObserver
from adapters.environment import environment
from adapters.web_address import is_web_address
from core.base.errors import ConfigError

log = logging.getLogger(__name__)


def collector_of(variables: Mapping[str, str]) -> str | None:
    """Returns the address of the OTLP collector, or None if no spans are to be exported."""

    def setting(name: str) -> str:
        return variables.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or variables.get(f"OTEL_EXPORTER_OTLP_{name}", "")

    is_disabled = variables.get("OTEL_SDK_DISABLED", "").lower() == "true"
    if is_disabled or "otlp" not in variables.get("OTEL_TRACES_EXPORTER", "otlp") or not setting("ENDPOINT"):
        return None
    if not is_web_address(setting("ENDPOINT")):
        raise ConfigError("OTEL_EXPORTER_OTLP_ENDPOINT is not a web address", fix="Write it as http://127.0.0.1:4318.")
    if setting("PROTOCOL") not in ("", "http/protobuf"):
        fix = "Set OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf, and use the collector's HTTP port, usually 4318."
        raise ConfigError("Spans are exported only as protobuf over HTTP", fix=fix)
    return setting("ENDPOINT")


@asynccontextmanager
async def exporting_spans(folder: Path) -> AsyncIterator[list[TurnObserver]]:
    """Yields the observer that exports turns, if any. A wrong variable only warns, as it may be for other programs."""
    variables = environment(folder)
    try:
        collector = collector_of(variables)
    except ConfigError as mistake:
        log.warning("No spans are exported. %s", mistake)
        collector = None
    if not collector:
        yield []
        return
    from ops.monitoring.spans import SpanExport

    # The SDK reads only the process's environment, and some of these may be in the desk's .env.
    from_file = {name: value for name, value in variables.items() if name.startswith("OTEL_") and not os.getenv(name)}
    os.environ.update(from_file)
    try:
        export = SpanExport()
    finally:
        for name in from_file:
            del os.environ[name]
    try:
        yield [export.add_turn]
    finally:
        await export.close()
