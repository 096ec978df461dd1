"""Turns every message into a list of commands, before anything is done about it.

Buttons and slash commands name their commands outright. Free text is read by the local generator, and then by the model
unless the local reading is certain enough. One validator checks both readings.
"""

from collections.abc import Sequence
from datetime import date
from functools import partial

from core.answers.follow_ups import is_follow_up
from core.memory.past_references import resolve_past_reference
from core.memory.prompt_context import context_blocks
from core.replies.buttons import commands_for_press, commands_for_typed_button
from core.replies.composer import reply_language, without_footer
from core.state.commands import Choose, Command, FetchPerson, Say, SignIn
from core.state.scan import Scan
from core.state.turn import Turn
from core.tools.links import is_token
from core.understanding.interface import Proposal, View
from core.understanding.local.generator import LocalGenerator
from core.understanding.model.generator import ModelGenerator, should_ask_model
from core.understanding.pictures import with_picture
from core.understanding.validator import InvalidCommand, validated
from core.values.finder import find_values


async def understand(turn: Turn) -> list[Command]:
    with turn.recorder.step("understand", turn.message.text) as step:
        seen = "\n".join(file.text for file in turn.message.attachments if file.kind == "picture").strip()
        has_only_picture = seen and not turn.desk.fold(turn.message.text)
        commands, by = () if has_only_picture else _without_reading(turn), "local"
        if not (commands or has_only_picture):
            commands, by = await _read(turn)
        if seen:
            commands = await with_picture(turn, seen, commands)
        step.output(commands)
        step.note(commands=[_for_trace(command) for command in commands], by=by)
    return list(commands)


def _for_trace(command: Command) -> dict[str, object]:
    shown = command.model_dump(exclude={"routing", "ways", "token", "otherwise"}, exclude_defaults=True)
    return shown | {"do": command.do}


def _without_reading(turn: Turn) -> Sequence[Command]:
    """Returns the commands of a button, a slash command or an empty message, or none for free text."""
    message = turn.message
    if message.press:
        return commands_for_press(turn, message.press)
    if message.command == "start":
        return [SignIn(token=message.text.strip()) if is_token(message.text.strip()) else Say(reply="welcome")]
    if message.command:
        return [FetchPerson() if message.command in ("human", "person", "staff") else Say(reply="help")]
    if not (folded := turn.desk.fold(message.text)):
        return [Say(reply="cannot_see" if message.attachments else "help")]
    return commands_for_typed_button(turn, folded)


async def _read(turn: Turn) -> tuple[Sequence[Command], str]:
    """Returns the commands of a free text, and which generator gave them."""
    text, quoted = without_footer(turn.desk.wording, turn.message.text)
    turn.conversation.quoted_turn = quoted or turn.conversation.quoted_turn
    if quoted and not turn.desk.cues.rest(turn.desk.fold(text)):
        return [Say(reply="quoted_reply")], "local"
    message = turn.memory.scan = _scan(turn, text)
    _set_language(turn, message)
    meanings = await resolve_past_reference(turn, message)
    view = _view_of(turn)
    local = await _read_locally(turn, message, meanings, view)
    if local.routing and (warning := turn.desk.router.watch.confidence_warning(local.routing)):
        turn.alert("low_confidence", local.routing.intent or "", warning)
    model = ModelGenerator(turn.llm, local)
    if should_ask_model(turn.desk.settings.routing, local, turn.llm) and (
        proposal := await model.generate(message, view)
    ):
        return proposal.commands, "model"
    return local.commands, "local"


async def _read_locally(turn: Turn, message: Scan, meanings: dict[str, str] | None, view: View) -> Proposal:
    """`meanings` holds the message once for each thing that it may refer to, with that thing's name written in."""

    async def read(scan: Scan) -> Proposal:
        try:
            return validated(await LocalGenerator().generate(scan, view), scan, view)
        except InvalidCommand:
            return Proposal([Say(reply="help")])

    if meanings is None:
        return await read(message)
    ways = {name: tuple((await read(_scan(turn, text))).commands) for name, text in meanings.items()}
    return Proposal(ways.popitem()[1] if len(ways) == 1 else [Choose(ways=ways)])


def _scan(turn: Turn, text: str) -> Scan:
    desk, task = turn.desk, turn.conversation.task or turn.conversation.last_task
    scan = Scan.of(text, desk.fold, desk.cues)
    wanted = desk.flows[task.flow].values if task else ()
    find_values(scan, desk.values, wanted=wanted, asked=task.asking if task else None, today=_today(turn))
    turn.memory.may_hold_proof = bool(task and task.asking == desk.settings.identity.proof)
    return scan


def _set_language(turn: Turn, message: Scan) -> None:
    """Detects the language again without the footer and the text values, as a Chinese address changes no language."""
    own_words = message.text
    for find in message.finds if turn.conversation.language else ():
        if turn.desk.values[find.name].type == "text":
            own_words = own_words.replace(str(find.reading.value), " ")
    if own_words != turn.message.text:
        spoken = turn.message.model_copy(update={"text": own_words})
        turn.language = reply_language(spoken, turn.conversation.language, turn.desk.settings)


def _view_of(turn: Turn) -> View:
    desk, conversation = turn.desk, turn.conversation
    return View(
        desk=desk,
        router=desk.router,
        recorder=turn.recorder,
        language=turn.language,
        today=_today(turn),
        classifiers=desk.classifiers,
        task=conversation.task,
        last_task=conversation.last_task,
        remembered=conversation.remembered,
        recent=conversation.recent,
        has_offer=conversation.on_yes is not None,
        awaits_person=turn.case.awaits_person,
        awaits_approval=bool(conversation.parked),
        follows_topic=partial(is_follow_up, turn),
        context=partial(context_blocks, turn),
    )


def _today(turn: Turn) -> date:
    return turn.services.clock().astimezone(turn.desk.settings.timezone).date()
