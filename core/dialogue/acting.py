"""Carries out a turn's commands."""

from collections.abc import Sequence

from core.answers.answering import answer_question
from core.context import Turn
from core.dialogue import stack
from core.dialogue.advancing import advance, remind
from core.dialogue.buttons import person_button
from core.dialogue.clarifying import choose, clarify
from core.dialogue.commands import (
    Ask,
    Chat,
    Choose,
    Clarify,
    Command,
    FetchPerson,
    Rate,
    Say,
    ShowMore,
    SignIn,
    StartTask,
    Withdraw,
    Yes,
)
from core.dialogue.fitting import intent_behind
from core.dialogue.misses import miss
from core.dialogue.small_talk import chat
from core.dialogue.tending import tend
from core.handoff import hand_off
from core.handoff.queueing import withdraw
from core.handoff.ratings import take_rating
from core.identity.links import link
from core.memory.noting import in_place_of_a_miss
from core.replies.draft import Draft


async def act(turn: Turn, commands: Sequence[Command]) -> list[Draft]:
    """Runs the commands. Questions are answered first and tasks run last, so that a task's question ends the reply."""
    conversation = turn.conversation
    offered, conversation.on_yes, conversation.last_task = conversation.on_yes, None, None
    waiting = [(task, task.question) for task in conversation.tasks]
    drafts: list[Draft] = []
    for command in commands:
        drafts += await _carry_out(turn, offered if offered and command == Yes() else command)
    if starts := [command for command in commands if isinstance(command, StartTask)]:
        conversation.topic = None
        stack.start(turn, starts)
    drafts += await advance(turn)
    task = conversation.task
    ignored = any(task is earlier and task.question is question for earlier, question in waiting if task)
    if task and ignored and task.phase != "failed" and not conversation.on_yes:
        drafts += await remind(turn)
    return drafts or [turn.say("answered", "acknowledge")]


async def _carry_out(turn: Turn, command: Command) -> list[Draft]:
    if isinstance(command, Say | Chat | FetchPerson):
        turn.intent = turn.intent or intent_behind(turn.desk, command)
    match command:
        case Ask():
            return await _answer(turn, command)
        case Clarify() | Choose():
            return [await clarify(turn, command) if isinstance(command, Clarify) else choose(turn, command)]
        case Say():
            return [_say(turn, command)]
        case Chat():
            return [await chat(turn, command)]
        case FetchPerson() | Withdraw() | Rate():
            return [await _about_staff(turn, command)]
        case ShowMore():
            return [await _show_more(turn, command)]
        case SignIn():
            return [await _sign_in(turn, command)]
        case StartTask():
            return []
        case _:
            return await tend(turn, command)


async def _answer(turn: Turn, command: Ask) -> list[Draft]:
    turn.intent = turn.intent or command.routing.intent
    if answer := await answer_question(turn, command.question, command.routing) or in_place_of_a_miss(turn):
        return [answer]
    if command.otherwise and not turn.conversation.task:
        stack.start(turn, [command.otherwise])
        return []
    return [miss(turn)]


def _say(turn: Turn, command: Say) -> Draft:
    """Returns a fixed reply. The reply to an attachment that the bot can't see also offers a person."""
    draft = turn.say("answered", command.reply)
    return draft.with_buttons(person_button(turn)) if command.reply == "cannot_see" else draft


async def _sign_in(turn: Turn, command: SignIn) -> Draft:
    linked = await link(turn, command.token)
    return turn.say("answered", "linked") if linked else turn.say("refused", "link_refused")


async def _about_staff(turn: Turn, command: FetchPerson | Withdraw | Rate) -> Draft:
    if isinstance(command, Withdraw):
        return withdraw(turn)
    if isinstance(command, Rate):
        return await take_rating(turn, command)
    turn.conversation.tasks.clear()
    reason, priority = ("anger", "high") if command.angry else (command.intent or "asked", "normal")
    return await hand_off(turn, reason=reason, priority=priority)


async def _show_more(turn: Turn, command: ShowMore) -> Draft:
    here = turn.message.address
    for reply in await turn.services.records.replies(command.trace_id):
        if reply.details and (reply.address.channel, reply.address.chat) == (here.channel, here.chat):
            return Draft(outcome="answered", text=reply.details, sources=reply.sources, evidence=(reply.details,))
    return turn.say("answered", "button_lapsed")
