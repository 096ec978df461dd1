"""Serves the console's pages under /console to signed-in staff, and its API under /api to holders of a token."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any
from urllib.parse import urlencode

from aiohttp import web
from cachetools import TTLCache
from pydantic_core import to_json

import adapters.webchat
from adapters.store.tables.accounts import AccountRow
from core.base.errors import ConfigError
from core.base.roles import Role
from core.text.masking import mask
from ops.console import cookies, pages
from ops.console.forms import MEGABYTE, close_files, read_form
from ops.console.openapi import openapi_document
from ops.console.operations import run_operation
from ops.console.page import Found, Lookup, Operation, Page, Route
from ops.console.renderer import Renderer
from ops.console.visit import AppState, DeskStatus, Refusal, Visit

_ASSETS = Path(__file__).parent / "assets"
_ICON = Path(adapters.webchat.__file__).parent / "assets" / "icon.svg"

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "strict-origin",  # A URL may contain the secret of a sign-in link.
    "Cache-Control": "no-store",
}
_SAME_LOOKUP_SECONDS = 300
"""A live page polls every two seconds, so the same lookup by the same person is audited only once in this period."""
_UNAUDITED = ("language", "text")


class Assets:
    def __init__(self) -> None:
        self._files = {file.name: file for file in (*sorted(_ASSETS.iterdir()), _ICON)}

    @property
    def stylesheets(self) -> list[str]:
        return [name for name in self._files if name.endswith(".css")]

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if file := self._files.get(request.match_info["name"]):
            return web.FileResponse(file, headers={"Cache-Control": "no-cache"})
        raise web.HTTPNotFound


class Console:
    def __init__(self, backstage: AppState) -> None:
        self._backstage, self._assets = backstage, Assets()
        modules = iter_modules(pages.__path__, f"{pages.__name__}.")
        self._pages: list[Page] = [import_module(module.name).PAGE for module in modules]
        self._tabs = sorted((page.tab for page in self._pages if page.tab), key=lambda tab: tab.place)
        self._renderer = Renderer(tabs=self._tabs, stylesheets=self._assets.stylesheets)
        self._audited: TTLCache[object, bool] = TTLCache(
            10_000, _SAME_LOOKUP_SECONDS, lambda: backstage.clock().timestamp()
        )

    def routes(self) -> Iterator[web.RouteDef]:
        yield web.get(f"{cookies.ROOT}/assets/{{name}}", self._assets.serve)
        routes = [(route, page.role_for(route)) for page in self._pages for route in page.routes]
        for lookup, role in ((lookup, page.role_for(lookup)) for page in self._pages for lookup in page.lookups):
            if lookup.template:
                routes.append((Route("GET", lookup.path, partial(self._show, lookup, lookup.template)), role))
            yield web.get(f"/api{lookup.path}", partial(self._for_program, lookup, role))
        for operation, role in ((each, page.role_for(each)) for page in self._pages for each in page.operations):
            yield web.post(f"/api{operation.path}", partial(self._for_program, operation, role))
        yield web.get("/api/openapi.json", self._describe)
        for path, handle in (("", self._home), ("/", self._home), ("/{rest:.*}", _not_found)):
            routes.append((Route("GET", path, handle), "agent"))
        for route, role in routes:
            yield web.route(route.method, cookies.ROOT + route.path, partial(self._for_browser, route, role))

    def _visit(self, request: web.Request, account: AccountRow | None, through: str) -> Visit:
        visit = Visit(request, self._backstage, self._renderer, through=through)
        return replace(visit, staff=account.name, role=account.role) if account else visit

    async def _for_browser(self, route: Route, role: Role, request: web.Request) -> web.StreamResponse:
        staff = None if route.public else await self._backstage.gate.holder("session", cookies.secret_of(request))
        visit = self._visit(request, staff, "console")
        try:
            if staff:
                visit = replace(visit, desk_status=await self._desk_status(visit))
                visit.require(role)
            response = await _handled(route, visit) if staff or route.public else self._to_sign_in(route, visit)
        except Refusal as refusal:
            problem = visit.text(refusal.key, **refusal.values)
            response = visit.page("problem.html", {"problem": problem, "status": refusal.status}, refusal.status)
        except ConfigError as mistake:
            response = visit.page("problem.html", {"problem": str(mistake), "status": 409}, 409)
        cookies.keep_language(request, response)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    async def _for_program(self, part: Lookup | Operation[Any], role: Role, request: web.Request) -> web.StreamResponse:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        staff = await self._backstage.gate.holder("token", secret.strip()) if scheme.lower() == "bearer" else None
        visit = self._visit(request, staff, "api")
        try:
            if not staff:
                raise Refusal(401, "problem.no_token")
            visit.require(role)
            found: Found
            if isinstance(part, Lookup):
                found, status = await self._find(part, visit), 200
            elif await visit.gate.may_write(secret.strip()):
                found, status = dict(await run_operation(part, visit)), part.status
            else:
                raise Refusal(403, "problem.token_only_reads")
        except Refusal as refusal:
            found, status = {"error": visit.text(refusal.key, **refusal.values)}, refusal.status
        headers = _HEADERS if staff else _HEADERS | {"WWW-Authenticate": "Bearer"}
        return web.Response(body=to_json(found), status=status, content_type="application/json", headers=headers)

    async def _describe(self, _: web.Request) -> web.StreamResponse:
        return web.json_response(openapi_document(self._pages), headers=_HEADERS)

    async def _desk_status(self, visit: Visit) -> DeskStatus:
        badges = {tab.name: await tab.badge(visit) for tab in self._tabs if tab.badge and visit.may(tab.role)}
        return DeskStatus((await visit.store.versions.rollout()).mode, self._backstage.broken_edit(), badges)

    async def _show(self, lookup: Lookup, template: str, visit: Visit) -> web.StreamResponse:
        return visit.page(template, {**lookup.extras, **await self._find(lookup, visit)})

    async def _find(self, lookup: Lookup, visit: Visit) -> Found:
        """Writes the audit record, unless the same lookup was audited recently, and then runs the lookup."""
        subject = mask(" ".join(visit.request.match_info.values())[:200])
        asked = (f"{name}={value}" for name, value in visit.request.query.items() if value and name not in _UNAUDITED)
        detail = mask(" ".join(asked)[:400])
        if (entry := (visit.actor, lookup.name, subject, detail)) not in self._audited:
            await visit.audit(lookup.name, subject, detail)
            self._audited[entry] = True
        return await lookup.find(visit)

    def _to_sign_in(self, route: Route, visit: Visit) -> web.StreamResponse:
        """Leads to the sign-in page, and from there back to the page that was asked for or posted to."""
        wanted = str(visit.request.rel_url).removeprefix(cookies.ROOT)
        is_page = route.method == "GET" or any(it.path == route.path for page in self._pages for it in page.lookups)
        return visit.redirect(
            f"/sign-in?{urlencode({'next': wanted})}" if is_page and wanted.strip("/") else "/sign-in"
        )

    async def _home(self, visit: Visit) -> web.StreamResponse:
        return visit.redirect(f"/{next(tab.name for tab in self._tabs if visit.may(tab.role))}")


async def _handled(route: Route, visit: Visit) -> web.StreamResponse:
    if route.method == "GET":
        return await route.handle(visit)
    for_files = visit.desk.settings.knowledge.max_bytes if route.uploads else 0
    form = await read_form(visit.request, MEGABYTE + for_files)
    try:
        return await route.handle(replace(visit, form=form))
    finally:
        close_files(form)


async def _not_found(visit: Visit) -> web.StreamResponse:
    raise Refusal(404, "problem.not_found")
