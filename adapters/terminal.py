"""The channel of `frontdesk chat`."""

import re
from collections.abc import Callable, Sequence

from aiohttp import web

from adapters.channel import Attempt, Part, RateLimit
from core.base.clock import Clock
from core.base.ids import UserId, new_id
from core.base.messages import Address, Inbound, Outbound

_COMMAND = re.compile(r"/([A-Za-z_]+)(?:\s+(.*))?", re.DOTALL)


class TerminalChannel:
    name = "terminal"

    def __init__(self, clock: Clock, show: Callable[[Outbound], None], show_status: Callable[[str], None]) -> None:
        self._clock, self._show, self._show_status = clock, show, show_status

    def inbound(self, user: str, *, text: str = "", press: str | None = None) -> Inbound:
        command = _COMMAND.fullmatch(text.strip())
        return Inbound(
            key=new_id(),
            address=Address(channel=self.name, chat=user),
            user=UserId(f"{self.name}:{user}"),
            received_at=self._clock(),
            text=(command[2] or "") if command else text,
            command=command[1].lower() if command else None,
            press=press,
        )

    def routes(self) -> Sequence[web.RouteDef]:
        return ()

    async def connect(self) -> None:
        pass

    async def listen(self) -> None:
        pass

    async def close(self) -> None:
        pass

    def render(self, message: Outbound) -> Sequence[Part]:
        return [{"message": message}]

    def rate_limits(self, address: Address) -> Sequence[RateLimit]:
        return ()

    async def send(self, address: Address, part: Part, attempt: Attempt) -> str:
        self._show(part["message"])
        return attempt.id

    async def show_typing(self, address: Address, status: str) -> None:
        self._show_status(status)
