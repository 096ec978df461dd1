"""Puts questions straight to `answer_question`, on a desk that is wired as the product wires it."""

from contextlib import asynccontextmanager

from bots.wiring.engine import open_engine
from core.answers.answer import answer_question
from core.base.messages import Address, Inbound
from core.desk.desk import read_desk
from core.llm.client import LlmClient
from core.routing.result import Candidate, RouteResult
from core.state.conversation import Conversation, Exchange
from core.state.turn import Turn
from core.text.language import detect_language
from core.tracing.recorder import Recorder


class Customer:
    """One conversation. `turn` is its latest turn."""

    def __init__(self, engine):
        self._engine, self.conversation = engine, Conversation()

    def begin(self, text):
        desk, services = self._engine.desk(), self._engine.services
        address = Address(channel="test", chat="1")
        message = Inbound(key=text, address=address, user="test:1", received_at=services.clock(), text=text)
        recorder = Recorder("trace")
        language = detect_language(text) or "en"
        llm = LlmClient(services.models, recorder, 10)
        self.turn = Turn(message, self.conversation, language, desk, services, recorder, llm)
        return self.turn

    async def ask(self, text, routing=None):
        turn = self.begin(text)
        draft = await answer_question(turn, text, routing or await turn.desk.router.route(text))
        self.conversation.add(Exchange(customer=text, desk=draft.text if draft else "", outcome="answered"))
        return draft

    def notes(self, step):
        return next(each.notes for each in self.turn.recorder.steps() if each.name == step)


def routed(intent, chance=0.99):
    return RouteResult(
        intent=intent, confidence=chance, tier="vector", candidates=[Candidate(intent=intent, chance=chance)]
    )


@asynccontextmanager
async def desk_of(folder, files):
    """Writes the files, and gives a function that starts a conversation."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    async with open_engine(read_desk(folder)) as engine:
        yield lambda: Customer(engine)
