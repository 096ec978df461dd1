"""The state of one agent's run on one request, which every strategy builds on.

Like its flow, an agent runs from the start on each turn. Each answer of a model is stored in the task under a
fingerprint of its input, so a rerun replays it at no cost, and the model is called again only for new input.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from pydantic import JsonValue
from pydantic_core import to_json, to_jsonable_python

from core.agents.agent import REPLY, Agent
from core.agents.findings import Finding, Observation
from core.context import Turn
from core.flows.endings import Failed
from core.flows.run import Here
from core.flows.task import Result
from core.models.model import Role
from core.models.parsing import Answer
from core.prompting.brief import ESSENTIAL, HIGH, Block, Brief, customer_said
from core.prompting.context import context_of
from core.prompting.results import result_block
from core.text.language import Language
from core.tools.fingerprint import fingerprint

T = TypeVar("T")

_ANSWER_TOKENS = 400


@dataclass(frozen=True)
class Work:
    context: Here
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

    def branch(self, place: object, goal: str = "", agent: Agent | None = None) -> "Work":
        """Returns a separate run that starts with a copy of this run's observations."""
        place = f"{self.place}{place}."
        return replace(self, agent=agent or self.agent, place=place, goal=goal or self.goal, seen=list(self.seen))

    def absorb(self, branch: "Work") -> None:
        self.seen.extend([each for each in branch.seen if each not in self.seen])

    async def wait_for_turn(self) -> None:
        """Waits for the earlier branches, so that questions, proofs and changes keep their order on every rerun.

        If an earlier branch pauses the task, this one stops too.
        """
        for earlier in self.after:
            await asyncio.shield(earlier)

    async def think(self, role: Role, prompt: str, shape: type[Answer], *blocks: Block, **values: object) -> Answer:
        """Asks the model, or replays its stored answer. Raises `Failed` if it gives nothing usable in time."""
        turn, memo = self.turn, self.context.run.task.memo
        mark = self.mark(prompt, shape.__name__, [block.text for block in blocks])
        if known := memo.get(mark):
            return shape.model_validate(known.output)
        if not turn.asker.has(role):
            raise Failed("no_model", "there is no model, or no time left to ask one")
        given = Block("customer_gave", "\n".join(f"{name}: {value}" for name, value in self.given.items()), HIGH)
        told = [*await context_of(turn, self.request), customer_said(self.request), given, Block("goal", self.goal)]
        brief = Brief(self._instruction(prompt, values), [*told, *self._seen(), *blocks], _ANSWER_TOKENS, self.is_step)
        answer = await turn.asker.ask(role, prompt, brief, shape)
        if answer is None:
            raise Failed("model_failed", "the model gave no usable answer")
        memo[mark] = Result(version=1, output=answer.model_dump(mode="json"))
        return answer

    def _instruction(self, prompt: str, values: dict[str, object]) -> str:
        desk = self.turn.desk
        today = self.turn.services.clock().astimezone(desk.settings.timezone)
        names = {key: desk.wording.label(f"{key}_name", self.language) for key in ("desk", "language")}
        known = values | names | {"job": self.agent.description, "today": f"{today:%A %Y-%m-%d}"}
        return "\n\n".join(desk.instructions.render(name, **known) for name in (prompt, self.agent.prompt) if name)

    def _seen(self) -> Iterable[Block]:
        """Yields the observations as prompt blocks. Later ones rank higher, and the last one is essential."""
        for number, each in enumerate(self.seen, start=1):
            importance = ESSENTIAL if number == len(self.seen) else HIGH + number / 100
            yield Block("did", each.action, importance, may_cut=True)
            if each.kind == "result":
                yield result_block(each.name, each.content, importance)
            elif each.passages:
                for rank, passage in enumerate(each.passages):
                    yield Block("passage", passage.text, HIGH + number / 100 - rank / 2)
            else:
                text = each.content if isinstance(each.content, str) else to_json(each.content).decode()
                yield Block(each.kind, text, importance, may_cut=True)


Consult = Callable[[Work], Awaitable[Finding]]


async def together(branches: Sequence[Work], do: Callable[[Work], Awaitable[T]]) -> list[T]:
    """Runs the branches concurrently.

    All of them finish before a pause or a failure is raised, so that their results are kept for the rerun.
    """
    running: list[asyncio.Future[T]] = []
    for branch in branches:
        running.append(asyncio.ensure_future(do(replace(branch, after=(*branch.after, *running)))))
    await asyncio.gather(*running, return_exceptions=True)
    return [each.result() for each in running]
