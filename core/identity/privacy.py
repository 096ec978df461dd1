from core.context import Turn
from core.replies.draft import Draft
from core.templates import Markdown


def move_to_private(turn: Turn) -> Draft:
    """For a group or a channel, where anything personal would be read by others."""
    return turn.say("asked", "in_private", link=Markdown(turn.message.private_link))
