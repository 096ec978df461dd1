"""Links a chat user to a customer by means of a signed token from the business's own site."""

from datetime import timedelta

from core.context import Turn
from core.identity.register import Link
from core.identity.tokens import read_token
from core.tools.fingerprint import fingerprint


async def link(turn: Turn, token: str) -> bool:
    """Links the user, unless the token is forged, has expired, or was used by someone else."""
    with turn.recorder.step("link") as step:
        refusal = await _refusal(turn, token.strip())
        step.note(linked=not refusal, why=refusal)
        return not refusal


async def linked_customer(turn: Turn) -> str | None:
    return await turn.services.office.register.customer(turn.message.user, turn.services.clock())


async def _refusal(turn: Turn, token: str) -> str | None:
    office, now, settings = turn.services.office, turn.services.clock(), turn.desk.settings.identity
    if not (secret := office.link_secret()):
        return f"{settings.link_secret} is not set"
    if not (claim := read_token(token, secret)):
        return "it is not a token signed with this desk's secret"
    if now >= claim.expires_at:
        return "the token has expired"
    asked = Link(
        token=fingerprint(token),
        token_expires_at=claim.expires_at,
        user=turn.message.user,
        customer=claim.customer,
        until=now + timedelta(days=settings.link_days),
    )
    return None if await office.register.link(asked) else "another user has used the token"
