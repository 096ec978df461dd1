"""Has a model read the whole message in one call, and turns its answer into commands."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field, JsonValue
from pydantic_core import to_json

from core.base.schema import Frozen
from core.desk.tools.tool import signature_line
from core.desk.values import Value
from core.llm.arguments import ModelArguments, by_name
from core.llm.client import LlmClient
from core.llm.prompt_parts import PromptBlock, PromptParts, customer_block
from core.memory.redaction import hide_values
from core.routing.result import Candidate, RouteResult, RoutingSettings
from core.state.commands import (
    BackOut,
    Clarify,
    Command,
    FetchPerson,
    LookUp,
    No,
    Retract,
    SetValue,
    SmallTalk,
    StartTask,
    TaskInput,
    Wait,
    Withdraw,
    Yes,
)
from core.state.scan import Reading, Scan
from core.text.language import pick_language
from core.understanding.intent_commands import MOST_CHOICES, command_for_intent
from core.understanding.interface import Proposal, View
from core.understanding.local.clauses import clauses_of
from core.understanding.local.requests import text_of
from core.understanding.validator import InvalidCommand, validated
from core.values.finder import intended_finds

_ALL_INTENTS_UP_TO, _NEAREST_TASKS, _MOST_UNTRAINED = 20, 10, 20
_MOST_COMMANDS, _MOST_LOOK_UPS, _MOST_OPTIONS_SHOWN, _EXAMPLES_SHOWN = 6, 3, 30, 3
_SMALL_TALK = {"greet": "greeting", "thank": "thanks", "goodbye": "goodbye", "ok": "acknowledge", "chat": "chitchat"}


class ToolUse(Frozen):
    tool: str
    arguments: ModelArguments = ()


class ModelCommand(Frozen):
    do: Literal[
        "request", "ask", "set", "wrong", "yes", "no", "back_out", "wait", "unclear", "person", "complaint",
        "leave_queue", "greet", "thank", "goodbye", "ok", "chat",
    ]  # fmt: skip
    intent: str | None = None
    values: ModelArguments = ()
    another: bool = False
    question: str = ""
    look_up: tuple[ToolUse, ...] = ()
    names: tuple[str, ...] = ()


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


def should_ask_model(settings: RoutingSettings, local: Proposal, llm: LlmClient) -> bool:
    if settings.ask_model == "never" or local.is_plain or not llm.has(settings.model_role):
        return False
    return settings.ask_model == "always" or local.certainty < settings.ask_model_below


@dataclass(frozen=True)
class ModelGenerator:
    llm: LlmClient
    local: Proposal
    """The local reading. The model is not shown it, but a yes needs no tap if the rules heard it too."""

    async def generate(self, message: Scan, view: View) -> Proposal | None:
        """Returns validated commands, or None if the model's answer is late, unusable or invalid."""
        role = view.desk.settings.routing.model_role
        with view.recorder.step("read by model", message.text) as step:
            request = text_of(clauses_of(message, view.desk))
            parts = await _prompt(message, request, view)
            if not (reading := await self.llm.ask(role, "understand", parts, ModelReading)):
                return None
            translator = _Translator(message, request, view, self.local)
            memories = [block.text for block in parts.blocks if block.label in ("memory", "earlier_turns")]
            try:
                return validated(Proposal(translator.commands(reading)), message, view, memories)
            except InvalidCommand as problem:
                step.fail(f"rejected: {problem}")
                return None


async def _prompt(message: Scan, request: str, view: View) -> PromptParts:
    desk, task = view.desk, view.task
    names = await _intents_to_show(request, view)
    intents = [
        {"name": name, "description": desk.intent(name).description, "examples": _examples(name, view)}
        for name in names
    ]
    flows = {desk.intent(name).flow for name in names} | {each.flow for each in (task, view.last_task) if each}
    values = {name for flow in flows if flow for name in desk.flows[flow].values} - desk.secrets
    tools = [desk.tools[name] for name in desk.look_up_tools]
    instruction = desk.instructions.render(
        "understand",
        desk=desk.wording.label("desk_name", view.language),
        intents=desk.instructions.render("route", intents=intents, other="null"),
        values=[_value_line(name, value) for name, value in desk.values.items() if name in values],
        tools=[signature_line(tool.name, tool.arguments, tool.description) for tool in tools],
    )
    may_hold_proof = bool(task and task.asking == desk.settings.identity.proof)
    said = hide_values(message, desk.secrets.__contains__, other_digits=may_hold_proof)
    context = [block for block in await view.context(request) if block.label != "working_state"]
    return PromptParts(
        instruction, [*context, PromptBlock("state", _state(view), may_cut=True), customer_block(said)], 400
    )


async def _intents_to_show(request: str, view: View) -> list[str]:
    """Returns every intent of a small desk. Of a large one it returns the nearest, and the nearest tasks."""
    intents = view.desk.intents
    if len(intents) <= _ALL_INTENTS_UP_TO:
        return list(intents)
    ranked = await view.router.ranking(request)
    tasks = [name for name in ranked if intents[name].flow]
    untrained = [name for name in intents if name not in ranked]
    shown = {*ranked[: view.desk.settings.routing.candidates], *tasks[:_NEAREST_TASKS], *untrained[:_MOST_UNTRAINED]}
    return [name for name in intents if name in shown]


def _examples(intent: str, view: View) -> list[str]:
    """Returns a few examples of an intent that has no description."""
    if view.desk.intent(intent).description:
        return []
    texts = [example.text for example in view.desk.examples if example.intent == intent]
    return texts[:: max(len(texts) // _EXAMPLES_SHOWN, 1)][:_EXAMPLES_SHOWN]


def _value_line(name: str, value: Value) -> str:
    options = " | ".join(list(value.options)[:_MOST_OPTIONS_SHOWN])
    kind = f"{'any' if value.several else 'one'} of {options}" if options else value.type
    return f"{name} ({kind}): {pick_language(value.ask, 'en')}"


def _state(view: View) -> str:
    def shown(values: Iterable[tuple[str, Reading]]) -> dict[str, JsonValue]:
        return {name: reading.value for name, reading in values if name not in view.desk.secrets}

    state: dict[str, object] = {"today": f"{view.today:%A %Y-%m-%d}", "known": shown(view.remembered.items())}
    if task := view.task:
        awaited = "a yes or no" if task.confirmation else task.asking or task.phase
        state["open_task"] = {
            "intent": task.intent or task.flow,
            "values": shown(task.values.items()),
            "waits_for": awaited,
        }
    elif last := view.last_task:
        state["last_task"] = {"intent": last.intent or last.flow, "values": shown(last.values.items())}
    state |= {"in_queue_for_staff": view.awaits_person, "request_awaits_approval": view.awaits_approval}
    return to_json({key: value for key, value in state.items() if value}).decode()


@dataclass(frozen=True)
class _Translator:
    """Turns what the model wrote into the engine's commands."""

    message: Scan
    request: str
    view: View
    local: Proposal

    def commands(self, reading: ModelReading) -> list[Command]:
        commands = [command for written in reading.commands for command in self._one(written)]
        task, moves_on = self.view.task, any(isinstance(each, StartTask | BackOut | FetchPerson) for each in commands)
        if task and not moves_on and (secrets := self._secrets(task.flow)):
            others = [command for command in commands if not isinstance(command, TaskInput | Wait)]
            commands = [*(SetValue(name=name, reading=secret) for name, secret in secrets.items()), *others]
        if any(isinstance(command, SetValue | Retract) for command in commands):
            # A yes or no was to the question as it stood, and the new value changes that question.
            commands = [command for command in commands if not isinstance(command, Yes | No)]
        return [command for command in commands if not isinstance(command, SmallTalk)] or commands[:1]

    def _one(self, written: ModelCommand) -> Sequence[Command]:
        if written.do in _SMALL_TALK:
            return [SmallTalk(reply=_SMALL_TALK[written.do], text=self.request if written.do == "chat" else "")]
        match written.do:
            case "request" | "ask":
                return [self._request(written, written.intent)]
            case "set":
                return self._set(written)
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
            return ask.model_copy(
                update={"question": written.question or self.request, "routing": routing, "look_ups": tuple(look_ups)}
            )
        if not flow:
            return command_for_intent(self.view, routing, self.request)
        last = self.view.last_task
        kept = last.values if last and last.flow == flow and written.do == "set" else {}
        values = {name: reading for name, reading in kept.items() if name not in desk.secrets}
        values |= self._secrets(flow) | self._readings(written, flow)
        only_values = any(isinstance(each, StartTask) and each.only_values for each in self.local.commands)
        return StartTask(
            flow=flow, intent=name, request=self.request, values=values, afresh=written.another, only_values=only_values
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

    def _unclear(self, written: ModelCommand) -> Command:
        ways = {name: (self._request(written, name),) for name in written.names[:MOST_CHOICES]}
        if ways:
            return Clarify(request=self.request, routing=self._routing(None), ways=ways)
        return self._answer() if self.view.task else SmallTalk(reply="say_more")

    def _answer(self) -> TaskInput:
        task = self.view.task
        return TaskInput(text=self.request if task and task.asking else "")

    def _routing(self, name: str | None) -> RouteResult:
        return picked_by_model(self.local.routing or RouteResult(intent=None, confidence=0, tier="llm"), name)

    def _secrets(self, flow: str) -> dict[str, Reading]:
        """Returns the proofs that the rules found. They were hidden from the model."""
        names = self.view.desk.flows[flow].values & self.view.desk.secrets
        found = {name: intended_finds(self.message, self.message.finds, name) for name in sorted(names)}
        return {name: finds[-1].reading for name, finds in found.items() if finds}

    def _readings(self, written: ModelCommand, flow: str) -> dict[str, Reading]:
        """Returns the values that this flow takes. The model sees several flows' values, so others are left out."""
        desk = self.view.desk
        names = desk.flows[flow].values - desk.secrets
        return {
            each.name: Reading(
                value=_typed(desk.values[each.name], each.value.strip()),
                quote=self.request or each.value,
                version=desk.values[each.name].version,
            )
            for each in written.values
            if each.name in names and each.value.strip() not in ("", "null")
        }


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
