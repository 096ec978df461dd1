"""Reads `flows/`."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from core.files.text_file import files_in
from core.files.yaml_file import YamlFile
from core.flows.checking import Checker
from core.flows.flow import Flow, FlowFile
from core.flows.steps import Call, Collect, Step, SubFlow, every
from core.identity.settings import IdentitySettings
from core.tools.tool import Tool
from core.values.value import Value


def read_flows(
    folder: Path, tools: Mapping[str, Tool], prompts: Collection[str], identity: IdentitySettings
) -> tuple[dict[str, Flow], dict[str, Value]]:
    """The flows and the values, with every name that they use checked."""
    files: dict[str, YamlFile] = {}
    written: dict[str, FlowFile] = {}
    values: dict[str, Value] = {}
    for file in map(YamlFile, files_in(folder, ".yaml", ".yml")):
        if file.path.stem in files:
            raise file.mistake([], f"{files[file.path.stem].path} has the same name", "Rename one of them.")
        files[file.path.stem] = file
        written[file.path.stem] = content = file.read(FlowFile)
        for name in content.values.keys() & values.keys():
            raise file.mistake(["values", name], f"The value `{name}` is in another file too", "Keep one of them.")
        values |= content.values

    flows = {name: _flow(name, written, tools, values, identity) for name, content in written.items() if content.steps}
    for name, content in written.items():
        Checker(files[name], flows, values, tools, prompts, identity).check(name, content)
    return flows, values


def _flow(
    name: str,
    written: Mapping[str, FlowFile],
    tools: Mapping[str, Tool],
    values: Mapping[str, Value],
    identity: IdentitySettings,
) -> Flow:
    steps = list(_reachable(name, written, set()))
    names = {step.collect for step in steps if isinstance(step, Collect)}.union(*(step.inputs for step in steps))
    used = [tools[tool] for tool in names | {step.call for step in steps if isinstance(step, Call)} if tool in tools]
    names = names.union(*(tool.arguments for tool in used))
    if identity.record in names:
        names.add(identity.proof)
    return Flow(
        name=name,
        takes=written[name].takes,
        steps=written[name].steps,
        values=frozenset(names & values.keys()),
        remembers=frozenset(name for step in steps for name in step.remember),
        changes=any(tool.changes for tool in used),
    )


def _reachable(name: str, written: Mapping[str, FlowFile], seen: set[str]) -> Iterator[Step]:
    seen.add(name)
    for step in every(written[name].steps):
        yield step
        if isinstance(step, SubFlow) and step.flow in written.keys() - seen:
            yield from _reachable(step.flow, written, seen)
