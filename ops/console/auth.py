"""Authenticates staff by password, one-time link or API token."""

import asyncio
import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta

from adapters.store.repositories.accounts import AccountStore, PassKind
from adapters.store.tables.accounts import AccountRow, PassRow
from core.base.clock import Clock
from core.base.ids import new_id
from ops.console import passwords

SESSION_LASTS = timedelta(hours=12)
LINK_LASTS = timedelta(hours=1)
INVITATION_LASTS = timedelta(days=3)
TRIES_COUNT_FOR = timedelta(minutes=15)
TRIES_PER_NAME, TRIES_PER_ADDRESS = 5, 30
FIRST_ACCOUNT = "admin"


class TooManyTries(Exception):
    """Raised when an account name or a network address has had too many failed sign-ins."""


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_secret() -> str:
    return secrets.token_hex(32)


def link_to(address: str, secret: str) -> str:
    return f"{address.rstrip('/').removesuffix('/console')}/console/sign-in?link={secret}"


@dataclass(frozen=True)
class Auth:
    accounts: AccountStore
    clock: Clock

    async def issue(self, kind: PassKind, name: str, lasts: timedelta, *, may_write: bool = False) -> str:
        """Creates and returns a secret. Only its digest is stored, so it cannot be read back later."""
        secret, now = new_secret(), self.clock()
        granted = PassRow(digest=digest(secret), kind=kind, account=name, until=now + lasts, may_write=may_write)
        await self.accounts.grant(granted, now)
        return secret

    async def holder(self, kind: PassKind, secret: str) -> AccountRow | None:
        return await self.accounts.holder(kind, digest(secret), self.clock())

    async def may_write(self, token: str) -> bool:
        return await self.accounts.may_write(digest(token))

    async def end_session(self, secret: str) -> None:
        await self.accounts.consume_pass("session", digest(secret), self.clock())

    async def allow_reset(self, name: str, session: str) -> None:
        """Lets a session that began with a link set a password without the old one, for as long as a link lasts."""
        now = self.clock()
        reset = PassRow(digest=digest(f"reset {session}"), kind="reset", account=name, until=now + LINK_LASTS)
        await self.accounts.grant(reset, now)

    async def may_reset(self, session: str) -> bool:
        return await self.holder("reset", f"reset {session}") is not None

    async def use_link(self, secret: str, kind: PassKind = "link") -> str | None:
        """Uses up a sign-in link or an invitation and returns its account's name, or None if it is not valid.

        It also unlocks the account, because anyone can lock an account by guessing its password.
        """
        if name := await self.accounts.consume_pass(kind, digest(secret), self.clock()):
            await self.accounts.clear_attempts(digest(f"name {name}"))
        return name

    async def check_password(self, name: str, password: str, address: str) -> bool:
        """Returns whether the password is right. Unknown names are rate-limited too, so they look like real ones."""
        by_name, attempt, now = digest(f"name {name}"), new_id(), self.clock()
        limits = {by_name: TRIES_PER_NAME, digest(f"address {address}"): TRIES_PER_ADDRESS}
        if not await self.accounts.begin_try(attempt, limits, now, now + TRIES_COUNT_FOR):
            raise TooManyTries
        account = await self.accounts.get(name)
        if right := await asyncio.to_thread(passwords.matches, password, account.password if account else None):
            await self.accounts.clear_attempts(by_name, attempt)
        return right

    async def set_password(self, name: str, password: str) -> None:
        await self.accounts.set_password(name, await asyncio.to_thread(passwords.hashed, password))

    async def first_sign_in_link(self, *, always: bool) -> str | None:
        """Returns the secret of a sign-in link for the oldest admin, or else the oldest account, or else a new one.

        Returns None if any account has a password, unless `always` is set.
        """
        accounts = sorted(await self.accounts.all(), key=lambda account: account.role != "admin")
        if not always and any(account.password for account in accounts):
            return None
        if not accounts:
            await self.accounts.add(FIRST_ACCOUNT, None, self.clock())
        return await self.issue("link", accounts[0].name if accounts else FIRST_ACCOUNT, LINK_LASTS)
