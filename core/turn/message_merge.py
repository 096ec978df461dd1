"""Merges queued messages into one turn, since people often type one thought as several messages."""

from collections.abc import Sequence
from itertools import takewhile

from core.base.messages import Inbound
from core.desk.settings import Limits


def merge_waiting_messages(waiting: Sequence[Inbound], limits: Limits) -> tuple[Inbound, int]:
    """Returns the message for a conversation's next turn, and how many of the waiting messages it covers."""
    first = waiting[0]
    if first.recent_count > limits.messages_per_minute:
        return first, len(list(takewhile(lambda message: message.recent_count > limits.messages_per_minute, waiting)))
    run = [first]
    for message in waiting[1:] if _is_fragment(first, limits) else ():
        too_long = sum(len(part.text) + 1 for part in run) + len(message.text) > limits.message_characters
        if too_long or message.address != first.address or not _is_fragment(message, limits):
            break
        run.append(message)
    return _joined(run), len(run)


def _is_fragment(message: Inbound, limits: Limits) -> bool:
    return (
        not (message.press or message.command or message.from_staff)
        and message.recent_count <= limits.messages_per_minute
    )


def _joined(run: Sequence[Inbound]) -> Inbound:
    """Merges the messages. The first one's arrival time is kept, so that a yes never seems later than it was."""
    latest = {message.message_id or message.key: message for message in run}.values()  # An edit replaces its original.
    return run[0].model_copy(
        update={
            "text": "\n".join(message.text for message in latest if message.text),
            "attachments": tuple(item for message in latest for item in message.attachments),
        }
    )
