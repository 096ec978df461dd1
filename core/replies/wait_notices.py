"""What the customer sees while a turn is under way."""

from core.base.ids import TraceId
from core.base.messages import Inbound, Outbound
from core.desk.desk import Desk
from core.replies.composer import footer, reply_language
from core.state.conversation import Conversation


def typing_status(message: Inbound, conversation: Conversation, desk: Desk) -> str:
    """Returns the status text to show while the turn runs, on platforms that support one."""
    return desk.wording.label("typing", reply_language(message, conversation.language, desk.settings))


def working_notice(message: Inbound, conversation: Conversation, desk: Desk, trace_id: TraceId) -> Outbound:
    """Returns the notice that is sent once when a turn is slow."""
    language = reply_language(message, conversation.language, desk.settings)
    text = desk.wording.say("working", language)
    notice = Outbound(address=message.address, text=text, footer=footer(desk.wording, language, trace_id))
    return notice.dropped_if_claimed(conversation.ticket)


def queue_notice(message: Inbound, desk: Desk, trace_id: TraceId) -> Outbound:
    """Returns the notice for a customer who has many others ahead of them in the queue."""
    language = reply_language(message, None, desk.settings)
    text = desk.wording.say("busy", language)
    return Outbound(address=message.address, text=text, footer=footer(desk.wording, language, trace_id))
