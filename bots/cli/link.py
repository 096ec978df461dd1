"""The `frontdesk link` command."""

from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer

from adapters.environment import environment
from adapters.tools.link_secret import LinkSecret
from bots.cli.common import DeskOption
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.desk.desk import read_desk
from core.tools.links import TokenClaim, make_token


def link(
    customer: Annotated[str, typer.Argument(metavar="CUSTOMER", help="The customer's ID in your back end.")],
    desk: DeskOption = Path(),
    minutes: Annotated[int, typer.Option(min=1, max=525_600, help="How long it can be used.")] = 15,
) -> None:
    """Print a token that links whoever first sends `/start TOKEN` to a customer."""
    if not (customer.strip() and customer.isprintable()):
        raise ConfigError(f"{customer!r} is no customer's ID", fix="Give it as your back end has it, in UTF-8.")
    secret = LinkSecret(read_desk(desk).settings.identity.link_secret, environment(desk), desk / "data")
    print(make_token(TokenClaim(customer, system_clock() + timedelta(minutes=minutes)), secret.find_or_make()))
