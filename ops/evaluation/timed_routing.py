"""Routes texts outside any conversation, for `frontdesk route` and `frontdesk eval routing`."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from time import perf_counter

from adapters.models.factory import open_models
from core.base.clock import system_clock
from core.base.ids import TraceId, new_id
from core.desk.desk import DeskFiles
from core.llm.client import LlmClient
from core.routing.router import Router
from core.tracing.recorder import Recorder
from core.understanding.first_message import route_first_message
from ops.evaluation.routing import TimedRouting


@asynccontextmanager
async def timed_routing(files: DeskFiles) -> AsyncIterator[Callable[[Router, str], Awaitable[TimedRouting]]]:
    """Gives a function that routes a text as a turn would, with the desk's models, and times it."""
    async with open_models(files) as models:

        async def route(router: Router, text: str) -> TimedRouting:
            recorder = Recorder(TraceId(new_id()))
            llm = LlmClient(models, recorder, files.settings.limits.turn_seconds)
            today = system_clock().astimezone(files.settings.timezone).date()
            start = perf_counter()
            routing = await route_first_message(files, router, llm, recorder, text, today)
            return TimedRouting(routing, (perf_counter() - start) * 1000)

        yield route
