"""Calls the tools of MCP servers through the official SDK, over HTTP or stdio.

The client offers a server nothing of its own, such as a model or files, and calls only the tools that a desk declares.
"""

import asyncio
import re
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import cast

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import MCPError, SessionNotFoundError
from mcp.types import INVALID_PARAMS, METHOD_NOT_FOUND, CallToolResult, RequestParamsMeta, TextContent
from pydantic import JsonValue
from pydantic_core import to_json

from adapters.tools.responses import MAX_RESPONSE_BYTES, parsed_body, result_of
from core.base.templates import render
from core.desk.tools.errors import Declined, OutcomeUnclear, ToolFailed, Unavailable
from core.desk.tools.tool import KEY, Arguments, McpCall, McpServer


class _Connection:
    """One session with a server. A task of its own holds it open, as the SDK must be left where it was entered."""

    def __init__(self, server: McpServer, folder: Path) -> None:
        self.client: asyncio.Future[Client | None] = asyncio.get_running_loop().create_future()
        self.task = asyncio.create_task(self._hold(server, folder))

    async def _hold(self, server: McpServer, folder: Path) -> None:
        try:
            with suppress(Exception):  # The callers report it, without its text, which may quote a secret.
                async with AsyncExitStack() as stack:
                    if server.url:
                        http = httpx2.AsyncClient(
                            headers=server.headers, timeout=None, mounts={"all://127.0.0.1": None}
                        )
                        await stack.enter_async_context(http)
                        client = Client(streamable_http_client(server.url, http_client=http))
                    else:
                        program, *arguments = server.command
                        client = Client(
                            StdioServerParameters(command=program, args=arguments, env=server.env, cwd=folder)
                        )
                    self.client.set_result(await stack.enter_async_context(client))
                    await asyncio.Event().wait()
        finally:
            if not self.client.done():
                self.client.set_result(None)


class McpToolClient:
    """Keeps one session for each server, which it opens on first use and again after a failure."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._connections: dict[str, _Connection] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def call(
        self, call: McpCall, arguments: Arguments, key: str | None, variables: Mapping[str, str], seconds: float
    ) -> JsonValue:
        for name in sorted(call.variables() - variables.keys()):
            raise ToolFailed(f"{name} is not set")
        connection, client = self._connect(_filled(call.connection, variables)), None
        given = {name: value for name, value in arguments.items() if value is not None}
        try:
            async with asyncio.timeout(seconds):
                if client := await asyncio.shield(connection.client):
                    meta = cast(RequestParamsMeta, {KEY: key}) if key else None
                    result = await client.call_tool(call.tool, given, meta=meta)
        except TimeoutError:
            if client:
                raise OutcomeUnclear(f"no answer came within {seconds:g} s") from None
        except Exception as error:
            if isinstance(error, MCPError) and error.code in (INVALID_PARAMS, METHOD_NOT_FOUND):
                raise ToolFailed(f"the server has no tool `{call.tool}` that takes these arguments") from None
            connection.task.cancel()
            failure = Unavailable if isinstance(error, SessionNotFoundError) else OutcomeUnclear
            raise failure(f"the connection failed ({type(error).__name__})") from None
        if not client:
            connection.task.cancel()
            raise Unavailable(f"the MCP server `{call.server}` can't be reached or started")
        return _interpret(call, result)

    async def aclose(self) -> None:
        for task in self._tasks:
            if not task.cancelling():
                task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _connect(self, server: McpServer) -> _Connection:
        known = self._connections.get(server.model_dump_json())
        if not known or known.task.done() or known.task.cancelling():
            known = self._connections[server.model_dump_json()] = _Connection(server, self._folder)
            self._tasks.add(known.task)
            known.task.add_done_callback(self._tasks.discard)
        return known


def _filled(server: McpServer, variables: Mapping[str, str]) -> McpServer:
    def fill(template: str) -> str:
        return render(template, {"env": variables})

    return McpServer.model_construct(
        url=server.url and fill(server.url),
        headers={name: fill(text) for name, text in server.headers.items()},
        command=tuple(map(fill, server.command)),
        env={name: fill(text) for name, text in server.env.items()},
    )


def _interpret(call: McpCall, result: CallToolResult) -> JsonValue:
    """MCP reports a refusal and a crash alike, so only the errors listed under `declines` are a clear no."""
    text = "\n".join(block.text for block in result.content if isinstance(block, TextContent))
    if max(len(text.encode()), len(to_json(result.structured_content))) > MAX_RESPONSE_BYTES:
        raise OutcomeUnclear(f"its response is over {MAX_RESPONSE_BYTES:,} bytes")
    if result.is_error:
        for code, pattern in call.declines.items():
            if re.search(pattern, text, re.IGNORECASE):
                raise Declined(code)
        raise OutcomeUnclear("the server answered with an error that `declines` doesn't list")
    body = parsed_body(text.encode()) if result.structured_content is None else result.structured_content
    return result_of(call, {"body": body})
