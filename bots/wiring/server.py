"""Starts and stops the channels, the workers, the scheduler and the web server in the right order."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import Awaitable, Callable, Sequence, Set
from contextlib import AsyncExitStack
from enum import StrEnum
from functools import partial
from typing import Any

from aiohttp import web

from adapters.channel import Channel
from adapters.dispatch.dispatcher import Dispatcher
from adapters.store.connection import database_url
from adapters.store.repositories.events import subscribe
from bots.wiring.channels import build_channels, import_sdks
from bots.wiring.engine import Dispatch, open_engine
from bots.wiring.web import open_web
from core.desk.desk import DeskFiles
from ops.console.auth import Auth
from ops.console.site import Console
from ops.console.visit import AppState
from ops.jobs.catalogue import JOBS
from ops.jobs.job import JobContext
from ops.jobs.scheduler import scheduled

log = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)
_SENDING_SECONDS = 5
_LISTEN_BACKLOG = 2048  # A client that finds the backlog full waits a second before it retries.


class ServerRole(StrEnum):
    INGRESS = "ingress"
    WORKER = "worker"
    SCHEDULER = "scheduler"


async def run_server(
    files: DeskFiles,
    port: socket.socket,
    announce: Callable[[Sequence[Channel], Auth], Awaitable[None]],
    roles: Set[ServerRole],
) -> None:
    """Serves until SIGTERM or SIGINT, then finishes what it has accepted."""
    async with AsyncExitStack() as stack:
        opening = open_engine(
            files, meanwhile=lambda: import_sdks(files.folder), dispatch=_dispatch(files, roles), to_serve=True
        )
        engine = await stack.enter_async_context(opening)
        channels = build_channels(engine)
        await subscribe(engine.store.database, engine.desk().settings.webhooks)
        backstage = AppState(
            engine.store, engine.desk, engine.dispatcher, engine.library, engine.services.clock, engine.broken_edit
        )
        routes = _routes(channels, backstage) if ServerRole.INGRESS in roles else []
        runner = await stack.enter_async_context(open_web(engine, channels, routes))
        for channel in channels:
            stack.push_async_callback(channel.close)
            await channel.connect()
            engine.dispatcher.attach(channel)
        gc.freeze()  # These objects are permanent, and scanning them for garbage would sometimes stall a turn.

        stopping = _on_stop_signal()
        stack.push_async_callback(engine.dispatcher.close, files.settings.limits.turn_seconds + _SENDING_SECONDS)
        await engine.dispatcher.resume()
        engine.dispatcher.start_sweep()
        job_context = JobContext(engine.store, engine.desk, engine.services, engine.empty_caches, engine.library.sync)
        duties = {f"{each.name} receiving": each.listen for each in channels if ServerRole.INGRESS in roles}
        if ServerRole.SCHEDULER in roles:
            duties["scheduled jobs"] = partial(_run_scheduler, job_context)
        site = web.SockSite(runner, port, backlog=_LISTEN_BACKLOG)
        await site.start()
        stack.push_async_callback(site.stop)
        await announce(channels, backstage.gate)
        await _run_until_stopped([engine.dispatcher.alone(name, duty) for name, duty in duties.items()], until=stopping)
        log.info("Finishing the messages under way. A second signal stops at once.")


def _routes(channels: Sequence[Channel], backstage: AppState) -> list[web.AbstractRouteDef]:
    return [*(route for channel in channels for route in channel.routes()), *Console(backstage).routes()]


def _dispatch(files: DeskFiles, roles: Set[ServerRole]) -> Dispatch:
    if not (url := database_url(files.folder)):
        return Dispatcher
    from adapters.cluster.dispatcher import ClusterDispatcher

    return partial(ClusterDispatcher, url=url, works=ServerRole.WORKER in roles)


async def _run_scheduler(job_context: JobContext) -> None:
    async with scheduled(JOBS, job_context):
        await asyncio.Event().wait()


def _on_stop_signal() -> asyncio.Event:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()

    def stop() -> None:
        stopping.set()
        for number in _STOP_SIGNALS:
            loop.remove_signal_handler(number)
            signal.signal(number, signal.SIG_DFL)

    for number in _STOP_SIGNALS:
        loop.add_signal_handler(number, stop)
    return stopping


async def _run_until_stopped(duties: Sequence[Awaitable[None]], until: asyncio.Event) -> None:
    """Runs the duties until the event is set. One that fails stops the server, which would otherwise look healthy."""
    stopped = asyncio.create_task(until.wait())
    pending: set[asyncio.Future[Any]] = {stopped, *map(asyncio.ensure_future, duties)}
    try:
        while not stopped.done():
            done, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
    finally:
        for task in pending:
            task.cancel()
        await asyncio.gather(*pending, return_exceptions=True)
