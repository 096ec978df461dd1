"""One agent's run on one request, which every strategy is built from.

Like its flow, an agent is run from the top each turn. Each answer of the model is stored in the task under a hash of
its input, so a rerun replays it at no cost, and the model is asked again only when there is new input.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from pydantic import JsonValue
from pydantic_core import to_json, to_jsonable_python

from core.base.ids import fingerprint
from core.desk.agents import REPLY, Agent
from core.desk.knowledge import Passage
from core.flows.endings import Failed
from core.flows.run import StepContext
from core.llm.model import Role
from core.llm.parsing import AnswerT
from core.llm.prompt_parts import ESSENTIAL, HIGH, PromptBlock, PromptParts, customer_block
from core.llm.tool_results import abridged, result_block
from core.memory.prompt_context import context_blocks
from core.state.draft import Draft
from core.state.task import StepResult
from core.state.turn import Turn
from core.text.language import Language

T = TypeVar("T")

_ANSWER_TOKENS = 400


@dataclass(frozen=True)
class Observation:
    name: str
    """The name by which the model refers to this observation."""
    action: str
    kind: Literal["result", "passages", "page", "reply", "note", "refused", "problem", "bad_move"]
    content: JsonValue
    passages: tuple[Passage, ...] = ()

    @property
    def evidence(self) -> tuple[str, ...]:
        """The texts that an answer may cite: passages, or a tool's result and the summary that code made of it."""
        if self.kind != "result":
            return tuple(passage.text for passage in self.passages)
        forms = (self.content, abridged(self.content, ""))
        return tuple(dict.fromkeys(to_json(form).decode() for form in forms))

    @property
    def failed(self) -> bool:
        return self.kind in ("problem", "bad_move")

    @property
    def is_unexpected(self) -> bool:
        return self.kind == "refused" or self.content in (None, [], {}, "")


@dataclass(frozen=True)
class Handled:
    """The agent has checked answers, or it made a change or handed over to a flow, which only templates report."""

    answers: tuple[Draft, ...] = ()
    in_part: bool = False
    choice: str | None = None
    """The option that a debate chose."""


@dataclass(frozen=True)
class GaveUp:
    reason: str
    can_offer: str = ""


AgentResult = Handled | GaveUp


@dataclass(frozen=True)
class AgentRun:
    context: StepContext
    agent: Agent
    request: str
    language: Language
    goal: str = ""
    """The part of the request that a planner, supervisor or debate assigned to this run."""
    place: str = ""
    """The position of this run among the step's branches, such as `1.2.`."""
    seen: list[Observation] = field(default_factory=list)
    after: tuple[asyncio.Future[Any], ...] = ()
    """The concurrent branches that must finish before this one may deal with the customer."""
    is_step: bool = False

    @property
    def turn(self) -> Turn:
        return self.context.turn

    @property
    def evidence(self) -> list[str]:
        return [text for observation in self.seen for text in observation.evidence]

    @property
    def heard(self) -> list[str]:
        """The customer's request and their replies to the agent's questions."""
        return [self.request, *(str(each.content) for each in self.seen if each.kind == "reply")]

    @property
    def given(self) -> dict[str, JsonValue]:
        """The codes and free texts that were extracted from the request, without secrets."""
        desk, task = self.turn.desk, self.context.run.task
        return {
            name: reading.value
            for name, reading in task.values.items()
            if name in desk.values and desk.values[name].is_opaque and name not in {REPLY, *desk.secrets}
        }

    @property
    def next_name(self) -> str:
        return f"r{self.place}{len(self.seen) + 1}"

    def mark(self, *more: object) -> str:
        known = [(each.action, each.content) for each in self.seen]
        return fingerprint(to_jsonable_python([self.context.mark, self.place, self.request, self.goal, known, *more]))

    def observe(self, observation: Observation) -> Observation:
        self.seen.append(observation)
        return observation

    def note(self, about: str, content: JsonValue) -> None:
        """Adds an observation that the model sees but that does not count as evidence."""
        self.observe(Observation(self.next_name, about, "note", content))

    def branch(self, place: object, goal: str = "", agent: Agent | None = None) -> "AgentRun":
        """Returns a separate run that starts with a copy of this run's observations."""
        place = f"{self.place}{place}."
        return replace(self, agent=agent or self.agent, place=place, goal=goal or self.goal, seen=list(self.seen))

    def absorb(self, branch: "AgentRun") -> None:
        self.seen.extend([each for each in branch.seen if each not in self.seen])

    async def wait_for_earlier_branches(self) -> None:
        """Waits for the earlier branches, so that questions, proofs and changes keep their order on every rerun.

        If an earlier branch pauses the task, this one stops too.
        """
        for earlier in self.after:
            await asyncio.shield(earlier)

    async def think(
        self, role: Role, prompt: str, shape: type[AnswerT], *blocks: PromptBlock, **values: object
    ) -> AnswerT:
        """Asks the model, or replays its stored answer. Raises `Failed` if it gives nothing usable in time."""
        turn, memo = self.turn, self.context.run.task.memo
        mark = self.mark(prompt, shape.__name__, [block.text for block in blocks])
        if known := memo.get(mark):
            return shape.model_validate(known.output)
        if not turn.llm.has(role):
            raise Failed("no_model", "there is no model, or no time left to ask one")
        given = PromptBlock("customer_gave", "\n".join(f"{name}: {value}" for name, value in self.given.items()), HIGH)
        told = [
            *await context_blocks(turn, self.request),
            customer_block(self.request),
            given,
            PromptBlock("goal", self.goal),
        ]
        prompt_parts = PromptParts(
            self._instruction(prompt, values), [*told, *self._seen(), *blocks], _ANSWER_TOKENS, self.is_step
        )
        answer = await turn.llm.ask(role, prompt, prompt_parts, shape)
        if answer is None:
            raise Failed("model_failed", "the model gave no usable answer")
        memo[mark] = StepResult(version=1, output=answer.model_dump(mode="json"))
        return answer

    def _instruction(self, prompt: str, values: dict[str, object]) -> str:
        desk = self.turn.desk
        today = self.turn.services.clock().astimezone(desk.settings.timezone)
        names = {key: desk.wording.label(f"{key}_name", self.language) for key in ("desk", "language")}
        known = values | names | {"job": self.agent.description, "today": f"{today:%A %Y-%m-%d}"}
        return "\n\n".join(desk.instructions.render(name, **known) for name in (prompt, self.agent.prompt) if name)

    def _seen(self) -> Iterable[PromptBlock]:
        """Yields the observations as prompt blocks. Later ones rank higher, and the last one is essential."""
        for number, each in enumerate(self.seen, start=1):
            importance = ESSENTIAL if number == len(self.seen) else HIGH + number / 100
            yield PromptBlock("did", each.action, importance, may_cut=True)
            if each.kind == "result":
                yield result_block(each.name, each.content, importance)
            elif each.passages:
                for rank, passage in enumerate(each.passages):
                    yield PromptBlock("passage", passage.text, HIGH + number / 100 - rank / 2)
            else:
                text = each.content if isinstance(each.content, str) else to_json(each.content).decode()
                yield PromptBlock(each.kind, text, importance, may_cut=True)


RunAgent = Callable[[AgentRun], Awaitable[AgentResult]]


async def run_branches(branches: Sequence[AgentRun], do: Callable[[AgentRun], Awaitable[T]]) -> list[T]:
    """Runs the branches concurrently.

    All of them finish before a pause or a failure is raised, so that their results are kept for the rerun.
    """
    running: list[asyncio.Future[T]] = []
    for branch in branches:
        running.append(asyncio.ensure_future(do(replace(branch, after=(*branch.after, *running)))))
    await asyncio.gather(*running, return_exceptions=True)
    return [each.result() for each in running]
