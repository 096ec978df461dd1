"""What a chat platform's adapter offers to the dispatcher, and what it is offered in return."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol, runtime_checkable

from aiohttp import web

from core.messages import Address, Attachment, Inbound, Outbound

MAX_FILE_BYTES = 20 * 1024 * 1024
FILE_SECONDS = 60

Part = dict[str, Any]
"""What one call to the platform posts, in the channel's own terms."""


class Overloaded(Exception):
    """The message is not acknowledged, so its platform keeps it and delivers it again."""


class Inbox(Protocol):
    async def accept(self, messages: Sequence[Inbound]) -> None:
        """Returns once they are durably stored, so ack only then. Drops duplicates and edits that change nothing."""

    def is_staff_chat(self, channel: str, chat: str) -> bool:
        """All that people write there is to be accepted, whether or not it names the bot."""

    async def has_heard_from(self, address: Address) -> bool:
        """Whether any message was ever accepted in this chat and thread."""


@dataclass(frozen=True)
class Pace:
    """At most `count` sends in any `seconds`, among all the sends of a channel that share `key`."""

    key: str
    count: int
    seconds: float


@dataclass(frozen=True)
class Attempt:
    id: str
    """The same for every try at sending one part."""
    unclear_since: datetime | None = None
    """Set if a try at or after this time may have got through. A channel that can look for it does so first."""


class RetryLater(Exception):
    """The platform did not take the message, and may later: after `seconds`, if it said when."""

    def __init__(self, why: str, seconds: float | None = None) -> None:
        super().__init__(why)
        self.seconds = seconds


class OutcomeUnknown(Exception):
    """The request went out and no answer came back."""


class Undeliverable(Exception):
    """Trying again will not help, as when the customer has blocked the bot."""


class ThreadGone(Undeliverable):
    """The thread was deleted. Whoever opened it can open another."""


class Moved(Exception):
    """The chat lives on under another ID."""

    def __init__(self, chat: str) -> None:
        super().__init__(f"moved to {chat}")
        self.chat = chat


class Channel(Protocol):
    @property
    def name(self) -> str: ...

    def routes(self) -> Sequence[web.RouteDef]:
        """What it serves over HTTP."""

    async def connect(self) -> None:
        """Readies it to receive and send. Raises `Mistake` for a wrong token; an outage is no reason not to start."""

    async def listen(self) -> None:
        """Polls or holds a socket until cancelled, riding out faults. Returns if HTTP brings its messages."""

    async def close(self) -> None: ...

    def render(self, message: Outbound) -> Sequence[Part]:
        """The message as parts within the platform's limits: the same parts every time."""

    def paces(self, address: Address) -> Sequence[Pace]: ...

    async def send(self, address: Address, part: Part, attempt: Attempt) -> str:
        """Posts one part, once, and returns its ID on the platform. Raises only this module's exceptions."""

    async def show_typing(self, address: Address, status: str) -> None:
        """Shows for about 5 s that a reply is coming, as `status` where the platform shows words. Never raises."""


@runtime_checkable
class StaffChannel(Protocol):
    async def open_thread(self, address: Address, title: str, attempt: Attempt) -> str:
        """Returns the `thread` of an address within it."""


@runtime_checkable
class FileSource(Protocol):
    async def download(self, file: Attachment) -> bytes: ...


@runtime_checkable
class FileSink(Protocol):
    async def upload(self, address: Address, file: Attachment, content: bytes) -> str:
        """Posts the file, as `send` does a part."""
