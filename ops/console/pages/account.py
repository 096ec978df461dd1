"""Pages for signing in, signing out and changing one's own password."""

import re
from dataclasses import replace

from aiohttp import web

from core.base.roles import account_name
from ops.console import cookies, passwords
from ops.console.auth import SESSION_LASTS, TRIES_COUNT_FOR, TooManyTries, new_secret
from ops.console.page import Page, Route
from ops.console.visit import Visit

_OUR_PATH = re.compile(r"(?:/[\w-]+)+(?:\?[!-~]*)?", re.ASCII)
_LIMITS = {"minutes": TRIES_COUNT_FOR.seconds // 60, "least": passwords.SHORTEST, "most": passwords.LONGEST}


async def _sign_in_page(visit: Visit, problem: str = "", status: int = 200) -> web.StreamResponse:
    """Shows the sign-in page. Opening a link does not use it up, because chat apps open links to preview them."""
    link = visit.request.query.get("link", "") or visit.field("link")
    invited = await visit.gate.holder("invitation", link) if link else None
    owner = invited or (await visit.gate.holder("link", link) if link else None)
    if link and not owner:
        problem, status = "account.dead_link", 403
    secret = cookies.secret_of(visit.request) or new_secret()
    shown = {
        "owner": owner and owner.name,
        "is_invitation": bool(invited),
        "link": link,
        "least": passwords.SHORTEST,
        "problem": problem and visit.text(problem, **_LIMITS),
    }
    response = visit.page("sign_in.html", shown | {"token": cookies.form_token(secret)}, status)
    cookies.keep_secret(visit.request, response, secret)
    return response


async def _sign_in(visit: Visit) -> web.StreamResponse:
    if link := visit.field("link"):
        return await _sign_in_by_link(visit, link)
    name = account_name(visit.field("name"))
    try:
        if await _check_password(visit, name, visit.field("password")):
            return await _complete_sign_in(visit, name, by="password")
    except TooManyTries:
        return await _sign_in_page(visit, "account.locked", 429)
    return await _sign_in_page(visit, "account.wrong", 403)


async def _sign_in_by_link(visit: Visit, link: str) -> web.StreamResponse:
    """An invitation is used up only together with a good password, so that a typing mistake does not spoil it."""
    is_invitation = await visit.gate.holder("invitation", link) is not None
    if is_invitation and (problem := _new_password_problem(visit)):
        return await _sign_in_page(visit, problem, 400)
    if not (owner := await visit.gate.use_link(link, "invitation" if is_invitation else "link")):
        return await _sign_in_page(visit, "account.dead_link", 403)
    if is_invitation:
        await _set_password(replace(visit, staff=owner))
    return await _complete_sign_in(visit, owner, by="link", may_reset=not is_invitation)


async def _check_password(visit: Visit, name: str, password: str) -> bool:
    right = await visit.gate.check_password(name, password, visit.request.remote or "")
    # An unknown name is not audited, because it may be a password typed into the wrong box.
    if not right and await visit.gate.accounts.get(name):
        await replace(visit, staff=name).audit("wrong_password")
    return right


async def _complete_sign_in(visit: Visit, name: str, *, by: str, may_reset: bool = False) -> web.StreamResponse:
    await replace(visit, staff=name).audit("sign_in", detail=f"by={by}")
    wanted = visit.field("next") or visit.request.query.get("next", "")
    response = visit.redirect(wanted if _OUR_PATH.fullmatch(wanted) else "/")
    session = await _start_session(visit, name, response)
    if may_reset:
        await visit.gate.allow_reset(name, session)
    return response


async def _start_session(visit: Visit, name: str, response: web.StreamResponse) -> str:
    """Replaces the browser's session with a new one, and returns its secret."""
    await visit.gate.end_session(cookies.secret_of(visit.request))
    session = await visit.gate.issue("session", name, SESSION_LASTS)
    cookies.keep_secret(visit.request, response, session)
    return session


async def _sign_out(visit: Visit) -> web.StreamResponse:
    await visit.gate.end_session(cookies.secret_of(visit.request))
    await visit.audit("sign_out")
    return visit.redirect("/sign-in")


async def _account(visit: Visit, problem: str = "") -> web.StreamResponse:
    shown = {
        "needs_current": await _needs_current_password(visit),
        "role": visit.role,
        "least": passwords.SHORTEST,
        "problem": problem and visit.text(problem, **_LIMITS),
    }
    return visit.page("account.html", shown, 400 if problem else 200)


async def _needs_current_password(visit: Visit) -> bool:
    account = await visit.gate.accounts.get(visit.staff)
    return bool(account and account.password) and not await visit.gate.may_reset(cookies.secret_of(visit.request))


def _new_password_problem(visit: Visit) -> str | None:
    if not passwords.is_acceptable(visit.field("new")):
        return "account.bad_length"
    return "account.differ" if visit.field("new") != visit.field("again") else None


async def _set_password(visit: Visit) -> None:
    await visit.gate.set_password(visit.staff, visit.field("new"))
    await visit.audit("set_password", visit.staff)


async def _change_password(visit: Visit) -> web.StreamResponse:
    if problem := _new_password_problem(visit):
        return await _account(visit, problem)
    try:
        if await _needs_current_password(visit) and not await _check_password(
            visit, visit.staff, visit.field("current")
        ):
            return await _account(visit, "account.wrong_current")
    except TooManyTries:
        return await _account(visit, "account.locked")
    await _set_password(visit)
    await _start_session(visit, visit.staff, response := visit.redirect("/account?saved"))
    return response


PAGE = Page(
    routes=[
        Route("GET", "/sign-in", _sign_in_page, public=True),
        Route("POST", "/sign-in", _sign_in, public=True),
        Route("POST", "/sign-out", _sign_out, role="agent"),
        Route("GET", "/account", _account, role="agent"),
        Route("POST", "/account", _change_password, role="agent"),
    ]
)
