"""Runs a turn and records what is needed to replay it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from core.context import Services
from core.desk.desk import Desk
from core.dialogue.state import Conversation
from core.ids import TraceId
from core.messages import Inbound
from core.tracing.recording import Recording, question
from core.turn import take_turn
from core.turn_result import TurnResult

Port = TypeVar("Port")


async def take_recorded_turn(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId
) -> TurnResult:
    answers: dict[str, JsonValue] = {}

    def recorded(port: Port) -> Port:
        return cast(Port, _Noting(port, answers))

    office, began = services.office, services.clock()
    office = replace(office, register=recorded(office.register), ledger=recorded(office.ledger))
    services = replace(services, records=recorded(services.records), office=office)
    result = await take_turn(message, conversation, desk, services, trace_id)
    if result.erase_user:
        return result
    recording = Recording(message=message, conversation=conversation, at=began, mode=services.mode, answers=answers)
    return replace(result, recording=recording)


class _Noting:
    """A proxy that passes each call on to a port and records its answer."""

    def __init__(self, port: object, answers: dict[str, JsonValue]) -> None:
        self._port, self._answers = port, answers

    def __getattr__(self, method: str) -> Callable[..., Awaitable[Any]]:
        async def call(about: object, *more: object, **named: object) -> Any:
            answer = await getattr(self._port, method)(about, *more, **named)
            self._answers.setdefault(question(method, about), to_jsonable_python(answer))
            return answer

        return call
