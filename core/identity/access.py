"""Checks whether a user may run a tool."""

from collections.abc import Mapping

from core.context import Turn
from core.identity.failures import NeedsLink, NeedsProof, NotPrivate
from core.identity.links import linked_customer
from core.identity.proofs import is_open
from core.identity.settings import IdentitySettings
from core.tools.tool import Tool


def is_personal(tool: Tool, settings: IdentitySettings) -> bool:
    """Checks whether the tool takes a protected record or the linked customer's ID."""
    return tool.takes_customer or (settings.record in tool.arguments and not tool.public)


async def authorise(turn: Turn, tool: Tool, arguments: Mapping[str, object]) -> None:
    """Raises a `NotAllowed` unless this user may run the tool in this chat with these arguments.

    Only the record's argument is read, so the others need not be known yet. A malformed record raises `BadArguments`,
    and a failed lookup of its owner raises `ToolFailed`.
    """
    settings = turn.desk.settings.identity
    if not is_personal(tool, settings):
        return
    if not turn.message.address.private:
        raise NotPrivate
    if tool.takes_customer and await linked_customer(turn) is None:
        raise NeedsLink
    if settings.record not in tool.arguments:
        return
    record = tool.accept_one(settings.record, arguments.get(settings.record))
    if record is not None and not await is_open(turn, str(record), fresh=tool.changes):
        raise NeedsProof(str(record)) if settings.verify else NeedsLink
