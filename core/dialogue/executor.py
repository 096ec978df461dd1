"""Carries out a turn's commands."""

from collections.abc import Sequence

from core.answers.answer import answer_choice, restates_entry
from core.dialogue.questions import answer, ask_which
from core.dialogue.small_talk import small_talk_reply
from core.dialogue.task_commands import apply_task_command
from core.dialogue.task_runner import repeat_open_question, run_ready_tasks
from core.dialogue.task_stack import queue_tasks, start_tasks
from core.handoff.escalation import hand_off
from core.handoff.queue import withdraw_from_queue
from core.handoff.ratings import record_rating
from core.replies.buttons import person_button
from core.routing.result import RouteResult
from core.state.commands import (
    Ask,
    Choose,
    Clarify,
    Command,
    FetchPerson,
    NoneOfThese,
    OfferForPicture,
    Rate,
    Say,
    ShowMore,
    ShowSection,
    SignIn,
    SmallTalk,
    StartTask,
    Wait,
    Withdraw,
    Yes,
)
from core.state.draft import Draft
from core.state.intents import intent_for_command
from core.state.turn import Turn
from core.tools.links import link_user


async def execute_commands(turn: Turn, commands: Sequence[Command]) -> list[Draft]:
    """Runs the commands. Questions are answered first and tasks run last, so that a task's question ends the reply."""
    conversation = turn.conversation
    offered, last = conversation.on_yes, conversation.last_task
    conversation.on_yes = conversation.last_task = None
    waiting = [(task, task.question) for task in conversation.tasks]
    drafts: list[Draft] = []
    commands = [await _or_published_entry(turn, command) for command in commands]
    for command in commands:
        accepts_offer = isinstance(command, Yes) and not command.confirmation
        drafts += await _execute_command(turn, offered if offered and accepts_offer else command)
    stays = any(
        isinstance(each, Wait) or (isinstance(each, Yes) and (each.guessed or turn.yes_needs_tap)) for each in commands
    )
    if starts := [command for command in commands if isinstance(command, StartTask)]:
        conversation.topic = None
        is_held = stays and conversation.task is not None and conversation.task.phase == "confirming"
        (queue_tasks if is_held else start_tasks)(turn, starts, last)
    drafts += await run_ready_tasks(turn)
    task = conversation.task
    ignored = any(task is earlier and task.question is question for earlier, question in waiting if task)
    if task and ignored and not stays and task.phase != "failed" and not conversation.on_yes:
        drafts += await repeat_open_question(turn)
    if any(draft.outcome in ("done", "handoff") for draft in drafts):
        drafts = [draft for draft in drafts if draft.outcome != "no_answer"]
    return drafts or [turn.say("answered", "acknowledge")]


async def _or_published_entry(turn: Turn, command: Command) -> Command:
    """Turns a request into a question if staff have published an answer to nearly those words."""
    is_bare_request = isinstance(command, StartTask) and not command.values and not turn.message.press
    text = command.request if isinstance(command, StartTask) and is_bare_request else ""
    text = command.text if isinstance(command, SmallTalk) else text
    if text and await restates_entry(turn, text):
        return Ask(question=text, routing=RouteResult(intent=None, confidence=0, tier="rule"))
    return command


async def _execute_command(turn: Turn, command: Command) -> list[Draft]:
    if isinstance(command, Say | SmallTalk | FetchPerson):
        turn.intent = turn.intent or intent_for_command(turn.desk, command)
    match command:
        case Ask():
            return await answer(turn, command)
        case Clarify() | Choose() | OfferForPicture():
            return [ask_which(turn, command)]
        case Say():
            return [_say(turn, command)]
        case SmallTalk():
            return [await small_talk_reply(turn, command)]
        case FetchPerson() | Withdraw() | Rate():
            return [await _execute_staff_command(turn, command)]
        case ShowMore() | ShowSection() | NoneOfThese():
            return [await _show_more(turn, command) if isinstance(command, ShowMore) else answer_choice(turn, command)]
        case SignIn():
            return [await _sign_in(turn, command)]
        case StartTask():
            return []
        case _:
            return await apply_task_command(turn, command)


def _say(turn: Turn, command: Say) -> Draft:
    """Returns a fixed reply. The reply to an attachment that the bot can't see also offers a person."""
    draft = turn.say("answered", command.reply)
    return draft.with_buttons(person_button(turn)) if command.reply == "cannot_see" else draft


async def _sign_in(turn: Turn, command: SignIn) -> Draft:
    linked = await link_user(turn, command.token)
    return turn.say("answered", "linked") if linked else turn.say("refused", "link_refused")


async def _execute_staff_command(turn: Turn, command: FetchPerson | Withdraw | Rate) -> Draft:
    if isinstance(command, Withdraw):
        return withdraw_from_queue(turn)
    if isinstance(command, Rate):
        return await record_rating(turn, command)
    turn.conversation.tasks.clear()
    reason, priority = ("anger", "high") if command.angry else (command.intent or "asked", "normal")
    return await hand_off(turn, reason=reason, priority=priority)


async def _show_more(turn: Turn, command: ShowMore) -> Draft:
    here = turn.message.address
    for reply in await turn.services.records.replies(command.trace_id):
        if reply.details and (reply.address.channel, reply.address.chat) == (here.channel, here.chat):
            return Draft(outcome="answered", text=reply.details, sources=reply.sources, evidence=(reply.details,))
    return turn.say("answered", "button_lapsed")
