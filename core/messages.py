"""The one shape of a message coming in, and the one shape of a message going out."""

from datetime import datetime
from typing import Literal

from core.frozen import Frozen
from core.ids import ConversationId, UserId


class Address(Frozen):
    """Where a message was written, and so where its reply goes. Only the channel reads `chat` and `thread`."""

    channel: str
    chat: str
    thread: str | None = None
    private: bool = True


class Attachment(Frozen):
    kind: Literal["picture", "voice", "video", "sticker", "file", "other"]
    reference: str = ""
    """The channel's own handle for fetching it."""
    name: str = ""
    channel: str = ""
    """Who holds it, if not the channel of the message that it came with."""

    @property
    def file_name(self) -> str:
        """Telegram gives photos, voice notes and videos no name."""
        return self.name or {"picture": "picture.jpg", "voice": "voice.ogg", "video": "video.mp4"}.get(
            self.kind, self.kind
        )

    def held_by(self, channel: str) -> "Attachment":
        """As it can be fetched from anywhere."""
        return self.model_copy(update={"channel": self.channel or channel})


class StaffEvent(Frozen):
    """Something staff did that a customer's conversation must take up. No channel makes one."""

    kind: Literal["claimed", "closed", "lapsed", "approved", "rejected"]
    ticket: str = ""
    approval: str = ""


class Inbound(Frozen):
    key: str
    """The same for every delivery of one message on its channel, so that duplicates can be dropped."""
    address: Address
    user: UserId
    """Unique across channels, as `telegram:42`."""
    received_at: datetime
    text: str = ""
    """As the customer wrote it, without the platform's markup. For a command, what follows it."""
    command: str | None = None
    """`start` for `/start`."""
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
    """How long to wait for the rest of it, as for the other pictures of an album."""
    recent_count: int = 1
    """How many messages this user sent in the minute up to and including this one. The inbox sets it."""
    from_staff: StaffEvent | None = None

    @property
    def conversation(self) -> ConversationId:
        """A private chat, or one user within a group or thread."""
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
    """At most 64 bytes, which is all that Telegram carries."""
    label: str


class Outbound(Frozen):
    address: Address
    text: str
    """Markdown. The conclusion: it is always shown."""
    details: str | None = None
    """Markdown, shown folded or behind `more`."""
    more: Button | None = None
    """For channels that can't fold: pressing it brings `details` as the next reply."""
    footer: str = ""
    """Plain text, shown last."""
    sources: tuple[str, ...] = ()
    sources_label: str = ""
    """The word that introduces `sources`, in the customer's language."""
    buttons: tuple[Button, ...] = ()
    file: Attachment | None = None
    """Sent in place of the text, on a channel that carries files."""
    ticket: str | None = None
    """The ticket that it belongs to, whose staff are told if it can't be delivered."""
    unless_claimed: bool = False
    """It is the bot's, and is dropped if staff claim the ticket before it goes."""
    thread_title: str | None = None
    """It is for the ticket's staff thread, which is opened under this title if there is none."""
    loud: bool = False
    """Where threads are easily missed, it shows in the channel too."""

    def yielding_to(self, ticket: str | None) -> "Outbound":
        return self.model_copy(update={"ticket": ticket, "unless_claimed": True}) if ticket else self
