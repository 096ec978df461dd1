"""A turn's starting state and look-ups. With the tool results in its trace, they let the turn be replayed."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from typing import Any, TypeVar, cast

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from core.base.messages import Inbound
from core.base.schema import Frozen
from core.desk.rollout import Mode
from core.state.conversation import Conversation
from core.state.turn import Services

_Port = TypeVar("_Port")


class Recording(Frozen):
    message: Inbound
    conversation: Conversation
    at: datetime
    mode: Mode = "auto"
    answers: dict[str, JsonValue] = {}
    """The first answer to each look-up in the stored history, the identity store and the ledger."""


def lookup_key(method: str, about: object) -> str:
    """Returns a look-up's key in `Recording.answers`."""
    return f"{method} {about}" if isinstance(about, str) else method


def with_recorded_lookups(services: Services, recording: Recording) -> Services:
    """Returns the same services, except that the answer to each look-up is also added to `recording`."""

    def recorded(port: _Port) -> _Port:
        return cast(_Port, _RecordingProxy(port, recording.answers))

    tools = services.tool_services
    tools = replace(tools, identities=recorded(tools.identities), ledger=recorded(tools.ledger))
    return replace(services, records=recorded(services.records), tool_services=tools)


class _RecordingProxy:
    """A proxy that passes each call on to a port and records its answer."""

    def __init__(self, port: object, answers: dict[str, JsonValue]) -> None:
        self._port, self._answers = port, answers

    def __getattr__(self, method: str) -> Callable[..., Awaitable[Any]]:
        async def call(about: object, *more: object, **named: object) -> Any:
            answer = await getattr(self._port, method)(about, *more, **named)
            self._answers.setdefault(lookup_key(method, about), to_jsonable_python(answer))
            return answer

        return call
