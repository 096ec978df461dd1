"""Runs a desk's HTTP, MCP and Python tools."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import JsonValue
from pydantic_core import from_json

from adapters.sandbox import ProcessSandbox
from adapters.tools.function_host import call_function
from core.desk.tools.errors import OutcomeUnclear
from core.desk.tools.tool import KEY, Arguments, HttpCall, McpCall, PythonCall, Tool

if TYPE_CHECKING:
    from adapters.tools.http_client import HttpToolClient
    from adapters.tools.mcp_client import McpToolClient


class ToolRunner:
    """Runs tools for real. It loads no client library and starts no process until a tool needs one."""

    def __init__(self, variables: Callable[[], Mapping[str, str]], folder: Path) -> None:
        self._variables, self._folder = variables, folder
        self._sandbox = ProcessSandbox()

    @cached_property
    def _web(self) -> "HttpToolClient":
        from adapters.tools.http_client import HttpToolClient

        return HttpToolClient()

    @cached_property
    def _mcp(self) -> "McpToolClient":
        from adapters.tools.mcp_client import McpToolClient

        return McpToolClient(self._folder)

    async def call(self, tool: Tool, arguments: Arguments, key: str | None) -> JsonValue:
        if isinstance(tool.call, HttpCall):
            return await self._web.call(tool.call, arguments, key, self._variables(), tool.limit_seconds)
        if isinstance(tool.call, McpCall):
            return await self._mcp.call(tool.call, arguments, key, self._variables(), tool.limit_seconds)
        assert isinstance(tool.call, PythonCall), "the engine carries out its own tools"
        return await self._call_function(tool, tool.call, arguments, key)

    async def aclose(self) -> None:
        await self._sandbox.close()
        for client in filter(None, (vars(self).pop(name, None) for name in ("_web", "_mcp"))):
            await client.aclose()

    async def _call_function(self, tool: Tool, python: PythonCall, arguments: Arguments, key: str | None) -> JsonValue:
        given = {name: value for name, value in arguments.items() if value is not None or name not in python.defaulted}
        given |= {KEY: key} if python.takes_key else {}
        job = (tool.file.absolute(), python.source, tool.name, given, dict(self._variables()))
        try:
            result: JsonValue = from_json(await self._sandbox.run(call_function, *job, seconds=tool.limit_seconds))
        except TimeoutError:
            raise OutcomeUnclear(f"it was stopped after {tool.limit_seconds:g} s") from None
        except (ChildProcessError, ValueError) as error:
            raise OutcomeUnclear(str(error)) from None
        return result
