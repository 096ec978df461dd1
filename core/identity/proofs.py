"""Gives a user access to a record when they supply a proof, which only its owner should know."""

from datetime import timedelta

from core.context import Turn
from core.identity.links import linked_customer
from core.identity.register import Try, Verdict
from core.tools.failures import BadArguments, Declined
from core.tools.fingerprint import fingerprint
from core.tools.running import run_tool


async def prove(turn: Turn, record: str, secret: str) -> Verdict:
    """Checks a proof. The wrong attempt that starts a lockout also returns `locked`.

    An outage raises `ToolFailed` and does not count as an attempt.
    """
    settings, register = turn.desk.settings.identity, turn.services.office.register
    user, now = turn.message.user, turn.services.clock()
    attempt = Try(
        id=fingerprint(user, turn.message.key, record, secret),
        user=user,
        record=record,
        at=now,
        open_until=now + timedelta(hours=settings.open_hours),
        allowed={
            fingerprint("user", user): settings.user_tries,
            fingerprint("record", settings.canonical(record)): settings.record_tries,
        },
        lock=timedelta(minutes=settings.lock_minutes),
    )
    with turn.recorder.step("prove", record) as step:
        verdict: Verdict = "locked"
        if not await register.is_locked(attempt):
            # The lock is checked again after the back end answers, so concurrent guesses past the limit reveal nothing.
            verdict = await register.judge(attempt, right=await _matches(turn, record, secret))
        step.note(record=record, verdict=verdict)
        return verdict


async def open_records(turn: Turn) -> list[str]:
    """Returns the records that the user has proved, latest first. Records that only a link opens are not listed."""
    return await turn.services.office.register.open_records(turn.message.user, turn.services.clock())


async def is_open(turn: Turn, record: str, *, fresh: bool = False) -> bool:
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


async def _matches(turn: Turn, record: str, secret: str) -> bool:
    settings = turn.desk.settings.identity
    verify = turn.desk.identity_tools[settings.verify]
    try:
        answer = await run_tool(turn, verify, {settings.record: record, settings.proof: secret}, fresh=True)
    except (Declined, BadArguments):  # An unknown record must look the same as a wrong proof.
        return False
    return answer.value is True
