"""Selects the few tools and flows that an agent is offered, by their relevance to the request."""

import difflib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from core.base.encoder import EncoderFailed
from core.desk.flows.agent_loader import READ_MORE, SEARCH
from core.desk.tools.shapes import Shape
from core.desk.tools.tool import Tool, signature_line
from core.flows.agents.run import AgentRun
from core.state.task import StepResult
from core.text.words import chinese_words, stems

FEWEST_TOOLS, MOST_TOOLS = 5, 8
_NEARLY_AS_CLOSE = 0.8
_NEAR_MISS = 0.8


@dataclass(frozen=True)
class OfferedTool:
    name: str
    kind: Literal["tool", "flow", "search", "read_more"]
    description: str
    arguments: Mapping[str, Shape]

    @property
    def line(self) -> str:
        return signature_line(self.name, self.arguments, self.description)


_TEXT = Shape(type="text", min=1, max=300)
_SEARCH = OfferedTool(SEARCH, "search", "Finds passages in the desk's documents.", {"query": _TEXT})
_READ_MORE = OfferedTool(READ_MORE, "read_more", "The next rows of a long result, by its `more`.", {"more": _TEXT})


async def select_tools(work: AgentRun) -> list[OfferedTool]:
    """Returns the tools to offer, in their declared order so that the instruction stays the same between moves."""
    agent, desk = work.agent, work.turn.desk
    own = [_offered_tool(work, desk.tools[name]) for name in agent.tools]
    own += [
        OfferedTool(name, "flow", f"Takes the request over. {purpose}", {}) for name, purpose in agent.flows.items()
    ]
    if len(own) > FEWEST_TOOLS:
        memo, mark = work.context.run.task.memo, work.mark("menu")
        if mark not in memo:
            memo[mark] = StepResult(version=1, output=dict.fromkeys(await _most_relevant_tools(work, own)))
        kept = memo[mark].output
        own = [offer for offer in own if isinstance(kept, dict) and offer.name in kept]
    return [*own, *[_SEARCH] * agent.documents, *[_READ_MORE] * bool(agent.tools)]


def find_offered_tool(written: str, menu: Iterable[OfferedTool]) -> OfferedTool | None:
    """Finds the tool that a model named, allowing for case, a prefix or a typo. Returns None if two names are close."""
    offers = {_letters(offer.name): offer for offer in menu}
    name = _letters(written.partition("(")[0].rpartition(".")[2])
    close = [name] if name in offers else difflib.get_close_matches(name, offers, n=2, cutoff=_NEAR_MISS)
    return offers[close[0]] if len(close) == 1 else None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _offered_tool(work: AgentRun, tool: Tool) -> OfferedTool:
    record = work.turn.desk.settings.identity.record
    shown = {name: shape for name, shape in tool.arguments.items() if name not in tool.secret}
    if record in shown and not tool.public:
        shown[record] = Shape(type="text", optional=True, description="leave out, unless a result gave it")
    return OfferedTool(tool.name, "tool", tool.description, shown)


async def _most_relevant_tools(work: AgentRun, offers: list[OfferedTool]) -> list[str]:
    """Returns the names of the five most relevant tools, and of up to three more that score nearly as high."""
    texts = [f"{offer.name.replace('_', ' ')}: {offer.description}" for offer in offers]
    with work.turn.recorder.step("choose tools", work.goal or work.request) as step:
        scores = await _closeness(work, work.goal or work.request, texts)
        ranked = sorted(zip(scores, (offer.name for offer in offers), strict=True), key=lambda pair: -pair[0])
        floor = max(ranked[FEWEST_TOOLS - 1][0], 0) * _NEARLY_AS_CLOSE
        kept = [name for rank, (score, name) in enumerate(ranked[:MOST_TOOLS]) if rank < FEWEST_TOOLS or score > floor]
        step.note(offered=kept, closeness={name: round(score, 2) for score, name in ranked})
    return kept


async def _closeness(work: AgentRun, request: str, texts: list[str]) -> list[float]:
    desk = work.turn.desk
    if desk.encoder:
        try:
            vectors = await desk.encoder.encode([request, *texts])
            return [float(score) for score in vectors[1:] @ vectors[0]]
        except EncoderFailed as failure:
            work.context.span.note(encoder_failed=str(failure))
    wanted = content_words(desk.fold(request))
    return [len(wanted & content_words(desk.fold(text))) for text in texts]


def content_words(folded: str) -> set[str]:
    return {*stems(folded), *(word for word, has_meaning in chinese_words(folded) if has_meaning)}
