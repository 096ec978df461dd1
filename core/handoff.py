from core.context import Turn
from core.replies.draft import Draft


async def hand_off(turn: Turn, *, reason: str, priority: str = "normal", note: str = "") -> Draft:
    """Tells staff that the customer needs them, and the customer that they have been told."""
    turn.alert("handoff", turn.message.conversation, f"A customer needs a person ({reason}, {priority}). {note}")
    return turn.say("handoff", "handed_off")
