"""One turn, from a message to what must be committed for it."""

from dataclasses import dataclass

from core.alerts import Alert
from core.context import Services
from core.desk.desk import Desk
from core.dialogue.state import Conversation
from core.ids import TraceId
from core.messages import Inbound, Outbound
from core.tracing.trace import Trace


@dataclass(frozen=True)
class TurnResult:
    """Stored in one transaction, or not at all."""

    trace: Trace
    conversation: Conversation
    replies: tuple[Outbound, ...]
    alerts: tuple[Alert, ...] = ()


async def take_turn(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId
) -> TurnResult:
    """Answers a message within the desk's deadline. `conversation` is left as it was. A bug raises."""
    raise NotImplementedError


def set_aside(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId, why: str
) -> TurnResult:
    """The apology for a message that keeps crashing its turn."""
    raise NotImplementedError


def typing_status(message: Inbound, conversation: Conversation, desk: Desk) -> str:
    """What a platform that has words for it shows while the turn runs."""
    raise NotImplementedError


def working_notice(message: Inbound, conversation: Conversation, desk: Desk, trace_id: TraceId) -> Outbound:
    """What a slow turn says, once."""
    raise NotImplementedError
