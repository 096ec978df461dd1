import asyncio
from pathlib import Path

from adapters.store.report_turns import count_outcomes
from bots.cli.options import DeskOption, JsonOption, print_json_line
from bots.wiring.store import open_database


def report(desk: DeskOption = Path(), as_json: JsonOption = False) -> None:
    """Show how the desk has done."""
    outcomes = asyncio.run(_outcomes(desk))
    if as_json:
        print_json_line({"outcomes": outcomes})
    else:
        print("\n".join(f"{name}: {count}" for name, count in outcomes.items()))


async def _outcomes(desk: Path) -> dict[str, int]:
    async with open_database(desk) as database:
        return await count_outcomes(database)
