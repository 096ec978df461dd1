"""What a command generator is given, and what it returns. There are two: the local one, and the model's."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

from core.desk.desk import DeskFiles
from core.desk.examples import built_in_fold
from core.llm.prompt_parts import PromptBlock
from core.routing.classifier.classifier import Classifier
from core.routing.result import RouteResult
from core.routing.router import Router
from core.state.commands import Command
from core.state.conversation import Exchange
from core.state.intents import traced_route
from core.state.scan import Reading, Scan
from core.state.task import Task
from core.text.language import Language
from core.tracing.recorder import Recorder


async def _no_context(_: str) -> Sequence[PromptBlock]:
    return ()


@dataclass(frozen=True)
class View:
    """What a generator may read of the conversation. The defaults describe a customer's first message."""

    desk: DeskFiles
    router: Router
    recorder: Recorder
    language: Language
    today: date
    classifiers: Mapping[str, Classifier] = field(default_factory=dict)
    """The built-in classifiers, by the name of their file of examples."""
    task: Task | None = None
    last_task: Task | None = None
    remembered: Mapping[str, Reading] = field(default_factory=dict)
    recent: Sequence[Exchange] = ()
    has_offer: bool = False
    """Whether the last reply offered something that a yes would accept."""
    awaits_person: bool = False
    awaits_approval: bool = False
    follows_topic: Callable[[str], bool] = lambda _: False
    """Returns whether a question only varies the last one that the documents answered."""
    context: Callable[[str], Awaitable[Sequence[PromptBlock]]] = _no_context
    """Returns the earlier turns and the memories that bear on a text, for a prompt."""

    async def route(self, text: str) -> RouteResult:
        return await traced_route(self.router, self.recorder, text)

    def is_sure(self, routing: RouteResult) -> bool:
        return routing.intent is not None and routing.confidence >= self.desk.settings.routing.act_from

    async def classify(self, classifier: str, text: str) -> tuple[str | None, float]:
        """Returns the likeliest label of a built-in classifier, and its chance."""
        with self.recorder.step("classify", text) as step:
            chances = (await self.classifiers[classifier].predict(built_in_fold()(text))).chances
            step.note(value=classifier, chances={str(label): round(chance, 3) for label, chance in chances.items()})
        return max(chances.items(), key=lambda pair: pair[1])


@dataclass(frozen=True)
class Proposal:
    """The commands that a generator reads in a message. They have yet to pass the validator."""

    commands: Sequence[Command]
    certainty: float = 0
    """How sure the local generator is that it has read the whole message. It decides whether a model is asked."""
    is_plain: bool = False
    """Whether the message holds only values or a plain yes or no, which no model needs to read."""
    routing: RouteResult | None = None
    """The router's result, if the message was routed as one request."""


class CommandGenerator(Protocol):
    async def generate(self, message: Scan, view: View) -> Proposal | None:
        """Reads a message whose values have been found, and changes nothing. None means that it has no reading."""
