"""The incoming and outgoing messages, in the form that all channels share."""

from datetime import datetime
from typing import Literal

from core.base.ids import ConversationId, UserId
from core.base.schema import Frozen

RequestEnding = Literal["done", "rejected", "withdrawn", "failed", "unclear"]
"""How a request for approval ended. `done`, `failed` and `unclear` follow an approval."""


class Address(Frozen):
    """Where a message was written, and so where its reply goes. Only the channel reads `chat` and `thread`."""

    channel: str
    chat: str
    thread: str | None = None
    private: bool = True


class Attachment(Frozen):
    kind: Literal["picture", "voice", "video", "sticker", "file", "other"]
    reference: str = ""
    """The channel's own reference for fetching the attachment."""
    name: str = ""
    channel: str = ""
    """The channel that holds the attachment, if that is not the channel of its message."""
    seconds: float = 0
    """A voice note's length, if the channel gives it."""
    text: str = ""
    """What was read from a picture, or heard in a voice note."""

    @property
    def file_name(self) -> str:
        """The name, or a default one, since Telegram gives photos, voice notes and videos no name."""
        return self.name or {"picture": "picture.jpg", "voice": "voice.ogg", "video": "video.mp4"}.get(
            self.kind, self.kind
        )

    def held_by(self, channel: str) -> "Attachment":
        """Returns a copy that names the channel which holds it, so that another channel can fetch it."""
        return self.model_copy(update={"channel": self.channel or channel})


class ProactiveMessage(Frozen):
    """A message that the business starts, such as the news that an order has shipped."""

    id: str
    texts: dict[str, str]
    """The text in Markdown, in each of the desk's languages."""
    record: str = ""
    """The record that the message is about, if the sender named one."""


class StaffEvent(Frozen):
    """A staff action or other work for a conversation that never comes from a channel.

    `message` sends a proactive message. `advice` runs the debates that the turn before it left for later.
    """

    kind: (
        Literal["claimed", "assigned", "released", "closed", "lapsed", "reopened", "approved", "rejected"]
        | Literal["message", "advice"]
        | RequestEnding
    )
    ticket: str = ""
    approval: str = ""
    reason: str = ""
    """Staff's reason for a rejection, written for the customer."""
    message: ProactiveMessage | None = None


class Inbound(Frozen):
    key: str
    """A key that is the same for every delivery of one message on its channel, so that duplicates can be dropped."""
    address: Address
    user: UserId
    """The user's ID, which is unique across channels, such as `telegram:42`."""
    received_at: datetime
    text: str = ""
    """The customer's text without the platform's markup. For a command, it is the text after the command."""
    command: str | None = None
    """The name of a slash command, such as `start` for `/start`."""
    press: str | None = None
    """The ID of the button that was pressed."""
    attachments: tuple[Attachment, ...] = ()
    message_id: str | None = None
    """The channel's own ID; an edit has the ID of the message it changes."""
    edited: bool = False
    user_name: str = ""
    locale: str = ""
    """The language of the customer's app, as `zh-TW`, if the channel knows it."""
    private_link: str = ""
    """For a message in a group: a link that opens a private chat with the bot."""
    settle_seconds: float = 0
    """How long to wait for the rest of the message, such as the other pictures of an album."""
    recent_count: int = 1
    """How many messages this user sent in the minute up to and including this one. The inbox sets it."""
    from_staff: StaffEvent | None = None

    @property
    def conversation(self) -> ConversationId:
        """The ID of the conversation, which is either a private chat or one user within a group or thread."""
        where = self.address
        within = () if where.private else (where.thread or "", self.user)
        return ConversationId("/".join((where.channel, where.chat, *within)))

    @property
    def shown(self) -> str:
        """The whole message as one text, for a trace or a transcript."""
        if self.from_staff:
            return f"[staff: {self.from_staff.kind}]"
        marks = [f"[{item.kind}]" for item in self.attachments] + [f"[{self.press}]"] * bool(self.press)
        # What follows a command may be a sign-in token, so it is left out.
        return f"/{self.command}" if self.command else " ".join(filter(None, [*marks, self.text]))


class Button(Frozen):
    id: str
    """An ID of at most 64 bytes, which is Telegram's limit."""
    label: str


class Citation(Frozen):
    """A source as the customer sees it."""

    title: str
    url: str = ""


class Outbound(Frozen):
    address: Address
    text: str
    """The main text in Markdown, which is always shown."""
    details: str | None = None
    """Further text in Markdown, which is shown collapsed or behind the `more` button."""
    more: Button | None = None
    """The button that sends `details` as the next reply, on channels that can't collapse text."""
    footer: str = ""
    """Plain text, shown last."""
    sources: tuple[str, ...] = ()
    """The IDs of the documents that the message rests on."""
    citations: tuple[Citation, ...] = ()
    sources_label: str = ""
    """The word that introduces `sources`, in the customer's language."""
    buttons: tuple[Button, ...] = ()
    file: Attachment | None = None
    """A file to send in place of the text, on a channel that supports files."""
    ticket: str | None = None
    """The ticket that the message belongs to. Its staff are told if the message can't be delivered."""
    unless_claimed: bool = False
    """Whether this is a bot reply that is dropped if staff claim the ticket before it is sent."""
    asks_consent: bool = False
    """Whether the message asks for a yes, which counts only if it is stored after this message has gone out."""
    thread_title: str | None = None
    """If this is set, the message goes to the ticket's staff thread, which is opened with this title if necessary."""
    loud: bool = False
    """Whether the message also shows in the channel, on platforms where threads are easily missed."""

    @property
    def shown_sources(self) -> tuple[Citation, ...]:
        """The citations. A message that release 0.1.0 stored has none, and shows its documents' IDs."""
        return self.citations or tuple(Citation(title=source) for source in self.sources)

    def dropped_if_claimed(self, ticket: str | None) -> "Outbound":
        return self.model_copy(update={"ticket": ticket, "unless_claimed": True}) if ticket else self
