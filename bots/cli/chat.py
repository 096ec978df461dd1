"""The `frontdesk chat` command."""

import asyncio
import signal
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Self

import typer
from pydantic import BaseModel, ConfigDict, model_validator

from bots.cli.common import DeskOption, JsonOption, print_json_line, read_json_lines
from bots.wiring.terminal import open_terminal
from core.base.messages import Outbound
from core.desk.desk import DeskFiles, read_desk

_SHOWN = {"text", "details", "footer", "sources", "buttons"}


class _Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    user: str | None = None
    text: str | None = None
    press: str | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.text is None) == (self.press is None):
            raise ValueError("A line needs either `text` or `press`")
        return self


def chat(
    desk: DeskOption = Path(),
    as_json: JsonOption = False,
    user: Annotated[str, typer.Option(help="Who you are. Each name has its own conversation.")] = "you",
) -> None:
    """Talk to the desk in the terminal, through the same engine and database as `serve`."""
    asyncio.run(_chat(read_desk(desk), user, as_json))


async def _chat(files: DeskFiles, user: str, as_json: bool) -> None:
    # Nothing runs between turns, so waiting for input may block the loop; but Ctrl-C must then raise, not cancel.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if as_json:
        await _answer_lines(files, user)
    else:
        from bots.cli.interactive_chat import chat_interactively

        await chat_interactively(files, user)


async def _answer_lines(files: DeskFiles, user: str) -> None:
    delivered: defaultdict[str, list[Outbound]] = defaultdict(list)
    async with open_terminal(files, lambda message: delivered[message.address.chat].append(message)) as terminal:
        for line in read_json_lines(_Line):
            trace, replies = await terminal.say(line.user or user, text=line.text or "", press=line.press)
            row = trace.model_dump(include={"trace_id", "intent", "outcome"}) | {"replies": _shown(replies)}
            others = [each for each in delivered.pop(line.user or user, ()) if trace.trace_id not in each.footer]
            print_json_line(row | {"meanwhile": _shown(others)} if others else row)


def _shown(messages: Iterable[Outbound]) -> list[dict[str, object]]:
    return [message.model_dump(include=_SHOWN) for message in messages]
