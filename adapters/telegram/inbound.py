"""Decides whether an update is meant for the bot, and turns it into an inbound message."""

import re
from collections.abc import Callable
from datetime import datetime

from adapters.telegram import content
from adapters.telegram.updates import Message, Press, Update, User
from core.base.ids import UserId
from core.base.messages import Address, Inbound

CHANNEL = "telegram"
ALBUM_SETTLE_SECONDS = 1.0
_GENERAL_TOPIC = 1
_COMMAND = re.compile(r"/(?P<name>\w{1,32})(?:@(?P<bot>\w+))?(?:\s+|$)", re.ASCII)
_START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")


def to_inbound(
    update: Update, bot: User, now: datetime, is_staff_chat: Callable[[str, str], bool] = lambda *_: False
) -> Inbound | None:
    if update.callback_query:
        return _from_press(update.callback_query, bot, now)
    message = update.message or update.edited_message
    if not message or not (sender := _sender(message)) or content.is_service(message):
        return None
    edited = update.edited_message is not None
    written = content.words(message)
    if edited and not written:  # Such an edit is a live location update or a reaction to a picture.
        return None
    if not (request := _request(written, message, bot, is_staff_chat(CHANNEL, str(message.chat.id)))):
        return None
    command, text = request
    return Inbound(
        # The update's ID alone is not unique, because IDs restart at a random number after an idle week.
        key=f"{CHANNEL}/{update.update_id}/{message.chat.id}/{message.message_id}",
        address=_address(message),
        user=UserId(f"{CHANNEL}:{sender.id}"),
        received_at=now,
        text=text,
        command=command,
        attachments=content.attachments(message),
        message_id=str(message.message_id),
        edited=edited,
        user_name=sender.name,
        locale=sender.language_code,
        private_link=_private_link(message, bot),
        settle_seconds=ALBUM_SETTLE_SECONDS if message.media_group_id else 0,
    )


def _from_press(press: Press, bot: User, now: datetime) -> Inbound | None:
    if not (press.message and press.data):
        return None
    return Inbound(
        key=f"{CHANNEL}/press/{press.id}",
        address=_address(press.message),
        user=UserId(f"{CHANNEL}:{press.sender.id}"),
        received_at=now,
        press=press.data,
        user_name=press.sender.name,
        locale=press.sender.language_code,
        private_link=_private_link(press.message, bot),
    )


def _private_link(message: Message, bot: User) -> str:
    return "" if message.chat.type == "private" else f"https://t.me/{bot.username}"


def _sender(message: Message) -> User | None:
    """Returns the author, or None for bots and automatic forwards. An anonymous admin appears as the chat."""
    if message.sender_chat:
        chat = message.sender_chat
        return None if message.is_automatic_forward else User(id=chat.id, first_name=chat.title)
    return message.sender if message.sender and not message.sender.is_bot else None


def _request(written: str, message: Message, bot: User, among_staff: bool) -> tuple[str | None, str] | None:
    """Returns the command (if any) and the text, or None if the message is not addressed to the bot."""
    mention = rf"(?<![\w/])@{re.escape(bot.username)}\b[,:，：]? ?"
    text, mentions = re.subn(mention, "", written, flags=re.ASCII | re.IGNORECASE)
    text = text.strip()
    if command := _COMMAND.match(text):
        if (command["bot"] or bot.username).lower() != bot.username.lower():
            return None
        name, rest = command["name"].lower(), text[command.end() :]
        return name, "" if name == "start" and not _START_PAYLOAD.fullmatch(rest) else rest
    if mentions and not text and message.text:
        return "start", ""
    return (
        (None, text) if among_staff or mentions or message.chat.type == "private" or _replies_to(bot, message) else None
    )


def _replies_to(bot: User, message: Message) -> bool:
    quoted = message.reply_to_message
    if not (quoted and quoted.sender and quoted.sender.id == bot.id):
        return False
    # Telegram marks every post in a topic as a reply to the message that opened the topic.
    opened_topic = message.is_topic_message and quoted.message_id == message.message_thread_id
    return not (opened_topic or quoted.forum_topic_created)


def _address(message: Message) -> Address:
    # Outside forums, a chain of replies also has a thread ID, but messages can't be sent to it.
    topic = message.message_thread_id if message.is_topic_message else None
    return Address(
        channel=CHANNEL,
        chat=str(message.chat.id),
        thread=None if topic in (None, _GENERAL_TOPIC) else str(topic),
        private=message.chat.type == "private",
    )
