from core.context import Turn
from core.flows.task import Action
from core.replies.draft import Draft


async def hand_off(turn: Turn, *, reason: str, priority: str = "normal", note: str = "") -> Draft:
    """Tells staff that the customer needs them, and the customer that they have been told."""
    turn.alert("handoff", turn.message.conversation, f"A customer needs a person ({reason}, {priority}). {note}")
    return turn.say("handoff", "handed_off")


async def request_approval(turn: Turn, approval: str, action: Action, description: str) -> Draft:
    """Asks staff to decide on a change that the customer has confirmed. Their answer comes back as `Decided`."""
    turn.alert("approval", approval, f"`{action.tool}` waits for approval: {description}")
    return turn.say("handoff", "approval_requested")
