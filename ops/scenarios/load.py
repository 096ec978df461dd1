"""Reads scenario files, and checks the names in them against the desk."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from core.desk.desk import DeskFiles
from core.desk.tools.shapes import Misshapen
from core.desk.tools.tool import Tool
from core.files.explain import suggest
from core.files.text_file import files_in
from core.files.yaml_file import Place, YamlFile
from ops.scenarios.scenario import NONE, Scenario, ScenarioCall, ScenarioFile, ScenarioTurn, Stub
from ops.scenarios.stubs import result_of


@dataclass(frozen=True)
class ScenarioCase:
    """One test case: a conversation, or a single text with the intent that the router must give it."""

    scenario: Scenario
    file: Path
    line: int
    routing_only: bool = False


def read_cases(desk: DeskFiles) -> list[ScenarioCase]:
    files = files_in(desk.folder / "scenarios", ".yaml", ".yml")
    return [case for file in files for case in cases_in(YamlFile(file), desk)]


def cases_in(file: YamlFile, desk: DeskFiles) -> Iterator[ScenarioCase]:
    content, intents = file.read(ScenarioFile), [*desk.intents, NONE]
    tools = {**desk.tools, **desk.identity_tools}

    def case(scenario: Scenario, *place: str | int) -> ScenarioCase:
        return ScenarioCase(scenario, file.path, file.mistake(place, "").line or 1, place[0] == "routing")

    for number, scenario in enumerate(content.scenarios):
        for position, move in enumerate(scenario.turns):
            place = ("scenarios", number, "turns", position)
            for name in move.intent:
                _check_known(file, (*place, "intent"), name, intents, "intent")
            for key, calls in (("tools", move.tools), ("calls", move.calls)):
                for index, call in enumerate(calls):
                    _check_call(file, (*place, key, index), call, tools)
        yield case(scenario, "scenarios", number)
    for intent, texts in content.routing.items():
        _check_known(file, ("routing", intent), intent, intents, "intent")
        for number, text in enumerate(texts):
            move = ScenarioTurn(say=text.say, intent=(intent,))
            yield case(Scenario(name=text.say, known_miss=text.known_miss, turns=(move,)), "routing", intent, number)


def _check_call(file: YamlFile, place: Place, call: ScenarioCall, tools: Mapping[str, Tool]) -> None:
    _check_known(file, place, call.tool, tools, "tool")
    for name in call.arguments:
        _check_known(file, (*place, "with", name), name, tools[call.tool].arguments, f"argument of `{call.tool}`")
    if isinstance(call, Stub) and not (call.declined or call.fails):
        try:
            result_of(call, tools[call.tool], {})
        except Misshapen as error:
            problem = f"This is no result of `{call.tool}`: {error}"
            raise file.mistake((*place, "result"), problem, "Give the fields that the tool declares.") from error


def _check_known(file: YamlFile, place: Place, name: str, known: Collection[str], what: str) -> None:
    if name not in known:
        raise file.mistake(place, f"There is no {what} named `{name}`", suggest(name, known))
