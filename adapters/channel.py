"""The interfaces between the dispatcher and the adapter of a chat platform, and the errors that sending raises."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol, runtime_checkable

from aiohttp import web

from core.base.messages import Address, Attachment, Inbound, Outbound

MAX_FILE_BYTES = 20 * 1024 * 1024
FILE_SECONDS = 60

Part = dict[str, Any]
"""The payload of one call to the platform, in the channel's own format."""


class Overloaded(Exception):
    """The queue is full. The message is not acknowledged, so its platform delivers it again later."""


class Inbox(Protocol):
    async def accept(self, messages: Sequence[Inbound]) -> None:
        """Returns once the messages are durably stored, and only then may the channel acknowledge them.

        Duplicates and edits that change nothing are dropped.
        """

    def is_staff_chat(self, channel: str, chat: str) -> bool:
        """Returns whether this is a staff chat, where every message is accepted even if it doesn't mention the bot."""

    async def has_heard_from(self, address: Address) -> bool:
        """Returns whether any message was ever accepted in this chat and thread."""


@dataclass(frozen=True)
class RateLimit:
    """At most `count` sends in any `seconds`, among all the sends of a channel that share `key`."""

    key: str
    count: int
    seconds: float


@dataclass(frozen=True)
class Attempt:
    id: str
    """An ID that stays the same for every attempt to send one part."""
    unclear_since: datetime | None = None
    """The time of the first attempt whose outcome is unknown. If it can, a channel looks for that post first."""


class RetryLater(Exception):
    """The platform did not accept the message but may do so later. `seconds` is the wait it asked for, if any."""

    def __init__(self, why: str, seconds: float | None = None) -> None:
        super().__init__(why)
        self.seconds = seconds


class OutcomeUnknown(Exception):
    """The request went out and no answer came back."""


class Undeliverable(Exception):
    """Trying again will not help, as when the customer has blocked the bot."""


class ThreadGone(Undeliverable):
    """The thread was deleted. The caller may open a new one."""


class ChatMoved(Exception):
    """The chat has a new ID, as when a Telegram group becomes a supergroup."""

    def __init__(self, chat: str) -> None:
        super().__init__(f"moved to {chat}")
        self.chat = chat


class Channel(Protocol):
    @property
    def name(self) -> str: ...

    def routes(self) -> Sequence[web.RouteDef]:
        """Returns the HTTP routes that the channel serves."""

    async def connect(self) -> None:
        """Prepares the channel to receive and send. A wrong token raises an error, but an outage does not."""

    async def listen(self) -> None:
        """Polls or holds a socket until cancelled, and retries after faults. Returns if messages arrive by HTTP."""

    async def close(self) -> None: ...

    def render(self, message: Outbound) -> Sequence[Part]:
        """Splits the message into parts within the platform's limits. A message always gives the same parts."""

    def rate_limits(self, address: Address) -> Sequence[RateLimit]: ...

    async def send(self, address: Address, part: Part, attempt: Attempt) -> str:
        """Posts one part, once, and returns its ID on the platform. Raises only this module's exceptions."""

    async def show_typing(self, address: Address, status: str) -> None:
        """Shows for about 5 s that a reply is coming, using `status` if the platform shows text. It never raises."""


@runtime_checkable
class StaffChannel(Protocol):
    async def open_thread(self, address: Address, title: str, attempt: Attempt) -> str:
        """Opens a thread in the chat and returns its ID, for use as `Address.thread`."""


@runtime_checkable
class FileSource(Protocol):
    async def download(self, file: Attachment) -> bytes: ...


@runtime_checkable
class FileSink(Protocol):
    async def upload(self, address: Address, file: Attachment, content: bytes) -> str:
        """Posts the file, with the same result and errors as `Channel.send`."""
