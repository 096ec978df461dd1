"""Reports each turn to the log and the metrics."""

import logging
from collections.abc import Callable

from adapters.dispatch.worker import TakeTurn
from bots.logs import current_turn
from core.context import Services
from core.desk.desk import Desk
from core.dialogue.state import Conversation
from core.ids import TraceId
from core.messages import Inbound
from core.tracing.trace import Trace
from core.turn_result import TurnResult

log = logging.getLogger(__name__)

Watcher = Callable[[str, Trace | None], None]
"""A callback that gets a turn's channel and its trace. The trace is None if the turn crashed."""


class WatchedTurns:
    def __init__(self, take_turn: TakeTurn) -> None:
        self._take_turn = take_turn
        self.watchers: list[Watcher] = []

    async def take_turn(
        self, message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId
    ) -> TurnResult:
        outer = current_turn.set(trace_id)
        try:
            result = await self._take_turn(message, conversation, desk, services, trace_id)
        except Exception:
            self._tell(message, None)
            raise
        else:
            self._tell(message, result.trace)
            return result
        finally:
            current_turn.reset(outer)

    def _tell(self, message: Inbound, trace: Trace | None) -> None:
        for watcher in self.watchers:
            watcher(message.address.channel, trace)


def log_turn(channel: str, trace: Trace | None) -> None:
    """Logs a finished turn by its ID, without the user or their text. Crashes are logged by the worker."""
    if trace:
        facts = {"channel": channel, "outcome": trace.outcome, "intent": trace.intent, "ms": trace.ms}
        log.info(
            "Turn %s on %s: %s in %.0f ms", trace.trace_id, channel, trace.outcome, trace.ms, extra={"facts": facts}
        )
