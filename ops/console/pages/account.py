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
_WAIT_MINUTES = TRIES_COUNT_FOR.seconds // 60


async def _sign_in_page(visit: Visit, problem: str = "", status: int = 200) -> web.StreamResponse:
    """Shows the sign-in page. Opening a link does not use it up, because chat apps open links to preview them."""
    link = visit.request.query.get("link", "")
    owner = await visit.gate.holder("link", link) if link else None
    if link and not owner:
        problem, status = "account.dead_link", 403
    secret = cookies.secret_of(visit.request) or new_secret()
    shown = {
        "owner": owner and owner.name,
        "link": link,
        "problem": problem and visit.text(problem, minutes=_WAIT_MINUTES),
    }
    response = visit.page("sign_in.html", shown | {"token": cookies.form_token(secret)}, status)
    cookies.keep_secret(visit.request, response, secret)
    return response


async def _sign_in(visit: Visit) -> web.StreamResponse:
    if link := visit.field("link"):
        if owner := await visit.gate.use_link(link):
            return await _complete_sign_in(visit, owner, by="link")
        return await _sign_in_page(visit, "account.dead_link", 403)
    name = account_name(visit.field("name"))
    try:
        if await _check_password(visit, name, visit.field("password")):
            return await _complete_sign_in(visit, name, by="password")
    except TooManyTries:
        return await _sign_in_page(visit, "account.locked", 429)
    return await _sign_in_page(visit, "account.wrong", 403)


async def _check_password(visit: Visit, name: str, password: str) -> bool:
    right = await visit.gate.check_password(name, password, visit.request.remote or "")
    # An unknown name is not audited, because it may be a password typed into the wrong box.
    if not right and await visit.gate.accounts.get(name):
        await replace(visit, staff=name).audit("wrong_password")
    return right


async def _complete_sign_in(visit: Visit, name: str, *, by: str) -> web.StreamResponse:
    await replace(visit, staff=name).audit("sign_in", detail=f"by={by}")
    wanted = visit.request.query.get("next", "")
    return await _start_session(visit, name, visit.redirect(wanted if _OUR_PATH.fullmatch(wanted) else "/"))


async def _start_session(visit: Visit, name: str, response: web.StreamResponse) -> web.StreamResponse:
    await visit.gate.end_session(cookies.secret_of(visit.request))
    cookies.keep_secret(visit.request, response, await visit.gate.issue("session", name, SESSION_LASTS))
    return response


async def _sign_out(visit: Visit) -> web.StreamResponse:
    await visit.gate.end_session(cookies.secret_of(visit.request))
    await visit.audit("sign_out")
    return visit.redirect("/sign-in")


async def _account(visit: Visit, problem: str = "") -> web.StreamResponse:
    said = problem and visit.text(problem, minutes=_WAIT_MINUTES, least=passwords.SHORTEST, most=passwords.LONGEST)
    shown = {"has_password": await _has_password(visit), "least": passwords.SHORTEST, "problem": said}
    return visit.page("account.html", shown, 400 if problem else 200)


async def _has_password(visit: Visit) -> bool:
    account = await visit.gate.accounts.get(visit.staff)
    return bool(account and account.password)


async def _change_password(visit: Visit) -> web.StreamResponse:
    if not passwords.is_acceptable(new := visit.field("new")):
        return await _account(visit, "account.bad_length")
    if new != visit.field("again"):
        return await _account(visit, "account.differ")
    try:
        if await _has_password(visit) and not await _check_password(visit, visit.staff, visit.field("current")):
            return await _account(visit, "account.wrong_current")
    except TooManyTries:
        return await _account(visit, "account.locked")
    await visit.gate.set_password(visit.staff, new)
    await visit.audit("set_password", visit.staff)
    return await _start_session(visit, visit.staff, visit.redirect("/account?saved"))


PAGE = Page(
    routes=[
        Route("GET", "/sign-in", _sign_in_page, public=True),
        Route("POST", "/sign-in", _sign_in, public=True),
        Route("POST", "/sign-out", _sign_out, role="agent"),
        Route("GET", "/account", _account, role="agent"),
        Route("POST", "/account", _change_password, role="agent"),
    ]
)
