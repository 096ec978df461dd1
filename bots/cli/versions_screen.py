"""What `frontdesk versions` prints."""

from rich.console import Console
from rich.table import Column, Table

from bots.cli.printable import printable
from core.desk.rollout import Rollout
from ops.versions.comparison import FEWEST_USERS, Comparison
from ops.versions.overview import Overview

_MODES = {
    "auto": "The bot replies by itself.",
    "drafts": "Each reply waits for staff's approval. `frontdesk versions mode auto` ends that.",
    "staff": "Every message goes to staff. `frontdesk versions mode auto` ends that.",
}
_FIGURES = {
    "users": "Users",
    "turns": "Turns",
    "no_answer": "Had no answer",
    "handoff": "Went to staff",
    "error": "Met a fault",
    "refused": "Refused",
    "unhelpful": "Rated unhelpful",
    "ms": "Time a turn (ms)",
}
_VERDICTS = {
    "too_few": f"Too early to tell: each version needs {FEWEST_USERS} users.",
    "unclear": "No difference is larger than chance would make.",
    "better": "The candidate is clearly better in something, and clearly worse in nothing.",
    "worse": "The candidate is clearly worse in something.",
}


def show_standing(rollout: Rollout | Overview) -> None:
    print(f"Live: {rollout.live or 'no version yet'}")
    if rollout.candidate:
        print(f"Candidate: {rollout.candidate}, which the files hold, for {rollout.share}% of users.")
        print("Edits change the candidate, until you `promote` it or `restore` the live version to the files.")
    elif rollout.share:
        print(f"The next edit becomes the candidate, for {rollout.share}% of users.")
    else:
        print("Edits go live as they are saved.")
    print(_MODES[rollout.mode])


def show_versions(found: Overview) -> None:
    show_standing(found)
    table = Table(Column("Version", no_wrap=True), "Stored (UTC)", "", Column("Changed", overflow="fold"), box=None)
    for each in found.versions:
        role = {found.live: "live", found.candidate: "candidate"}.get(each.id, "" if each.usable else "broken")
        table.add_row(each.id, f"{each.stored_at:%Y-%m-%d %H:%M}", role, printable(", ".join(each.changed)))
    Console(markup=False, highlight=False).print("", table)


def show_comparison(comparison: Comparison) -> None:
    sides = (Column(name, justify="right") for name in (f"Live {comparison.live}", f"Candidate {comparison.candidate}"))
    table = Table("", *sides, "", box=None)
    for figure in comparison.figures:
        mark = figure.verdict if figure.verdict in ("better", "worse") else ""
        table.add_row(_FIGURES[figure.name], figure.shown(figure.live), figure.shown(figure.candidate), mark)
    Console(markup=False, highlight=False).print(table)
    print(f"\nSince {comparison.since:%Y-%m-%d %H:%M} UTC. {_VERDICTS[comparison.verdict]}")
