"""Every message becomes a list of commands before anything is done about it."""

from core.answers.answering import is_follow_up
from core.context import Turn
from core.dialogue import buttons
from core.dialogue.commands import Ask, Chat, Command, FetchPerson, Say, Yes
from core.dialogue.requests import command_for, route


async def understand(turn: Turn) -> list[Command]:
    with turn.recorder.step("understand", turn.message.text) as step:
        commands = await _commands(turn)
        step.output(commands)
        step.note(commands=[command.model_dump(exclude={"routing"}) for command in commands])
    return commands


async def _commands(turn: Turn) -> list[Command]:
    message, cues = turn.message, turn.desk.cues
    if message.press:
        return buttons.pressed(turn, message.press)
    if message.command:
        return [Say(reply="welcome" if message.command == "start" else "help")]
    folded = turn.desk.fold(message.text)
    if not folded:
        return [Say(reply="cannot_see" if message.attachments else "help")]
    if commands := buttons.typed(turn, folded):
        return commands
    if turn.conversation.on_yes and (cues.only(folded, "yes", "agreement") or cues.only(folded, "agreement")):
        return [Yes()]
    if cues.only(folded, "person", "fetch"):
        return [FetchPerson()]
    for cue in ("goodbye", "thanks", "greeting"):
        if cues.only(folded, cue, "agreement", "thanks"):
            return [Chat(reply=cue)]
    routing = await route(turn, message.text)
    if is_follow_up(turn, message.text):
        return [Ask(question=message.text, routing=routing)]
    return [command_for(turn, message.text, routing)]
