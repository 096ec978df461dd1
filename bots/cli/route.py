"""The `frontdesk route` command."""

import asyncio
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import BaseModel

from bots.cli.common import DeskOption, JsonOption, print_json_line, read_json_lines

if TYPE_CHECKING:
    from ops.evaluation.routing import TimedRouting


class _Line(BaseModel):
    text: str


def route(
    text: Annotated[str | None, typer.Argument(help="A message. Without it, one a line is read from stdin.")] = None,
    desk: DeskOption = Path(),
    json: JsonOption = False,
) -> None:
    """Show the intent that a message is routed to, and why."""
    asyncio.run(_route(text, desk, json))


async def _route(given: str | None, folder: Path, json: bool) -> None:
    from adapters.encoder.loader import desk_encoder
    from bots.wiring.routing import build_router
    from core.desk.desk import read_desk
    from ops.evaluation.timed_routing import timed_routing

    if given is not None:
        texts = iter([given])
    elif json:
        texts = (line.text for line in read_json_lines(_Line))
    else:
        texts = (line.strip() for line in sys.stdin if line.strip())
    files = read_desk(folder)
    router = await build_router(files, desk_encoder(files))
    async with timed_routing(files) as timed_route:
        for text in texts:
            routed = await timed_route(router, text)
            if json:
                print_json_line(routed.routing.model_dump() | {"ms": round(routed.ms, 3)})
            else:
                print(_described(routed), flush=True)


def _described(routed: "TimedRouting") -> str:
    routing = routed.routing
    verdict = f"{routing.intent or '(no intent)'}{', a close call' if routing.torn else ''}"
    chances = [(candidate.intent, candidate.chance) for candidate in routing.candidates]
    lines = (f"  {chance:4.0%}  {name}" for name, chance in [*chances, ("(out of scope)", routing.out_of_scope)])
    return "\n".join([f"{verdict}  [{routing.tier}, {routed.ms:.1f} ms]  {routing.why}", *lines])
