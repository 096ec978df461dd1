from collections.abc import Mapping

from core.context import Turn
from core.identity.failures import NeedsLink, NeedsProof, NotPrivate
from core.identity.links import linked_customer
from core.identity.proofs import is_open
from core.identity.settings import IdentitySettings
from core.tools.tool import Tool


def is_personal(tool: Tool, settings: IdentitySettings) -> bool:
    """Whether it deals in a protected record or in the linked customer."""
    return tool.takes_customer or (settings.record in tool.arguments and not tool.public)


async def authorise(turn: Turn, tool: Tool, arguments: Mapping[str, object]) -> None:
    """Returns if this user may have the tool run, here, on these arguments. Else raises a `NotAllowed`.

    Only the record's argument is looked at, so the others need not be known yet. If it is malformed that is
    `BadArguments`, and if its owner can't be looked up, `ToolFailed`.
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
