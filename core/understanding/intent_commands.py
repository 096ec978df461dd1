"""The command that serves an intent, for both generators."""

from core.desk.agents import LAST_RESORT
from core.routing.result import RouteResult
from core.state.commands import Ask, Command, FetchPerson, Say, SmallTalk, StartTask
from core.understanding.interface import View

MOST_CHOICES = 3
"""How many intents a customer is offered when it is unclear which they mean."""


def command_for_intent(view: View, routing: RouteResult, request: str) -> Command:
    """Returns the command for an intent that has no flow. With no intent, the request goes to the documents."""
    name, intent = routing.intent, view.desk.intent(routing.intent)
    match intent.handler:
        case "staff":
            return FetchPerson(intent=name)
        case "small_talk":
            return SmallTalk(reply=intent.reply or "chitchat", intent=name, text=request)
        case "reply" if intent.reply:
            return Say(reply=intent.reply, intent=name)
    has_agent = not name and LAST_RESORT in view.desk.flows
    return Ask(
        question=request, routing=routing, otherwise=StartTask(flow=LAST_RESORT, request=request) if has_agent else None
    )
