"""Decides which records a user may see, from their proofs and links. A model never has a say in this."""

from collections.abc import Mapping
from datetime import timedelta

from pydantic import JsonValue

from core.base.ids import fingerprint
from core.base.templates import Markdown
from core.desk.settings import IdentitySettings
from core.desk.tools.errors import BadArguments, Declined, NeedsLink, NeedsProof, NotPrivate, NotTheirs
from core.desk.tools.tool import Tool
from core.state.draft import Draft
from core.state.ports import ProofAttempt, ProofVerdict
from core.state.turn import Turn
from core.tools.execution import run_tool
from core.tools.links import linked_customer


def new_attempt(turn: Turn, target: str, secret: JsonValue, *, opens: str = "", counter: str = "") -> ProofAttempt:
    """Returns an attempt that counts against the user, and against the record or the customer that `target` names.

    `counter` keeps another kind of attempt, such as a request for a code, apart from wrong proofs.
    """
    settings, user, now = turn.desk.settings.identity, turn.message.user, turn.services.clock()
    return ProofAttempt(
        id=fingerprint(user, turn.message.key, target, secret),
        user=user,
        record=opens,
        at=now,
        open_until=now + timedelta(hours=settings.open_hours),
        allowed={
            fingerprint(f"user{counter}", user): settings.user_tries,
            fingerprint(f"record{counter}", settings.canonical(target)): settings.record_tries,
        },
        lock=timedelta(minutes=settings.lock_minutes),
    )


async def check_proof(turn: Turn, record: str, secret: str) -> ProofVerdict:
    """Checks a proof. The wrong attempt that starts a lockout also returns `locked`.

    An outage raises `ToolFailed` and does not count as an attempt.
    """
    identities, attempt = turn.services.tool_services.identities, new_attempt(turn, record, secret, opens=record)
    with turn.recorder.step("prove", record) as step:
        verdict: ProofVerdict = "locked"
        if not await identities.is_locked(attempt):
            # The lock is checked again after the back end answers, so concurrent guesses past the limit reveal nothing.
            verdict = await identities.judge(attempt, right=await _proof_matches(turn, record, secret))
        step.note(record=record, verdict=verdict)
        return verdict


async def open_records(turn: Turn) -> list[str]:
    """Returns the records that the user has proved, latest first. Records that only a link opens are not listed."""
    return await turn.services.tool_services.identities.open_records(turn.message.user, turn.services.clock())


async def is_record_open(turn: Turn, record: str, *, fresh: bool = False) -> bool:
    """Checks whether the user has proved the record or is linked to its owner. The lookup may raise `ToolFailed`."""
    if record in await open_records(turn):
        return True
    settings = turn.desk.settings.identity
    if not settings.owner or (customer := await linked_customer(turn)) is None:
        return False
    try:
        owner = await run_tool(turn, turn.desk.identity_tools[settings.owner], {settings.record: record}, fresh=fresh)
    except (Declined, BadArguments):
        return False
    return owner.value == customer


async def _proof_matches(turn: Turn, record: str, secret: str) -> bool:
    settings = turn.desk.settings.identity
    verify = turn.desk.identity_tools[settings.verify]
    try:
        answer = await run_tool(turn, verify, {settings.record: record, settings.proof: secret}, fresh=True)
    except (Declined, BadArguments):  # An unknown record must look the same as a wrong proof.
        return False
    return answer.value is True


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
    if record is not None and not await is_record_open(turn, str(record), fresh=tool.changes):
        if settings.verify:
            raise NeedsProof(str(record))
        raise NotTheirs if settings.customer_proofs and await linked_customer(turn) else NeedsLink


def move_to_private(turn: Turn) -> Draft:
    """Asks the customer to continue in private, since others can read a group or a channel."""
    return turn.say("asked", "in_private", link=Markdown(turn.message.private_link))
