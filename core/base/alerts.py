"""Alerts for staff."""

from core.base.ids import TraceId
from core.base.schema import Frozen


class Alert(Frozen):
    """Something staff should know. Alerts of the same kind and subject are stored as one."""

    kind: str
    subject: str
    text: str
    trace_id: TraceId | None = None
