"""Decides whether a Slack event is meant for the bot, and turns it into an inbound message without Slack's markup."""

import re
from datetime import datetime

from emoji_data_python import replace_colons

from adapters.channel import Inbox
from adapters.slack.events import File, Message, MessageEvent, Press
from core.base.ids import UserId
from core.base.messages import Address, Attachment, Inbound

_WRAPPED = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
# Links and code are matched first, so that they stay as typed.
_EMOJI_CODES = re.compile(r"<[^<>]*>|```.*?```|`[^`\n]+`|((?::[\w+-]+:)+)", re.ASCII | re.DOTALL)
_OPENS_WITH_MENTION = re.compile(r"\W{0,4}(?:\w{1,8}\W{1,3})?<(?:@|!(?:here|channel|everyone|subteam))")

CHANNEL = "slack"
_WRITTEN_BY_PEOPLE = (None, "file_share", "thread_broadcast")
# Slack intercepts `/word` as a slash command unless a space precedes it, so `!word` works too.
_COMMAND = re.compile(r"[!/]([A-Za-z]{1,32})(?:\s+|$)")
_FILE_KINDS = {"image": "picture", "audio": "voice", "video": "video"}


def without_mention(text: str, user_id: str) -> tuple[str, bool]:
    """Returns the text without mentions of this user, and whether there were any."""
    rest, mentions = re.subn(rf"<@{re.escape(user_id)}(?:\|[^<>]*)?>[,:，：]? ?", "", text)
    return rest, mentions > 0


def addresses_someone(text: str) -> bool:
    """Returns whether the text starts with a mention, possibly after a word such as "hi" or "cc"."""
    return _OPENS_WITH_MENTION.match(text) is not None


def as_typed(text: str) -> str:
    """Undoes Slack's markup. A workspace's own emoji have no character, so they keep their codes."""
    unwrapped = _WRAPPED.sub(_unwrapped, _EMOJI_CODES.sub(_emoji, text))
    return unwrapped.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def _emoji(found: re.Match[str]) -> str:
    """Returns the emoji for the codes, unless they are in the middle of a word or a number, as in 10:100:20."""
    text = found.string
    sides = (text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1])
    is_inside_word = all(side.isascii() and side.isalnum() for side in sides)
    return replace_colons(found[1]) if found[1] and not is_inside_word else found[0]


def _unwrapped(found: re.Match[str]) -> str:
    target, label = found[1], found[2] or ""
    if target.startswith(("@", "#")):
        return target[0] + (label or target[1:])
    if target.startswith("!"):
        return label or "@" + target[1:]
    if target.startswith(("mailto:", "tel:")):
        return label or target.partition(":")[2]
    if label and label not in target:
        return f"{label} ({target})"
    return label or target


async def from_event(event: MessageEvent, bot_user: str, inbox: Inbox, now: datetime) -> Inbound | None:
    message = _written(event)
    if not message or message.bot_id or message.user in (None, bot_user, "USLACKBOT"):
        return None
    address = _address(event.channel, event.channel_type, message.thread_ts, message.ts)
    text, mentioned = without_mention(message.text, bot_user)
    if not (address.private or inbox.is_staff_chat(CHANNEL, event.channel) or mentioned or event.type == "app_mention"):
        follows_up = message.thread_ts and not addresses_someone(text) and await inbox.has_heard_from(address)
        if not follows_up:
            return None
    command, text = _command(as_typed(text))
    attachments = tuple(map(_attachment, message.files))
    if not (command or text or attachments):
        command, attachments = ("start", ()) if mentioned else (None, (Attachment(kind="other"),))
    return Inbound(
        # The event's ID is not used, because a mention arrives as two events for the same message.
        key=f"{CHANNEL}/{event.channel}/{message.ts}" + (f"/{message.edited.ts}" if message.edited else ""),
        address=address,
        user=UserId(f"{CHANNEL}:{message.user}"),
        received_at=now,
        text=text,
        command=command,
        attachments=attachments,
        message_id=message.ts,
        private_link=_private_link(address, bot_user),
        edited=message.edited is not None or message is not event,
    )


def from_press(press: Press, now: datetime) -> Inbound:
    action, message, container = press.actions[0], press.message, press.container
    thread_ts = container.thread_ts or (message.thread_ts if message else None)
    address = _address(press.channel.id, None, thread_ts, message.ts if message else container.message_ts)
    return Inbound(
        key=f"{CHANNEL}/press/{press.channel.id}/{press.user.id}/{action.action_ts or press.trigger_id}",
        address=address,
        user=UserId(f"{CHANNEL}:{press.user.id}"),
        received_at=now,
        press=action.value,
        user_name=press.user.name,
        private_link=_private_link(address, message.user) if message and message.user else "",
    )


def _written(event: MessageEvent) -> Message | None:
    """Returns the message that a person wrote or edited. Changes that keep the text, such as previews, are ignored."""
    message: Message | None = event
    if event.subtype == "message_changed":
        message = event.message
        if message and event.previous_message and event.previous_message.text == message.text:
            return None
    return message if message and message.subtype in _WRITTEN_BY_PEOPLE else None


def _address(channel: str, channel_type: str | None, thread_ts: str | None, ts: str | None) -> Address:
    private = channel_type == "im" or channel.startswith("D")
    return Address(channel=CHANNEL, chat=channel, thread=thread_ts or (None if private else ts), private=private)


def _private_link(address: Address, bot_user: str) -> str:
    return "" if address.private else f"https://slack.com/app_redirect?channel={bot_user}"


def _command(text: str) -> tuple[str | None, str]:
    found = _COMMAND.match(text)
    return (found[1].lower(), text[found.end() :]) if found else (None, text)


def _attachment(file: File) -> Attachment:
    kind = _FILE_KINDS.get((file.mimetype or "").partition("/")[0], "file")
    return Attachment.model_validate(
        {"kind": kind, "reference": file.id, "name": file.name or "", "seconds": (file.duration_ms or 0) / 1000}
    )
