"""Turns what a model wrote about a message into the engine's commands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field, JsonValue

from core.base.schema import Frozen
from core.desk.values import Value
from core.llm.arguments import ModelArguments, by_name
from core.routing.result import Candidate, RouteResult
from core.state.commands import (
    Ask,
    BackOut,
    Clarify,
    Command,
    FetchPerson,
    LookUp,
    No,
    Retract,
    SelectRows,
    SetValue,
    SmallTalk,
    StartTask,
    TaskInput,
    Wait,
    Withdraw,
    Yes,
)
from core.state.rows import Selection
from core.state.scan import Reading, Scan
from core.understanding.intent_commands import MOST_CHOICES, command_for_intent
from core.understanding.interface import Proposal, View
from core.understanding.model.prompt import numbered_rows
from core.understanding.validator import InvalidCommand
from core.values.finder import find_values, intended_finds

_MOST_COMMANDS, _MOST_LOOK_UPS = 6, 3
_PARSED_BY_RULES = ("email", "phone", "date", "address")
_SMALL_TALK = {"greet": "greeting", "thank": "thanks", "goodbye": "goodbye", "ok": "acknowledge", "chat": "chitchat"}


class ToolUse(Frozen):
    tool: str
    arguments: ModelArguments = ()


class ModelCommand(Frozen):
    do: Literal[
        "request", "ask", "set", "pick", "wrong", "yes", "no", "back_out", "wait", "unclear", "person",
        "complaint", "leave_queue", "greet", "thank", "goodbye", "ok", "chat",
    ]  # fmt: skip
    intent: str | None = None
    values: ModelArguments = ()
    another: bool = False
    question: str = ""
    look_up: tuple[ToolUse, ...] = ()
    names: tuple[str, ...] = ()
    list: int = 0
    rows: tuple[int, ...] = ()


class ModelReading(Frozen):
    commands: tuple[ModelCommand, ...] = Field(min_length=1, max_length=_MOST_COMMANDS)


def picked_by_model(local: RouteResult, name: str | None) -> RouteResult:
    """Returns the router's result with the model's pick put first, at the chance that the router gave it."""
    verdict = {"intent": name, "tier": "llm", "by_model": True, "torn": False, "why": f"the model picked {name}"}
    if name is None:
        return local.model_copy(update=verdict)
    first = next((each for each in local.candidates if each.intent == name), Candidate(intent=name, chance=0))
    candidates = (first, *(each for each in local.candidates if each is not first))
    return local.model_copy(update=verdict | {"confidence": first.chance, "candidates": candidates})


@dataclass(frozen=True)
class Translator:
    """Turns what the model wrote into the engine's commands."""

    message: Scan
    request: str
    view: View
    local: Proposal

    def commands(self, reading: ModelReading) -> list[Command]:
        commands = [command for written in reading.commands for command in self._one(written)]
        task, moves_on = self.view.task, any(isinstance(each, StartTask | BackOut | FetchPerson) for each in commands)
        if task and not moves_on and (secrets := self._secrets(task.flow)):
            others = [command for command in commands if not isinstance(command, Wait)]
            commands = [*(SetValue(name=name, reading=secret) for name, secret in secrets.items()), *others]
        if any(isinstance(command, SetValue | SelectRows | Retract) for command in commands):
            # A yes or no was to the question as it stood, and the new value changes that question.
            commands = [command for command in commands if not isinstance(command, Yes | No)]
        if any(isinstance(command, SelectRows | SetValue) for command in commands):
            # The open task goes on, so another request joins it and doesn't replace it.
            commands = [_alongside(each) if isinstance(each, StartTask) else each for each in commands]
        return [command for command in commands if not isinstance(command, SmallTalk)] or commands[:1]

    def _one(self, written: ModelCommand) -> Sequence[Command]:
        if written.do in _SMALL_TALK:
            return [SmallTalk(reply=_SMALL_TALK[written.do], text=self.request if written.do == "chat" else "")]
        match written.do:
            case "request" | "ask":
                return [self._request(written, written.intent)]
            case "set":
                return self._set(written)
            case "pick":
                return [self._pick(written)]
            case "wrong":
                return [Retract(name=name) for name in written.names]
            case "unclear":
                return [self._unclear(written)]
            case "person" | "complaint":
                return [FetchPerson(angry=written.do == "complaint")]
        plain: dict[str, Command] = {"no": No(), "back_out": BackOut(), "wait": Wait(), "leave_queue": Withdraw()}
        return [plain.get(written.do) or Yes(guessed=Yes() not in self.local.commands)]

    def _request(self, written: ModelCommand, name: str | None) -> Command:
        desk = self.view.desk
        if name and name not in desk.intents:
            raise InvalidCommand("it names an intent that the desk does not have")
        flow, routing = desk.intent(name).flow, self._routing(name)
        if written.do == "ask" or desk.intent(name).handler == "documents":
            uses = [use for use in written.look_up if use.tool in desk.look_up_tools][:_MOST_LOOK_UPS]
            look_ups = [LookUp(tool=use.tool, arguments=by_name(use.arguments)) for use in uses]
            ask = command_for_intent(self.view, self._routing(None), self.request)
            if isinstance(ask, Ask) and (agent := ask.otherwise):
                ask = ask.model_copy(update={"otherwise": agent.model_copy(update={"values": self._codes(agent.flow)})})
            return ask.model_copy(
                update={"question": written.question or self.request, "routing": routing, "look_ups": tuple(look_ups)}
            )
        if not flow:
            return command_for_intent(self.view, routing, self.request)
        last = self.view.last_task
        kept = last.values if last and last.flow == flow and written.do == "set" else {}
        values = {name: reading for name, reading in kept.items() if name not in desk.secrets}
        values |= self._codes(flow) | self._secrets(flow) | self._readings(written, flow)
        only_values = any(isinstance(each, StartTask) and each.only_values for each in self.local.commands)
        return StartTask(
            flow=flow,
            intent=name,
            request=written.question or self.request,
            values=values,
            afresh=written.another,
            only_values=only_values,
        )

    def _set(self, written: ModelCommand) -> Sequence[Command]:
        """A detail that is given just after a task has ended runs that task again."""
        task, last = self.view.task, self.view.last_task
        if task:
            readings = self._readings(written, task.flow)
            return [SetValue(name=name, reading=reading) for name, reading in readings.items()] or [self._answer()]
        if not (last and last.intent):
            raise InvalidCommand("it sets a value, and no task is open")
        return [self._request(written, last.intent)]

    def _pick(self, written: ModelCommand) -> SelectRows:
        """Several rows of a list that takes one are left for the customer to choose among."""
        choices = dict(enumerate(self.view.task.choices.items(), 1)) if self.view.task else {}
        if written.list not in choices:
            raise InvalidCommand("it picks from a list that was not offered")
        key, choice = choices[written.list]
        rows = dict(enumerate(numbered_rows(choice), 1))
        if not rows.keys() >= set(written.rows):
            raise InvalidCommand("it picks a row that was not offered")
        keys = tuple(rows[number].key for number in dict.fromkeys(written.rows))
        is_settled = choice.several or len(keys) < 2
        selection = (
            Selection(chosen=keys, is_none=choice.optional and not keys) if is_settled else Selection(candidates=keys)
        )
        return SelectRows(choice=key, selection=selection, words=self.request)

    def _unclear(self, written: ModelCommand) -> Command:
        ways = {name: (self._request(written, name),) for name in written.names[:MOST_CHOICES]}
        if ways:
            return Clarify(request=self.request, routing=self._routing(None), ways=ways)
        return self._answer() if self.view.task else SmallTalk(reply="say_more")

    def _answer(self) -> TaskInput:
        task = self.view.task
        return TaskInput(text=self.request if task and (task.asking or task.choosing) else "")

    def _routing(self, name: str | None) -> RouteResult:
        return picked_by_model(self.local.routing or RouteResult(intent=None, confidence=0, tier="llm"), name)

    def _secrets(self, flow: str) -> dict[str, Reading]:
        """Returns the proofs that the rules found. They were hidden from the model."""
        names = self.view.desk.flows[flow].values & self.view.desk.secrets
        found = {name: intended_finds(self.message, self.message.finds, name) for name in sorted(names)}
        return {name: finds[-1].reading for name, finds in found.items() if finds}

    def _codes(self, flow: str) -> dict[str, Reading]:
        """Returns the codes of which the message has just one, in case the model leaves them out."""
        names = (name for name in self.view.desk.flows[flow].values if self.view.desk.values[name].type == "code")
        found = {name: intended_finds(self.message, self.message.finds, name) for name in names}
        return {name: finds[0].reading for name, finds in found.items() if len(finds) == 1}

    def _readings(self, written: ModelCommand, flow: str) -> dict[str, Reading]:
        """Returns the values that this flow takes. The model sees several flows' values, so others are left out."""
        names = self.view.desk.flows[flow].values - self.view.desk.secrets
        given = {each.name: each.value.strip() for each in written.values if each.name in names}
        return {name: self._reading(name, text) for name, text in given.items() if text not in ("", "null")}

    def _reading(self, name: str, text: str) -> Reading:
        """A value with a form of its own is parsed from the model's text by the same rules as a customer's."""
        desk = self.view.desk
        value = desk.values[name]
        if value.type not in _PARSED_BY_RULES:
            return Reading(value=_typed(value, text), quote=self.request or text, version=value.version)
        scan = Scan.of(text, desk.fold, desk.cues)
        find_values(scan, {name: value}, wanted=[name], asked=name, today=self.view.today)
        if not scan.finds:
            raise InvalidCommand(f"`{name}` is not written as a {value.type}")
        return scan.finds[-1].reading


def _alongside(start: StartTask) -> StartTask:
    return start.model_copy(update={"alongside": True})


def _typed(value: Value, written: str) -> JsonValue:
    if value.type == "number":
        try:
            number = float(written.replace(",", ""))
        except ValueError:
            raise InvalidCommand("a number is not written in digits") from None
        return int(number) if number.is_integer() else number
    if value.type == "choice" and value.several:
        return list(_options(written))
    return written.upper() if value.type == "code" else written


def _options(written: str) -> Iterator[JsonValue]:
    """Yields the options of a list, whether the model wrote it as JSON or with commas."""
    for part in written.strip("[]").replace("|", ",").split(","):
        if option := part.strip(" \"'"):
            yield option
