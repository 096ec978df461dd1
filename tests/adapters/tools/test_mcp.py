"""Tools of a real MCP server, made with the official SDK, over stdio and over HTTP."""

import asyncio
import socket
import sys
from contextlib import AsyncExitStack, suppress

import pytest

from tests.support.demo import write
from tests.support.library import FILES, library

SERVER = """
import sys
from pathlib import Path
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("library")

@server.tool()
def due(title: str) -> dict[str, str]:
    return {"day": "Friday"}

@server.tool()
def renew(title: str) -> str:
    if (renewed := Path(__file__).with_name("renewed")).exists():
        raise ToolError("already renewed")
    renewed.touch()
    return "ok"

@server.tool()
def forget_everything() -> str:
    return "gone"

server.run("streamable-http", port=int(sys.argv[1])) if sys.argv[1:] else server.run()
"""
TOOLS = """
due: {description: When a book is due., risk: read, arguments: {title: text}, mcp: {server: books, tool: due}}
renew:
  description: Renews a book.
  risk: change
  arguments: {title: text}
  mcp: {server: books, tool: renew, declines: {renewed: already}}
"""
STEPS = """
- {call: due, with: {title: "'Emma'"}}
- {call: renew, with: {title: "'Emma'"}, confirm: "It is due on {{ due.day }}. Renew?", done: Renewed.}
"""


async def serving(stack, file):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    process = await asyncio.create_subprocess_exec(sys.executable, file, str(port))
    stack.push_async_callback(process.wait)
    stack.callback(process.kill)
    async with asyncio.timeout(60):
        while True:
            with suppress(OSError):
                (await asyncio.open_connection("127.0.0.1", port))[1].close()
                return f"http://127.0.0.1:{port}/mcp"
            await asyncio.sleep(0.1)


@pytest.mark.parametrize("transport", ["stdio", "http"])
async def test_listed_tools_pass_the_same_confirmation_and_trace_and_no_others_exist(tmp_path, transport):
    file = write(tmp_path, {"server.py": SERVER}) / "server.py"
    async with AsyncExitStack() as stack:
        server = (
            f"url: '{await serving(stack, file)}'" if transport == "http" else f"command: [{sys.executable}, server.py]"
        )
        files = {"desk.yaml": f"{FILES['desk.yaml']}\nmcp_servers: {{books: {{{server}}}}}", "tools/mcp.yaml": TOOLS}
        chat, _ = await stack.enter_async_context(library(tmp_path, STEPS, files))
        assert "forget_everything" not in chat.desk.tools
        assert (await chat.say("go")).text == "It is due on Friday. Renew?"
        assert not (tmp_path / "renewed").exists()
        done = await chat.say("yes")
        assert (done.text, any(step.notes.get("tool") == "renew" for step in done.trace.steps)) == ("Renewed.", True)
        await chat.say("go")
        assert (await chat.say("yes")).outcome == "answered"
