"""The reply that moves a personal request to a private chat."""

from core.context import Turn
from core.replies.draft import Draft
from core.templates import Markdown


def move_to_private(turn: Turn) -> Draft:
    """Asks the customer to continue in private, since others can read a group or a channel."""
    return turn.say("asked", "in_private", link=Markdown(turn.message.private_link))
