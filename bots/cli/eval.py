"""`frontdesk eval`."""

import typer

from bots.cli.eval_retrieval import retrieval
from bots.cli.eval_routing import routing

eval = typer.Typer(help="Measure routing or search.")
eval.command()(routing)
eval.command()(retrieval)
