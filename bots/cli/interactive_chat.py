"""The interactive mode of `frontdesk chat`."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from rich.console import Console, Group, RenderableType
from rich.markdown import Markdown
from rich.panel import Panel
from rich.text import Text

from bots.cli.common import printable
from bots.wiring.terminal import open_terminal
from core.base.messages import Button, Outbound
from core.desk.desk import DeskFiles

_MAX_WIDTH = 100


async def chat_interactively(files: DeskFiles, user: str) -> None:
    console = Console(highlight=False)
    spinner = console.status("")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # This gives `input` history and line editing.

    def show(reply: Outbound) -> None:
        spinner.stop()
        console.print(_reply_panel(reply), width=min(console.width, _MAX_WIDTH))

    def show_status(status: str) -> None:
        spinner.update(Text(status, "dim"))
        spinner.start()

    async with open_terminal(files, show, show_status) as terminal:
        console.print("Write a message, or a number to press that button. Ctrl-D or /quit leaves.", style="dim")
        buttons: Sequence[Button] = ()
        while (text := _next_message()) is not None:
            press = {str(number): button.id for number, button in enumerate(buttons, 1)}.get(text)
            try:
                _, replies = await terminal.say(user, text="" if press else text, press=press)
            finally:
                spinner.stop()
            buttons = next((reply.buttons for reply in reversed(replies) if reply.buttons), ())


def _next_message() -> str | None:
    try:
        while not (text := input("> ").strip()):
            pass
    except (EOFError, KeyboardInterrupt):
        print()
        return None
    return None if text in ("/quit", "/exit") else text


def _reply_panel(reply: Outbound) -> Panel:
    blocks: list[RenderableType] = [Markdown(printable(reply.text), hyperlinks=False)]
    if reply.details:
        blocks += ["", Markdown(printable(reply.details), style="dim", hyperlinks=False)]
    if reply.buttons:
        labels = (f"[{number}] {printable(button.label)}" for number, button in enumerate(reply.buttons, 1))
        blocks += ["", Text("   ".join(labels), "bold cyan")]
    cited = ", ".join(f"{source.title} {source.url}".strip() for source in reply.shown_sources)
    sources = f"{reply.sources_label} {cited}".strip() if cited else ""
    if small_print := "\n".join(filter(None, (sources, reply.footer))):
        blocks += ["", Text(printable(small_print), "dim")]
    return Panel(Group(*blocks), border_style="blue")
