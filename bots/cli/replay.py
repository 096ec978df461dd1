"""The `frontdesk replay` command."""

import asyncio
from difflib import unified_diff
from pathlib import Path
from textwrap import indent

from pydantic import JsonValue
from pydantic_core import to_json

from bots.cli.common import DeskOption, JsonOption, print_json_line, printable
from bots.cli.trace import PastedId, find_past_turn
from bots.wiring.desk import open_test_desk
from core.desk.desk import read_desk
from ops.replay.comparison import Difference
from ops.replay.playback import Replay, replay_turn

_MAX_LINES_WITHOUT_DIFF = 12
"""Two values that have more lines than this together are shown as a diff."""


def replay(pasted: PastedId, desk: DeskOption = Path(), as_json: JsonOption = False) -> None:
    """Take a past turn again on today's files, and show the first step that differs. Nothing is sent or changed."""
    result = asyncio.run(_replay(desk, pasted))
    if as_json:
        print_json_line({"trace_id": result.then.trace_id, "same": not result.difference, **dict(result)})
        return
    lines = [f"Customer: {result.then.input}"]
    for when, trace in (("Then", result.then), ("Now", result.now)):
        lines += ["", f"{when}: {trace.outcome}, intent {trace.intent or 'none'}, version {trace.desk_version}"]
        lines += [indent(trace.reply or "(no reply)", "  ")]
    lines += ["", *(_shown(result.difference) if result.difference else ["Every step is the same."])]
    print(printable("\n".join(lines)))


async def _replay(folder: Path, pasted: list[str]) -> Replay:
    trace = await find_past_turn(folder, pasted)
    async with open_test_desk(read_desk(folder)) as (desk, services, store):
        return await replay_turn(trace, store, desk, services)


def _shown(difference: Difference) -> list[str]:
    heading = f"First difference, at `{difference.step}`: {difference.what}"
    then, now = _lines(difference.then), _lines(difference.now)
    if len(then) + len(now) > _MAX_LINES_WITHOUT_DIFF:
        return [heading, *unified_diff(then, now, "then", "now", n=2, lineterm="")]
    return [heading, *(f"  then: {line}" for line in then), *(f"  now:  {line}" for line in now)]


def _lines(value: JsonValue) -> list[str]:
    text = "none" if value is None else value if isinstance(value, str) else to_json(value, indent=1).decode()
    return text.replace("\\n", "\n").splitlines()
