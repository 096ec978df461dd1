"""The web server: the channels' and the console's routes, beside those that monitoring reads."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web

from adapters.channel import Channel
from bots.wiring.engine import Engine
from core.version import __version__


@asynccontextmanager
async def open_web(
    engine: Engine, channels: Sequence[Channel], routes: Sequence[web.AbstractRouteDef]
) -> AsyncIterator[web.AppRunner]:
    application = web.Application()
    application.add_routes([web.get("/healthz", _health), *routes])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        yield runner
    finally:
        await runner.cleanup()


async def _health(_: web.Request) -> web.Response:
    return web.json_response({"status": "ok", "version": __version__})
