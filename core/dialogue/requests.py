"""From a routed request to the command that serves it."""

from core.context import Turn
from core.dialogue.commands import Ask, Chat, Clarify, Command, FetchPerson, Say
from core.routing.routing import Routing


async def route(turn: Turn, text: str, *, with_model: bool = True) -> Routing:
    with turn.recorder.step("route", text) as step:
        routing = await turn.desk.router.route(text, turn.asker if with_model else None)
        step.output(routing.intent, cached=routing.tier == "cache")
        step.note(text=text, **routing.model_dump())
    return routing


def command_for(turn: Turn, text: str, routing: Routing) -> Command:
    if routing.torn:
        return Clarify(request=text, routing=routing)
    name = routing.intent
    intent = turn.desk.intents.get(name or "")
    match intent and intent.handler:
        case "staff":
            return FetchPerson(intent=name)
        case "small_talk" if intent:
            return Chat(reply=intent.reply or "chitchat", intent=name, text=text)
        case "reply" if intent and intent.reply:
            return Say(reply=intent.reply, intent=name)
    return Ask(question=text, routing=routing)
