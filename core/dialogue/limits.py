"""Messages that are refused before they are read."""

from datetime import timedelta

from core.context import Turn
from core.replies.draft import Draft
from core.replies.guard import is_banned


def refusal(turn: Turn) -> list[Draft] | None:
    """Returns the refusal of a message over the desk's limits, or None. A flood gets at most one reply a minute."""
    message, limits, conversation = turn.message, turn.desk.settings.limits, turn.conversation
    if message.recent_count > limits.messages_per_minute:
        told = conversation.refused_flood_at
        if told and message.received_at - told < timedelta(minutes=1):
            return []
        conversation.refused_flood_at = message.received_at
        return [turn.say("refused", "too_fast")]
    if len(message.text) > limits.message_characters:
        return [turn.say("refused", "too_long", limit=limits.message_characters)]
    return [turn.say("refused", "banned")] if is_banned(turn) else None
