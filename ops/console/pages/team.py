"""The page on which an admin invites and removes people, and gives them roles."""

from collections import Counter

from aiohttp import web

from core.base.roles import ROLES, Role, account_name, is_account_name
from ops.console import cookies
from ops.console.auth import link_to
from ops.console.notices import Notice
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.team import Team
from ops.console.visit import Refusal, Visit


async def _accounts(visit: Visit) -> Found:
    tokens = Counter(token.account for token in await visit.gate.accounts.passes("token", visit.now))
    return {
        "accounts": [
            account.model_dump(exclude={"password"})
            | {"has_password": bool(account.password), "tokens": tokens[account.name]}
            for account in await visit.gate.accounts.all()
        ]
    }


async def _invite(visit: Visit) -> web.StreamResponse:
    name = account_name(visit.field("name"))
    if not is_account_name(name):
        return _back(visit, "team.bad_name", name=name)
    if not await _team(visit).add(name, _role(visit)):
        return _back(visit, "team.taken", name=name)
    return await _show_link(visit, name, is_invitation=True)


async def _change(visit: Visit) -> web.StreamResponse:
    name, team = visit.field("name"), _team(visit)
    if not (account := await visit.gate.accounts.get(name)):
        return _back(visit, "team.gone", name=name)
    # Admins can't remove or demote themselves, so a desk always keeps one.
    if name == visit.staff:
        return _back(visit, "team.not_yourself")
    match visit.field("do"):
        case "link":
            return await _show_link(visit, name, is_invitation=not account.password)
        case "role":
            await team.set_role(name, role := _role(visit))
            done = visit.text("team.role_set", name=name, role=visit.text(f"role.{role}"))
        case "remove":
            await team.remove(name)
            done = visit.text("team.removed", name=name)
        case _:
            raise Refusal(400, "problem.stale_form")
    return visit.redirect("/team", Notice(text=done))


async def _show_link(visit: Visit, name: str, *, is_invitation: bool) -> web.StreamResponse:
    address = f"{'https' if cookies.is_secure(visit.request) else 'http'}://{visit.request.host}"
    link = link_to(address, await _team(visit).link(name, is_invitation=is_invitation))
    how = visit.text("team.invited" if is_invitation else "team.linked", name=name)
    return visit.redirect("/team", Notice(text=how), Notice(text=link))


def _back(visit: Visit, problem: str, **values: object) -> web.StreamResponse:
    return visit.redirect("/team", Notice(text=visit.text(problem, **values), tone="bad"))


def _role(visit: Visit) -> Role:
    if role := next((role for role in ROLES if role == visit.field("role")), None):
        return role
    raise Refusal(400, "problem.stale_form")


def _team(visit: Visit) -> Team:
    return Team(visit.gate, visit.store.audit, visit.backstage.dispatcher.staff_actions, visit.actor)


PAGE = Page(
    Tab("team", 85, "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19c0-6 12-6 12 0M16 5a3 3 0 0 1 0 6M18 15q3 1 3 4"),
    lookups=[Lookup("read_team", "/team", _accounts, "team.html", {"roles": ROLES})],
    routes=[Route("POST", "/team/invite", _invite), Route("POST", "/team", _change)],
)
