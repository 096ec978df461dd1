"""Loads a desk's `agents/` folder and checks it for mistakes."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from core.base.labels import agent_flow_name
from core.desk.agents import LAST_RESORT, REPLY, Agent, AgentSettings, team_of
from core.desk.flows.flow import Flow, FlowFile
from core.desk.flows.steps import Call, Collect, Delegate, Step, SubFlow, all_steps
from core.desk.settings import IdentitySettings
from core.desk.tools.tool import Tool
from core.desk.values import Value
from core.files.explain import suggest
from core.files.text_file import files_in
from core.files.yaml_file import Place, YamlFile

SEARCH, READ_MORE = "search_documents", "read_more"
"""The names of the two built-in tools that agents get."""


class AgentRegistry:
    def __init__(
        self, desk: Path, settings: AgentSettings, tools: Mapping[str, Tool], prompts: Collection[str]
    ) -> None:
        self.agents: dict[str, Agent] = {}
        self._files: dict[str, YamlFile] = {}
        self._tools, self._last_resort = tools, settings.last_resort
        for file in map(YamlFile, files_in(desk / "agents", ".yaml", ".yml")):
            for name, agent in file.read(dict[str, Agent]).items():
                if name in self.agents:
                    raise file.mistake([name], f"The agent `{name}` is in another file too", "Keep one of them.")
                self.agents[name], self._files[name] = agent, file
        for name, agent in self.agents.items():
            self._known([name, "prompt"], "prompt", filter(None, [agent.prompt]), prompts)
            self._known([name, "tools"], "tool", agent.tools, tools)
            self._known([name, "agents"], "agent", agent.agents, self.agents)
        for name in self.agents:
            self._check_team(name, (name,))
            self._check_tools(name)
        if (name := self._last_resort or "") and name not in self.serving:
            place, problem = ["agents", "last_resort"], f"There is no agent named `{name}` that can serve a customer"
            raise YamlFile(desk / "desk.yaml").mistake(place, problem, suggest(name, self.serving))

    @property
    def serving(self) -> list[str]:
        """The names of the agents that can serve a customer. A debate can't, because it only gives advice."""
        return [name for name, agent in self.agents.items() if agent.strategy != "debate"]

    def flows(self) -> dict[str, FlowFile]:
        """Returns a one-step flow for each agent that can serve a customer, and one for the last resort.

        The last resort has no fallback, because the documents have already been searched when it runs.
        """
        steps: dict[str, object] = {agent_flow_name(name): {"agent": name} for name in self.serving}
        if self._last_resort:
            steps[LAST_RESORT] = {"agent": self._last_resort, "fallback": []}
        return {name: FlowFile.model_validate({"steps": [step]}) for name, step in steps.items()}

    def stand_ins(self, step: Step) -> Iterator[Step]:
        """Yields the ordinary steps that are equivalent to what an `agent` step may do.

        The loader uses them to work out which values the flow may ask for, and whether it may change anything.
        """
        if isinstance(step, Delegate) and step.agent in self.agents:
            yield Collect(collect=REPLY)
            for agent in team_of(step.agent, self.agents):
                yield from (Call(call=tool) for tool in agent.tools)
                yield from (SubFlow(flow=flow) for flow in agent.flows)

    def check_against(self, flows: Mapping[str, Flow], values: Mapping[str, Value], identity: IdentitySettings) -> None:
        for name, agent in self.agents.items():
            self._known([name, "flows"], "flow", agent.flows, flows)
            for flow in agent.flows:
                if flows[flow].takes or self._hands_over(flows[flow], flows, set()):
                    problem = f"An agent can't hand over to `{flow}`, which takes inputs or may hand over in turn"
                    raise self._files[name].mistake([name, "flows", flow], problem, "Name another flow.")
            for tool in (self._tools[each] for each in agent.tools):
                protected = [identity.record, identity.proof] if identity.record in tool.arguments else []
                needed = filter(None, [*tool.secret, *([] if tool.public else protected)])
                self._known([name, "tools"], "value", needed, values)

    def _hands_over(self, flow: Flow, flows: Mapping[str, Flow], seen: set[str]) -> bool:
        seen.add(flow.name)
        return any(
            any(isinstance(each, SubFlow) for each in self.stand_ins(step))
            or (isinstance(step, SubFlow) and step.flow not in seen and self._hands_over(flows[step.flow], flows, seen))
            for step in all_steps(flow.steps)
        )

    def _check_team(self, name: str, above: tuple[str, ...]) -> None:
        file, place = self._files[name], [name, "agents"]
        for member in self.agents[name].agents:
            if member in above:
                raise file.mistake(place, f"`{member}` would work under itself", "Take it out of this list.")
            if member not in self.serving:
                raise file.mistake(place, f"`{member}` is a debate", "Run it from a flow's high-stakes step.")
            self._check_team(member, (*above, member))

    def _check_tools(self, name: str) -> None:
        agent, file = self.agents[name], self._files[name]
        for tool in agent.tools:
            if self._tools[tool].amount:
                problem = f"`{tool}` moves money, and a model may not choose how much"
                raise file.mistake([name, "tools"], problem, "List the flow that calls it under `flows` instead.")
            if tool in (SEARCH, READ_MORE, *agent.flows):
                problem = f"`{tool}` names two things that this agent can use"
                raise file.mistake([name, "tools"], problem, "Rename the tool, or leave it out.")

    def _known(self, place: Place, kind: str, names: Iterable[str], known: Collection[str]) -> None:
        for name in sorted(set(names) - set(known)):
            raise self._files[str(place[0])].mistake(place, f"There is no {kind} named `{name}`", suggest(name, known))
