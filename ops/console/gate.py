"""Who may come in: by password, by a one-time link, or with an API token."""

import asyncio
import hashlib
import secrets
import unicodedata
from dataclasses import dataclass
from datetime import timedelta

from adapters.store.account_tables import PassRow
from adapters.store.accounts import AccountStore, PassKind
from core.clock import Clock
from core.ids import new_id
from ops.console import passwords

SESSION_LASTS = timedelta(hours=12)
LINK_LASTS = timedelta(hours=1)
TRIES_COUNT_FOR = timedelta(minutes=15)
TRIES_PER_NAME, TRIES_PER_ADDRESS = 5, 30
FIRST_ACCOUNT = "admin"


class TooManyTries(Exception):
    """The name or the network address must wait."""


def account_name(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().lower()


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_secret() -> str:
    return secrets.token_hex(32)


def link_to(address: str, secret: str) -> str:
    return f"{address.rstrip('/').removesuffix('/console')}/console/sign-in?link={secret}"


@dataclass(frozen=True)
class Gate:
    accounts: AccountStore
    clock: Clock

    async def issue(self, kind: PassKind, name: str, lasts: timedelta) -> str:
        """A new secret. It can't be read back later."""
        secret, now = new_secret(), self.clock()
        await self.accounts.grant(PassRow(digest=digest(secret), kind=kind, account=name, until=now + lasts), now)
        return secret

    async def holder(self, kind: PassKind, secret: str) -> str | None:
        return await self.accounts.holder(kind, digest(secret), self.clock())

    async def end_session(self, secret: str) -> None:
        await self.accounts.use_up("session", digest(secret), self.clock())

    async def use_link(self, secret: str) -> str | None:
        """Its owner, the first time. It lifts a lock, as anyone can lock a name by guessing at it."""
        if name := await self.accounts.use_up("link", digest(secret), self.clock()):
            await self.accounts.forgive(digest(f"name {name}"))
        return name

    async def check_password(self, name: str, password: str, address: str) -> bool:
        """A name that doesn't exist is counted and locked like one that does."""
        by_name, attempt, now = digest(f"name {name}"), new_id(), self.clock()
        limits = {by_name: TRIES_PER_NAME, digest(f"address {address}"): TRIES_PER_ADDRESS}
        if not await self.accounts.begin_try(attempt, limits, now, now + TRIES_COUNT_FOR):
            raise TooManyTries
        account = await self.accounts.get(name)
        if right := await asyncio.to_thread(passwords.matches, password, account.password if account else None):
            await self.accounts.forgive(by_name, attempt)
        return right

    async def set_password(self, name: str, password: str) -> None:
        await self.accounts.set_password(name, await asyncio.to_thread(passwords.hashed, password))

    async def opening_link(self, *, always: bool) -> str | None:
        """A link's secret for the oldest account, while nobody has a password. It makes the first account."""
        accounts = await self.accounts.all()
        if not always and any(account.password for account in accounts):
            return None
        if not accounts:
            await self.accounts.add(FIRST_ACCOUNT, None, self.clock())
        return await self.issue("link", accounts[0].name if accounts else FIRST_ACCOUNT, LINK_LASTS)
