"""The web server, with the routes of the channels, the console and monitoring."""

import hmac
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from adapters.channel import Channel
from adapters.dispatch.dispatcher import Dispatcher
from adapters.environment import environment
from adapters.store.db.health import Readiness
from adapters.store.queries.stats import DeliveryCounter
from bots.wiring.engine import Engine
from core.base.version import __version__
from core.tracing.trace import Trace
from ops.monitoring.metrics import Metrics

_EXPOSITION = "text/plain; version=0.0.4; charset=utf-8"

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_web(
    engine: Engine, channels: Sequence[Channel], routes: Sequence[web.AbstractRouteDef]
) -> AsyncIterator[web.AppRunner]:
    database, clock = engine.store.database, engine.services.clock
    metrics = Metrics(database, await DeliveryCounter.from_now(database), [channel.name for channel in channels], clock)
    engine.dispatcher.turn_observers += [metrics.count_turn, log_turn]
    token = environment(engine.desk().folder).get("FRONTDESK_METRICS_TOKEN")
    application = web.Application()
    application.add_routes(
        [
            web.get("/healthz", _health),
            web.get("/readyz", partial(_ready, Readiness(database, clock), engine.dispatcher)),
            web.get("/metrics", partial(_metrics, metrics, token)),
            *routes,
        ]
    )
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        yield runner
    finally:
        await runner.cleanup()


async def _health(_: web.Request) -> web.Response:
    return web.json_response({"status": "ok", "version": __version__})


async def _ready(readiness: Readiness, dispatcher: Dispatcher, _: web.Request) -> web.Response:
    if reason := await readiness.trouble() or dispatcher.problem:
        return web.json_response({"status": "unavailable", "reason": reason}, status=503)
    return web.json_response({"status": "ok"})


async def _metrics(metrics: Metrics, token: str | None, request: web.Request) -> web.Response:
    offered = request.headers.get("Authorization", "").encode(errors="replace")
    if token and not hmac.compare_digest(offered, f"Bearer {token}".encode(errors="replace")):
        raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
    return web.Response(body=await metrics.scrape(), headers={"Content-Type": _EXPOSITION})


def log_turn(channel: str, trace: Trace | None) -> None:
    """Logs a finished turn by its ID, without the user or their text. Crashes are logged by the worker."""
    if trace:
        facts = {"channel": channel, "outcome": trace.outcome, "intent": trace.intent, "ms": trace.ms}
        log.info(
            "Turn %s on %s: %s in %.0f ms", trace.trace_id, channel, trace.outcome, trace.ms, extra={"facts": facts}
        )
