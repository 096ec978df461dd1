"""Carries out questions, and asks which of several things an unclear request meant."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from core.answers.answer import answer_question, best_section
from core.answers.llm_answer import LookedUp
from core.desk.tools.errors import NotAllowed, ToolError
from core.dialogue.task_stack import start_tasks
from core.flows.agents.executor import parse_arguments
from core.handoff.escalation import hand_off
from core.memory.writer import memory_fallback_reply
from core.replies.buttons import offer_button, person_button
from core.replies.fallbacks import no_answer_reply
from core.replies.grounding import unsupported_figure
from core.state.commands import Ask, Choose, Clarify, LookUp, NoneOfThese, OfferForPicture
from core.state.draft import Draft
from core.state.turn import Turn
from core.text.language import pick_language
from core.tools.execution import run_tool
from core.tools.identity import authorise, is_personal


async def answer(turn: Turn, command: Ask) -> list[Draft]:
    """Returns the replies to a question. There are none if the desk's last-resort agent takes it over."""
    intent, scope = command.routing.intent, turn.desk.intent(command.routing.intent).scope
    # A customer who tapped a subject has settled what the question is about.
    found = await best_section(turn, command.question, scope) if scope and turn.message.press else None
    has_agent = bool(command.otherwise and not turn.conversation.task and turn.llm.has("large"))
    if not found:
        results = await _look_up(turn, command.look_ups)
        found = await answer_question(turn, command.question, command.routing, results, has_fallback=has_agent)
    if found and found.outcome != "asked":
        turn.intent = turn.intent or intent
        if found.outcome == "handoff":
            said = [found.model_copy(update={"outcome": "answered"})] if found.text else []
            return [*said, await hand_off(turn, reason="needs_staff")]
        return [found]
    if remembered := memory_fallback_reply(turn):
        return [remembered]
    # A model that has read the message has already been offered the agent's read tools.
    if has_agent and command.otherwise and not (found and (command.routing.by_model or not found.buttons)):
        start_tasks(turn, [command.otherwise])
        return []
    if not found:  # An offer is reported under no intent.
        turn.intent = turn.intent or intent
    return [found or no_answer_reply(turn)]


async def _look_up(turn: Turn, look_ups: Sequence[LookUp]) -> list[LookedUp]:
    """Returns the results of the calls that this user may make and that succeed. The trace shows the others."""
    results = await asyncio.gather(*(_one_look_up(turn, each) for each in look_ups if each.tool in turn.desk.tools))
    return [result for result in results if result]


async def _one_look_up(turn: Turn, look_up: LookUp) -> LookedUp | None:
    tool = turn.desk.tools[look_up.tool]
    said = [turn.message.text, *(text for each in turn.conversation.recent for text in (each.customer, each.desk))]
    # A figure that the model made up could come back in the result, and would then count as evidence.
    if tool.changes or unsupported_figure(" ; ".join(look_up.arguments.values()), said):
        return None
    with suppress(ToolError, NotAllowed, TimeoutError):
        arguments = tool.accept(parse_arguments(look_up.arguments, tool.arguments))
        async with asyncio.timeout(turn.llm.seconds_left / 2):
            await authorise(turn, tool, arguments)
            found = await run_tool(turn, tool, arguments)
        if not found.stale:
            return LookedUp(tool.name, found.value, is_personal(tool, turn.desk.settings.identity))
    return None


def ask_which(turn: Turn, command: Clarify | Choose | OfferForPicture) -> Draft:
    if isinstance(command, OfferForPicture):
        turn.conversation.remembered |= {
            name: each for name, each in command.values.items() if turn.desk.values[name].remember
        }
        choices = [offer_button(turn, label, *way) for label, way in command.ways.items()]
        return turn.say("asked", "picture_read", seen=command.seen).with_buttons(*choices, person_button(turn))
    if isinstance(command, Choose):
        choices = [offer_button(turn, name, *way) for name, way in command.ways.items()]
        return turn.say("asked", "past_which" if choices else "past_unknown").with_buttons(*choices)
    if remembered := memory_fallback_reply(turn):
        return remembered
    choices = [offer_button(turn, _title(turn, name), *way) for name, way in command.ways.items()]
    none = offer_button(turn, turn.label("button_none"), NoneOfThese(question=command.request))
    return turn.say("asked", "which_one").with_buttons(*choices, none)


def _title(turn: Turn, name: str) -> str:
    title = turn.desk.intent(name).title
    return pick_language(title, turn.language) if title else name.replace("_", " ")
