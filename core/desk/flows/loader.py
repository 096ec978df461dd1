"""Loads a desk's `flows/` folder."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from core.base.templates import names_in_expression
from core.desk.agents import REPLY, REPLY_VALUE
from core.desk.flows.agent_loader import AgentRegistry
from core.desk.flows.checker import FlowChecker
from core.desk.flows.flow import Flow, FlowFile
from core.desk.flows.steps import Call, Collect, Step, SubFlow, all_steps
from core.desk.settings import IdentitySettings
from core.desk.tools.tool import Tool
from core.desk.values import Value
from core.files.text_file import files_in
from core.files.yaml_file import YamlFile


def read_flows(
    folder: Path,
    tools: Mapping[str, Tool],
    prompts: Collection[str],
    identity: IdentitySettings,
    roster: AgentRegistry,
    customer_proofs: Collection[str],
) -> tuple[dict[str, Flow], dict[str, Value]]:
    """Returns the flows and the values, after checking every name that they use."""
    files: dict[str, YamlFile] = {}
    written: dict[str, FlowFile] = {}
    values: dict[str, Value] = {REPLY: REPLY_VALUE} if roster.agents else {}
    for file in map(YamlFile, files_in(folder, ".yaml", ".yml")):
        if file.path.stem in files:
            raise file.mistake([], f"{files[file.path.stem].path} has the same name", "Rename one of them.")
        files[file.path.stem] = file
        written[file.path.stem] = content = file.read(FlowFile)
        for name in content.values.keys() & values.keys():
            raise file.mistake(["values", name], f"The value `{name}` is in another file too", "Keep one of them.")
        values |= content.values

    for name in sorted(customer_proofs):
        if name not in values:
            problem, fix = f"A customer's proof takes `{name}`", "Declare a value of that name in `flows/`."
            raise YamlFile(folder.parent / "desk.yaml").mistake(["identity", "customer_proofs"], problem, fix)
        # Whichever proof is asked for, the customer may answer with another.
        values[name] = values[name].model_copy(update={"asked_with": (*values[name].asked_with, *customer_proofs)})

    written |= roster.flows()
    flows = {
        name: _build_flow(
            name,
            content,
            list(_reachable_steps(name, written, roster, set())),
            tools,
            values,
            identity,
            customer_proofs,
        )
        for name, content in written.items()
        if content.steps
    }
    for name, file in files.items():
        FlowChecker(file, flows, values, tools, prompts, identity, roster.agents).check(name, written[name])
    roster.check_against(flows, values, identity)
    return flows, values


def _build_flow(
    name: str,
    written: FlowFile,
    steps: list[Step],
    tools: Mapping[str, Tool],
    values: Mapping[str, Value],
    identity: IdentitySettings,
    customer_proofs: Collection[str],
) -> Flow:
    names = {step.collect for step in steps if isinstance(step, Collect)}.union(*(step.inputs for step in steps))
    names = names.union(*(names_in_expression(step.when) for step in steps if step.when))
    used = [tools[tool] for tool in names | {step.call for step in steps if isinstance(step, Call)} if tool in tools]
    names = names.union(*(tool.arguments for tool in used))
    if identity.record in names:
        names.add(identity.proof)
    if identity.record in names or any(tool.takes_customer for tool in used):
        names.update(customer_proofs)
    return Flow(
        name=name,
        takes=written.takes,
        steps=written.steps,
        values=frozenset(names & values.keys()),
        remembers=frozenset(name for step in steps for name in step.remember),
        changes=any(tool.changes for tool in used),
    )


def _reachable_steps(
    name: str, written: Mapping[str, FlowFile], roster: AgentRegistry, seen: set[str]
) -> Iterator[Step]:
    seen.add(name)
    for step in (each for own in all_steps(written[name].steps) for each in (own, *roster.stand_ins(own))):
        yield step
        if isinstance(step, SubFlow) and step.flow in written.keys() - seen:
            yield from _reachable_steps(step.flow, written, roster, seen)
