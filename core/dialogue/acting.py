"""Carries out a turn's commands."""

from collections.abc import Sequence

from core.answers.answering import answer_question
from core.context import Turn
from core.dialogue import buttons
from core.dialogue.commands import Ask, BackOut, Chat, Clarify, Command, FetchPerson, No, Say, ShowMore, Yes
from core.dialogue.misses import miss
from core.dialogue.requests import command_for
from core.dialogue.small_talk import chat
from core.handoff import hand_off
from core.replies.draft import Draft
from core.text.localized import pick


async def act(turn: Turn, commands: Sequence[Command]) -> list[Draft]:
    offered, turn.conversation.on_yes = turn.conversation.on_yes, None
    return [await _carry_out(turn, offered if offered and isinstance(c, Yes) else c) for c in commands]


async def _carry_out(turn: Turn, command: Command) -> Draft:
    match command:
        case Ask():
            turn.intent = turn.intent or command.routing.intent
            return await answer_question(turn, command.question, command.routing) or miss(turn)
        case Clarify():
            return await _clarify(turn, command)
        case Say():
            turn.intent = turn.intent or command.intent
            return turn.say("answered", command.reply)
        case Chat():
            turn.intent = turn.intent or command.intent
            return await chat(turn, command)
        case FetchPerson():
            turn.intent = turn.intent or command.intent
            return await hand_off(turn, reason=command.intent or "asked")
        case ShowMore():
            return await _show_more(turn, command)
        case Yes() | No() | BackOut():
            return turn.say("answered", "acknowledge")


async def _clarify(turn: Turn, command: Clarify) -> Draft:
    """Asks which of two things was meant, unless both are questions and the documents settle it."""
    names = [candidate.intent for candidate in command.routing.candidates[:2]]
    readings = [
        command_for(turn, command.request, command.routing.model_copy(update={"intent": name, "torn": False}))
        for name in names
    ]
    if all(isinstance(reading, Ask) for reading in readings) and (
        answer := await answer_question(turn, command.request, command.routing)
    ):
        turn.intent = turn.intent or names[0]
        return answer
    choices = [buttons.offer(turn, _title(turn, name), reading) for name, reading in zip(names, readings, strict=True)]
    return turn.say("asked", "which_one").with_buttons(*choices)


def _title(turn: Turn, name: str) -> str:
    intent = turn.desk.intents.get(name)
    return pick(intent.title, turn.language) if intent and intent.title else name.replace("_", " ")


async def _show_more(turn: Turn, command: ShowMore) -> Draft:
    here = turn.message.address
    for reply in await turn.services.records.replies(command.trace_id):
        if reply.details and (reply.address.channel, reply.address.chat) == (here.channel, here.chat):
            return Draft(outcome="answered", text=reply.details, sources=reply.sources, evidence=(reply.details,))
    return turn.say("answered", "button_lapsed")
