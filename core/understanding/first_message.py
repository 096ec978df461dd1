"""Finds the intent of a text as if it began a conversation, for `frontdesk route` and the routing checks."""

from datetime import date

from core.desk.desk import DeskFiles
from core.llm.client import LlmClient
from core.routing.result import RouteResult
from core.routing.router import Router
from core.state.commands import Ask, Command, FetchPerson, Say, SmallTalk, StartTask
from core.state.intents import intent_for_command
from core.state.scan import Scan
from core.tracing.recorder import Recorder
from core.understanding.interface import Proposal, View
from core.understanding.model.generator import ModelGenerator, should_ask_model
from core.understanding.model.translation import picked_by_model
from core.values.finder import find_values


async def route_first_message(
    desk: DeskFiles, router: Router, llm: LlmClient, recorder: Recorder, text: str, today: date
) -> RouteResult:
    """Returns the router's result, or the model's pick if the desk would ask its model about this text."""
    routing = await router.route(text)
    local = Proposal([], certainty=routing.confidence if routing.intent else 0, routing=routing)
    if not (desk.intents and should_ask_model(desk.settings.routing, local, llm)):
        return routing
    message = Scan.of(text, desk.fold, desk.cues)
    find_values(message, desk.values, wanted=(), asked=None, today=today)
    view = View(desk=desk, router=router, recorder=recorder, language=desk.settings.languages[0], today=today)
    proposal = await ModelGenerator(llm, local).generate(message, view) if message.folded else None
    return picked_by_model(routing, _intent_of(desk, proposal.commands[0])) if proposal else routing


def _intent_of(desk: DeskFiles, command: Command) -> str | None:
    if isinstance(command, Say | SmallTalk | FetchPerson):
        return intent_for_command(desk, command)
    if isinstance(command, Ask):
        return command.routing.intent
    return command.intent if isinstance(command, StartTask) else None
