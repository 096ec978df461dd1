"""Invites and removes people and changes their roles, for the console and the command line. Each act is audited."""

from dataclasses import dataclass

from adapters.dispatch.staff_actions import StaffActions
from adapters.store.repositories.audit import AuditLog
from core.base.roles import Role
from core.handoff.staff_actions import Actor
from ops.console.auth import INVITATION_LASTS, LINK_LASTS, Auth


@dataclass(frozen=True)
class Team:
    gate: Auth
    log: AuditLog
    staff_actions: StaffActions
    actor: Actor

    async def add(self, name: str, role: Role) -> bool:
        """Makes an account with no password. Returns False if the name is taken."""
        if is_new := await self.gate.accounts.add(name, None, self.gate.clock(), role):
            await self.audit("add_account", name, f"role={role}")
        return is_new

    async def link(self, name: str, *, is_invitation: bool = False) -> str:
        """Returns the secret of a new sign-in link, or of an invitation, which lasts longer and asks for a password."""
        await self.audit("make_link", name)
        if is_invitation:
            return await self.gate.issue("invitation", name, INVITATION_LASTS)
        return await self.gate.issue("link", name, LINK_LASTS)

    async def set_role(self, name: str, role: Role) -> None:
        await self.gate.accounts.set_role(name, role)
        await self.audit("set_role", name, f"role={role}")

    async def remove(self, name: str) -> None:
        """Deletes the account. Its tickets go back to the queue, or their customers would wait for nobody."""
        await self.gate.accounts.remove(name)
        await self.audit("remove_account", name)
        await self.staff_actions.release_all(self.actor, Actor.of_account(name))

    async def audit(self, action: str, name: str, detail: str = "") -> None:
        await self.log.record(self.actor, action, name, self.gate.clock(), detail)
