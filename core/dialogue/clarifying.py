"""Asks the customer to choose when a request is ambiguous."""

from core.answers.answering import answer_question
from core.context import Turn
from core.dialogue.buttons import offer
from core.dialogue.commands import Ask, Choose, Clarify
from core.dialogue.misses import miss
from core.dialogue.requests import intent_of
from core.replies.draft import Draft
from core.text.localized import pick


async def clarify(turn: Turn, command: Clarify) -> Draft:
    """Asks which of two intents was meant, unless both are questions and the documents have an answer."""
    questions = all(isinstance(each, Ask) for way in command.ways.values() for each in way)
    if questions and (answer := await answer_question(turn, command.request, command.routing)):
        turn.intent = turn.intent or command.routing.intent
        return answer
    if questions and all(intent_of(turn, name).scope for name in command.ways):
        return miss(turn)  # The documents of both intents were searched, so neither button would help.
    choices = [offer(turn, _title(turn, name), *way) for name, way in command.ways.items()]
    return turn.say("asked", "which_one").with_buttons(*choices)


def choose(turn: Turn, command: Choose) -> Draft:
    choices = [offer(turn, name, *way) for name, way in command.ways.items()]
    return turn.say("asked", "past_which" if choices else "past_unknown").with_buttons(*choices)


def _title(turn: Turn, name: str) -> str:
    title = intent_of(turn, name).title
    return pick(title, turn.language) if title else name.replace("_", " ")
