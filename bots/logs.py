"""Logging to stderr, as text or JSON lines, with customers' personal data masked."""

import json
import logging
import os
import re
from datetime import UTC, datetime

from core.base.ids import current_turn
from core.text.masking import mask

_OWN_PACKAGES = ("adapters", "bots", "core", "knowledge", "ops")
_RETRYING = ("stamina", "opentelemetry.exporter")  # These warn at every retry, so only their errors are logged.
_LEVELS = ("info", "warning", "error")
_NAMED_TURN = re.compile(r"(?:\bID:|\bTurn) ([a-z0-9]{10,})\b")


class MaskingFormatter(logging.Formatter):
    """Masks the finished text, since a number may come from the message, an argument or a traceback."""

    def format(self, record: logging.LogRecord) -> str:
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} {mask(super().format(record))}"


class JsonFormatter(logging.Formatter):
    """Formats a record as JSON. Its `facts` become fields without masking, so they must hold no customer data."""

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": mask(message),
        }
        # After a turn has ended, and in the database's thread, the ID can only be read from the message.
        if trace_id := current_turn.get() or next(iter(_NAMED_TURN.findall(message)), ""):
            line["trace_id"] = trace_id
        if record.exc_info:
            line["exception"] = mask(self.formatException(record.exc_info))
        return json.dumps(line | getattr(record, "facts", {}))


def log_to_stderr() -> None:
    """Sets up logging. Libraries log only warnings and errors, because at lower levels some print URLs with tokens."""
    handler = logging.StreamHandler()
    handler.setFormatter(MaskingFormatter())
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    if _chosen("FRONTDESK_LOG_FORMAT", ("text", "json")) == "json":
        handler.setFormatter(JsonFormatter())
    level = _chosen("FRONTDESK_LOG_LEVEL", _LEVELS).upper()
    handler.setLevel(level)
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(level)
    for library in _RETRYING:
        logging.getLogger(library).setLevel(logging.ERROR)


def _chosen(variable: str, choices: tuple[str, ...]) -> str:
    """Returns the variable's value, or the first choice if it is unset. An invalid value only causes a warning."""
    if (choice := os.environ.get(variable, "").strip().lower() or choices[0]) in choices:
        return choice
    logging.getLogger(__name__).warning("%s is ignored: it should be %s.", variable, " or ".join(choices))
    return choices[0]
