"""Every message becomes a list of commands before anything is done about it."""

from core.handoff.queue import is_angry, is_withdrawing
from core.replies.buttons import commands_for_press, commands_for_typed_button
from core.replies.composer import reply_language
from core.routing.result import RouteResult
from core.state.commands import (
    Ask,
    BackOut,
    Choose,
    Command,
    FetchPerson,
    No,
    Retract,
    Say,
    SetValue,
    SignIn,
    SmallTalk,
    StartTask,
    TaskInput,
    Withdraw,
    Yes,
)
from core.state.scan import Scan
from core.state.task import Task
from core.state.turn import Turn
from core.tools.links import is_token
from core.understanding.clauses import clauses_of
from core.understanding.follow_ups import follow_up_commands
from core.understanding.past_references import resolve_past_reference
from core.understanding.requests import Request, says_only_values
from core.understanding.split_requests import requests_in
from core.understanding.to_commands import commands_for_request
from core.understanding.yes_no import DOUBTS, YesNoCues, is_terse, read_yes_no, retracted_value
from core.values.finder import find_values

_UNROUTED = RouteResult(intent=None, confidence=0, tier="rule", why="it holds only values")


async def understand(turn: Turn) -> list[Command]:
    with turn.recorder.step("understand", turn.message.text) as step:
        commands = await _commands(turn)
        step.output(commands)
        step.note(commands=[_for_trace(command) for command in commands])
    return commands


def _for_trace(command: Command) -> dict[str, object]:
    return command.model_dump(exclude={"routing", "ways", "token", "otherwise"}, exclude_defaults=True) | {
        "do": command.do
    }


async def _commands(turn: Turn) -> list[Command]:
    message = turn.message
    if message.press:
        return commands_for_press(turn, message.press)
    if message.command == "start":
        return [SignIn(token=message.text.strip()) if is_token(message.text.strip()) else Say(reply="welcome")]
    if message.command:
        return [FetchPerson() if message.command in ("human", "person", "staff") else Say(reply="help")]
    folded = turn.desk.fold(message.text)
    if not folded:
        return [Say(reply="cannot_see" if message.attachments else "help")]
    if is_withdrawing(turn, folded):
        return [Withdraw()]
    if is_angry(turn, folded):
        return [FetchPerson(angry=True)]
    if turn.desk.cues.only(folded, "person", "fetch", "request") and not turn.desk.cues.has(folded, "who_are_you"):
        return [FetchPerson()]
    return commands_for_typed_button(turn, folded) or await _from_words(turn)


async def _from_words(turn: Turn) -> list[Command]:
    scan = _scanned(turn, turn.message.text)
    if (meant := await resolve_past_reference(turn, scan)) is None:
        return await _from_scan(turn, scan)
    ways = {name: await _from_scan(turn, _scanned(turn, text)) for name, text in meant.items()}
    if len(ways) == 1:
        return ways.popitem()[1]
    turn.memory.scan = scan
    return [Choose(ways={name: tuple(way) for name, way in ways.items()})]


async def _from_scan(turn: Turn, scan: Scan) -> list[Command]:
    steering = await read_yes_no(turn, clauses_of(scan, turn.desk))
    commands: list[Command] = []
    requests = await _requests(turn, steering)
    for request in requests:
        found = follow_up_commands(turn, request, scan)
        commands += commands_for_request(turn, request, scan) if found is None else found
    return _steered(turn, steering, commands, is_sure=all(request.is_sure or not request.text for request in requests))


def _scanned(turn: Turn, text: str) -> Scan:
    desk, conversation = turn.desk, turn.conversation
    task = conversation.task or conversation.last_task
    scan = turn.memory.scan = Scan.of(text, desk.fold, desk.cues)
    wanted = desk.flows[task.flow].values if task else ()
    find_values(scan, desk.values, wanted=wanted, asked=task.asking if task else None)
    turn.memory.may_hold_proof = bool(task and task.asking == desk.settings.identity.proof)
    own_words = turn.message.text
    for find in scan.finds:
        if desk.values[find.name].type == "text":  # a Chinese address is no change of language
            own_words = own_words.replace(str(find.reading.value), " ")
    if conversation.language and own_words != turn.message.text:
        spoken = turn.message.model_copy(update={"text": own_words})
        turn.language = reply_language(spoken, conversation.language, desk.settings)
    return scan


async def _requests(turn: Turn, steering: YesNoCues) -> list[Request]:
    whole = Request(steering.rest, _UNROUTED)
    if not whole.text:
        return [whole] if whole.finds else []
    # While a task waits, a model would be asked about every answer to its questions.
    needs_model = not (turn.conversation.task and whole.finds) and not says_only_values(turn, whole)
    return await requests_in(turn, steering.rest, with_model=needs_model)


def _steered(turn: Turn, steering: YesNoCues, commands: list[Command], *, is_sure: bool) -> list[Command]:
    """Adds what the small words mean, given what else was said. A new value outweighs a no: it is a correction."""
    cues, task = steering.cues, turn.conversation.task
    if any(isinstance(command, SetValue) for command in commands):
        return commands
    others = [command for command in commands if not isinstance(command, SmallTalk) and not _restates(command, task)]
    if task and task.confirmation and (name := retracted_value(turn, task, steering, others)):
        return [Retract(name=name)]
    if not task and not commands and turn.conversation.parked and cues & {"back_out", "refusal"}:
        return [BackOut()]
    if task and ("back_out" in cues or ("no" in cues and task.confirmation and others == commands)):
        return [BackOut(), *(command for command in commands if _is_a_request(turn, command))]
    awaited = turn.conversation.on_yes or (task and (task.confirmation or task.asking))
    if awaited and _says_yes(turn, steering, alone=is_sure and all(_restates(command, task) for command in commands)):
        return [Yes(), *others]
    if commands:
        return commands
    if "no" in cues:
        return [No()]
    small_talk = next((cue for cue in ("goodbye", "thanks", "greeting") if cue in cues), None)
    if task and not small_talk:
        return [TaskInput(text="")]
    return [Yes() if "yes" in cues else SmallTalk(reply=small_talk or ("acknowledge" if cues else "greeting"))]


def _is_a_request(turn: Turn, command: Command) -> bool:
    """Beside a no, words that nothing takes up only explain it."""
    if isinstance(command, Ask) and not command.routing.intent:
        return turn.desk.cues.has(turn.desk.fold(command.question), "question", "request")
    return not isinstance(command, TaskInput | SmallTalk)


def _restates(command: Command, task: Task | None) -> bool:
    if not task or not isinstance(command, StartTask):
        return command == TaskInput(text="")
    known = {name: reading.value for name, reading in task.values.items()}
    return command.flow == task.flow and all(known.get(name) == new.value for name, new in command.values.items())


def _says_yes(turn: Turn, steering: YesNoCues, *, alone: bool) -> bool:
    """Not "yes, but only if…", "right, that's the wrong order", "ok, one moment" or "ok, and what would it cost?"."""
    doubts = any(turn.desk.cues.has(clause.folded, *DOUBTS) for clause in steering.rest)
    if doubts or steering.cues & {"no", "back_out", "hesitation", "correction"}:
        return False
    questions = [clause for clause in steering.rest if clause.asks]
    if "yes" in steering.cues:
        return not questions or steering.rest[0].joint in ("joiner", "stop")
    terse = is_terse(turn, " ".join(clause.folded for clause in steering.rest))
    return "agreement" in steering.cues and alone and terse and not questions
