"""Alerts for staff."""

from core.frozen import Frozen
from core.ids import TraceId


class Alert(Frozen):
    """Something staff should know. Alerts of the same kind and subject are stored as one."""

    kind: str
    subject: str
    text: str
    trace_id: TraceId | None = None
