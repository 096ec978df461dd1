"""Finds a flow's mistakes when the desk is loaded, rather than when a customer meets them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from core.base.templates import names_in_expression
from core.desk.agents import Agent
from core.desk.flows.flow import BUILT_IN_VARIABLES, Flow, FlowFile
from core.desk.flows.loops import is_stuck
from core.desk.flows.steps import (
    AskModel,
    Call,
    Collect,
    Confirm,
    Decide,
    Delegate,
    ForEach,
    Let,
    Parallel,
    Pick,
    Reply,
    Search,
    Step,
    Steps,
    SubFlow,
    all_steps,
)
from core.desk.settings import IdentitySettings
from core.desk.tools.tool import BuiltInCall, Tool
from core.desk.values import Value
from core.files.explain import suggest
from core.files.yaml_file import Place, YamlFile


@dataclass(frozen=True)
class FlowChecker:
    file: YamlFile
    flows: Mapping[str, Flow]
    values: Mapping[str, Value]
    tools: Mapping[str, Tool]
    prompts: Collection[str]
    identity: IdentitySettings
    agents: Mapping[str, Agent]

    def check(self, name: str, content: FlowFile) -> None:
        for key, value in content.values.items():
            self._known(["values", key, "starts"], "flow", filter(None, [value.starts]), self.flows)
            self._known(["values", key, "instead_of"], "value", value.instead_of, self.values)
            self._known(["values", key, "asked_with"], "value", value.asked_with, self.values)
        if content.steps:
            fetchable = (key for key, tool in self.tools.items() if not tool.changes)
            known = {*BUILT_IN_VARIABLES, *content.takes, *self.values, *fetchable}
            self._steps(self.flows[name], content.steps, ["steps"], known, set())

    def _steps(self, flow: Flow, steps: Steps, place: Place, known: set[str], targets: set[str]) -> None:
        """Checks the steps in order. It adds each output to `known`, so a step can use only what comes before it."""
        targets = targets | {step.output for step in steps if step.output}
        for index, step in enumerate(steps):
            step_place = [*place, index]
            self._variables(step, step_place, known)
            self._by_kind(flow, step, step_place, known)
            self._known([*step_place, "go_to"], "step", filter(None, [step.go_to]), targets)
            self._known([*step_place, "forget"], "value", step.forget, self.values)
            self._known([*step_place, "remember"], "value", step.remember, self.values)
            if isinstance(step, ForEach):  # An item's variables and jumps stay inside the loop.
                self._steps(flow, step.steps, [*step_place, "steps"], known | {step.each}, set())
            else:
                self._steps(flow, step.children, [*step_place, step.kind], known, targets)
            self._steps(flow, step.fallback, [*step_place, "fallback"], known | {"failure"}, targets)
            known.update(filter(None, [step.output]))
            for source in step.remember.values():
                self._known([*step_place, "remember"], "variable", names_in_expression(source), known)
            if is_stuck(steps[: index + 1]):
                problem = "This loop can't advance, since every round would see the same values"
                raise self.file.mistake(step_place, problem, "`forget` the value that should be asked for again.")

    def _variables(self, step: Step, place: Place, known: set[str]) -> None:
        self._known([*place, "when"], "variable", names_in_expression(step.when or "true"), known)
        self._known([*place, "takes"], "variable", step.takes or (), known)
        for key, names in step.sources.items():
            self._known([*place, key], "variable", names, known)
            for name in () if step.takes is None else sorted(names - step.takes.keys() - {"desk", "language"}):
                raise self.file.mistake([*place, key], f"This step does not take `{name}`", "Add it to `takes`.")

    def _by_kind(self, flow: Flow, step: Step, place: Place, known: set[str]) -> None:
        own = [*place, step.kind]
        match step:
            case Collect():
                self._known(own, "value", [step.collect], self.values)
            case Pick():
                self._known([*place, "else_ask"], "value", [step.else_ask], self.values)
            case AskModel():
                self._known(own, "prompt", [step.model], self.prompts)
            case Call():
                self._call(step, place, known)
            case Delegate():
                self._delegate(step, own)
            case SubFlow():
                self._sub_flow(step, place)
            case Reply(reword=True) if flow.changes:
                problem = "A flow that changes something gives verdicts, and those are never reworded"
                raise self.file.mistake([*place, "reword"], problem, "Remove `reword`.")
            case Parallel():
                self._parallel(step, own)
            case ForEach():
                self._for_each(step.steps, [*place, "steps"])

    def _sub_flow(self, step: SubFlow, place: Place) -> None:
        self._known([*place, "flow"], "flow", [step.flow], self.flows)
        takes = self.flows[step.flow].takes
        self._known([*place, "with"], "input", step.arguments, takes)
        for name, shape in takes.items():
            if not shape.optional and name not in step.arguments:
                raise self.file.mistake([*place, "flow"], f"`{step.flow}` needs `{name}`", "Give it under `with`.")

    def _for_each(self, steps: Steps, place: Place) -> None:
        """Changes in a loop wait for one confirmation at its end, so no step may depend on having made them."""
        has_changed = False
        for index, step in enumerate(steps):
            tool = self.tools.get(step.call) if isinstance(step, Call) else None
            flow = self.flows.get(step.flow) if isinstance(step, SubFlow) else None
            unfit = isinstance(step, Confirm | Delegate) or (tool and isinstance(tool.call, BuiltInCall))
            if unfit or (flow and flow.changes):
                problem = "Inside `for_each`, only a `call` of the desk's own tools can make or confirm a change"
                raise self.file.mistake([*place, index], problem, "Move this step out of the loop.")
            changes = any(isinstance(each, Call) and self._changes(each) for each in all_steps((step,)))
            if has_changed and not changes:
                problem = "The changes in a `for_each` are made after its last item, so this step can't follow one"
                fix = "Move it before the change, or report the change with `done`."
                raise self.file.mistake([*place, index], problem, fix)
            has_changed |= changes and not step.end
            self._for_each(step.children, [*place, index, "steps"])

    def _changes(self, step: Call) -> bool:
        return step.call in self.tools and self.tools[step.call].changes

    def _delegate(self, step: Delegate, place: Place) -> None:
        self._known(place, "agent", [step.agent], self.agents)
        if self.agents[step.agent].strategy == "debate" and not step.high_stakes:
            problem = "A debate takes several calls to a model, so it is only for steps that matter"
            raise self.file.mistake(place, problem, "Add `high_stakes: true`, or name another agent.")

    def _call(self, step: Call, place: Place, known: set[str]) -> None:
        self._known([*place, "call"], "tool", [step.call], self.tools)
        tool = self.tools[step.call]
        debates = [name for name, agent in self.agents.items() if agent.strategy == "debate"]
        self._known([*place, "advice"], "debate", filter(None, [step.advice]), debates)
        self._known([*place, "with"], f"argument of `{tool.name}`", step.arguments, tool.arguments)
        for name, shape in tool.arguments.items():
            if not (shape.optional or name in step.arguments or name in known):
                fix = "Give it under `with`, or declare a value of that name."
                raise self.file.mistake([*place, "call"], f"`{tool.name}` needs `{name}`", fix)
        if self.identity.proof and self.identity.record in tool.arguments and not tool.public:
            self._known([*place, "call"], "value", [self.identity.record, self.identity.proof], self.values)
        if tool.changes and (step.retries or step.timeout):
            fix = "Set `retry` and `seconds` on the tool, which knows whether a second try is safe."
            raise self.file.mistake([*place, "call"], "A step can't retry or cut short a change", fix)

    def _parallel(self, step: Parallel, place: Place) -> None:
        outputs = {child.output for child in step.parallel}
        for index, child in enumerate(step.parallel):
            changes = isinstance(child, Call) and self._changes(child)
            if changes or not isinstance(child, Call | Search | AskModel | Decide | Let) or child.end or child.go_to:
                problem = "Only reads, searches, models, decisions and `let` can run in parallel, with no jump or end"
                raise self.file.mistake([*place, index], problem, "Move this step after the parallel ones.")
            for name in sorted(child.inputs & outputs):
                problem = f"`{name}` is being made at the same time"
                raise self.file.mistake([*place, index], problem, "Move this step after the parallel ones.")

    def _known(self, place: Place, kind: str, names: Iterable[str], known: Collection[str]) -> None:
        for name in sorted(set(names) - set(known)):
            raise self.file.mistake(place, f"There is no {kind} named `{name}`", suggest(name, known))
