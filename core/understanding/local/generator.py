"""Reads a message with no language model: by cue words for closed sets, and by classifiers for open wording."""

from collections.abc import Sequence

from core.routing.result import RouteResult
from core.state.commands import (
    Ask,
    BackOut,
    Clarify,
    Command,
    No,
    Retract,
    SetValue,
    SmallTalk,
    StartTask,
    TaskInput,
    Yes,
)
from core.state.scan import Scan
from core.state.task import Task
from core.understanding.interface import CommandGenerator, Proposal, View
from core.understanding.local.clauses import Clause, clauses_of
from core.understanding.local.corrections import edited_value, retracted_value
from core.understanding.local.follow_ups import follow_up_commands
from core.understanding.local.replies import read_reply
from core.understanding.local.requests import Request, says_only_values
from core.understanding.local.rows import row_commands
from core.understanding.local.signals import person_request, unrouted_signal
from core.understanding.local.split_requests import requests_in
from core.understanding.local.to_commands import commands_for_request
from core.understanding.local.yes_no import YesNoCues, read_yes_no, says_yes

_UNROUTED = RouteResult(intent=None, confidence=0, tier="rule", why="it holds only values")
_MOST_SIMPLE_CLAUSES = 2


class LocalGenerator(CommandGenerator):
    async def generate(self, message: Scan, view: View) -> Proposal:
        clauses = clauses_of(message, view.desk)
        if staff := await person_request(view, message, clauses):
            return staff
        if edit := edited_value(view, message):
            return Proposal([edit])
        if picked := await row_commands(view, message, clauses):
            return Proposal(picked, is_plain=not any(map(str.isalpha, message.text)))
        words = await read_yes_no(view, clauses)
        requests = await _requests(view, words.rest)
        commands: list[Command] = []
        has_context = bool(view.task or view.has_offer or view.awaits_approval or view.awaits_person)
        for request in requests:
            found = follow_up_commands(view, request, message)
            commands += commands_for_request(view, request, message) if found is None else found
            has_context = has_context or found is not None
        is_plain = all(says_only_values(view, each) and all(find.opaque for find in each.finds) for each in requests)
        routing = requests[0].routing if len(requests) == 1 and requests[0].text else None
        if decided := _with_yes_or_no(view, message, words, requests, commands):
            return Proposal(decided, is_plain=is_plain or decided == [Yes()], routing=routing)
        read = await read_reply(view, message, requests, commands) or await unrouted_signal(view, clauses, requests)
        if read:
            return Proposal(read, routing=routing)
        if not commands:
            return Proposal([_from_cues_alone(view, words)], is_plain=not has_context or "no" in words.cues)
        certainty = 0 if has_context else _certainty(view, requests, clauses)
        return Proposal(_with_one_offer(commands), certainty, is_plain=is_plain, routing=routing)


async def _requests(view: View, clauses: Sequence[Clause]) -> list[Request]:
    whole = Request(tuple(clauses), _UNROUTED)
    if not whole.text:
        return [whole] if whole.finds else []
    return await requests_in(view, clauses)


def _certainty(view: View, requests: Sequence[Request], clauses: Sequence[Clause]) -> float:
    """Returns the router's confidence for one short request, and 0 for a message that may say more than its intent.

    A question about a named product is such a message, as the intent's flow gives the same facts whatever was asked.
    """
    request, *others = requests
    names_a_thing = any(not find.opaque and view.desk.values[find.name].starts for find in request.finds)
    if others or len(clauses) > _MOST_SIMPLE_CLAUSES or (request.asks and names_a_thing):
        return 0
    return request.routing.confidence if request.routing.intent else 0


def _with_yes_or_no(
    view: View, message: Scan, words: YesNoCues, requests: Sequence[Request], commands: Sequence[Command]
) -> list[Command]:
    """Returns the commands if cue words answer the pending question. A new value outweighs a no, as a correction."""
    task = view.task
    if any(isinstance(command, SetValue) for command in commands):
        return []
    others = [command for command in commands if not isinstance(command, SmallTalk) and not _restates(command, task)]
    if task and task.confirmation and (name := retracted_value(view, message, words, others)):
        return [Retract(name=name)]
    declines = task and task.confirmation and "no" in words.cues and others == list(commands)
    withdraws = view.awaits_approval and not task and not commands and "refusal" in words.cues
    if declines or withdraws or ("back_out" in words.cues and (task or view.awaits_approval)):
        return [BackOut(), *(command for command in commands if _is_a_request(view, command))]
    is_sure = all(request.is_sure or not request.text for request in requests)
    is_awaited = view.has_offer or (task and (task.confirmation or task.asking or task.choosing))
    if is_awaited and says_yes(view, words, alone=is_sure and all(_restates(each, task) for each in commands)):
        return [Yes(), *(command for command in others if _is_a_request(view, command))]
    return []


def _from_cues_alone(view: View, words: YesNoCues) -> Command:
    if "no" in words.cues:
        return No()
    small_talk = next((cue for cue in ("goodbye", "thanks", "greeting") if cue in words.cues), None)
    if view.task and not small_talk:
        return TaskInput(text="")
    if "yes" in words.cues:
        return Yes()
    return SmallTalk(reply=small_talk or ("acknowledge" if words.cues else "greeting"))


def _is_a_request(view: View, command: Command) -> bool:
    """Beside a yes or a no, words that have no sure intent and ask nothing only explain it."""
    if isinstance(command, Clarify) or (isinstance(command, Ask) and not view.is_sure(command.routing)):
        text = command.request if isinstance(command, Clarify) else command.question
        return view.desk.cues.has(view.desk.fold(text), "question", "request")
    return not isinstance(command, TaskInput | SmallTalk)


def _restates(command: Command, task: Task | None) -> bool:
    if isinstance(command, Clarify):
        return all(_restates(each, task) for each in next(iter(command.ways.values())))
    if not task or not isinstance(command, StartTask):
        return command == TaskInput(text="")
    known = {name: reading.value for name, reading in task.values.items()}
    return command.flow == task.flow and all(known.get(name) == new.value for name, new in command.values.items())


def _with_one_offer(commands: Sequence[Command]) -> list[Command]:
    """Keeps only the first offer of choices, since two sets of buttons in one reply can't be told apart."""
    offers = [command for command in commands if isinstance(command, Clarify)]
    return [command for command in commands if all(command is not later for later in offers[1:])]
