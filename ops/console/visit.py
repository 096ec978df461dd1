"""`Visit` holds one request and everything that a page needs to answer it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

from aiohttp import web
from multidict import MultiDict, MultiDictProxy
from pydantic import BaseModel, ValidationError

from adapters.dispatch.dispatcher import Dispatcher
from adapters.store.repositories.accounts import AccountStore
from adapters.store.store import Store
from core.base.clock import Clock
from core.base.roles import Role, has_role
from core.desk.desk import Desk
from core.desk.rollout import Mode
from core.handoff.staff_actions import Actor
from core.text.language import Language, pick_language
from knowledge.library import Library
from ops.console import cookies
from ops.console.auth import Auth
from ops.console.notices import Notice, clear_notices, notices_in, send_notices
from ops.console.renderer import Renderer

Shape = TypeVar("Shape", bound=BaseModel)
Form = MultiDictProxy[str | bytes | bytearray | web.FileField]


class Refusal(Exception):
    """Ends a request with an HTTP status and the console text named by `key`."""

    def __init__(self, status: int, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.status, self.key, self.values = status, key, values


@dataclass(frozen=True)
class AppState:
    """The parts of the running desk that the console uses."""

    store: Store
    desk: Callable[[], Desk]
    dispatcher: Dispatcher
    library: Library
    clock: Clock
    broken_edit: Callable[[], str]
    """Returns the mistake that keeps the desk's files from loading, or an empty string."""

    @property
    def gate(self) -> Auth:
        return Auth(AccountStore(self.store.database), self.clock)


@dataclass(frozen=True)
class DeskStatus:
    """The state of the desk that every page shows, in its banners and on its tabs."""

    mode: Mode = "auto"
    broken_edit: str = ""
    badges: Mapping[str, int] = field(default_factory=dict)
    """The number on each tab that has one."""


@dataclass(frozen=True)
class Visit:
    request: web.Request
    backstage: AppState
    renderer: Renderer
    staff: str = ""
    """The name of the signed-in account. It is empty on a public route."""
    through: str = "console"
    form: Form = field(default_factory=lambda: Form(MultiDict()))
    role: str | None = None
    """The role of the signed-in account."""
    desk_status: DeskStatus = field(default_factory=DeskStatus)

    @property
    def store(self) -> Store:
        return self.backstage.store

    @property
    def desk(self) -> Desk:
        return self.backstage.desk()

    @property
    def gate(self) -> Auth:
        return self.backstage.gate

    @property
    def now(self) -> datetime:
        return self.backstage.clock()

    @property
    def language(self) -> Language:
        return cookies.language_of(self.request)

    @property
    def actor(self) -> Actor:
        return Actor(id=f"{self.through}:{self.staff}", name=self.staff)

    @property
    def is_watched(self) -> bool:
        """Whether a person is looking at the page, which is not so for the API or for a poll from a hidden tab."""
        return self.through == "console" and self.request.headers.get("X-Visibility") != "hidden"

    def may(self, role: Role) -> bool:
        return has_role(self.role, role)

    def require(self, role: Role) -> None:
        if not self.may(role):
            raise Refusal(403, "problem.needs_role", role=self.text(f"role.{role}"))

    def query(self, shape: type[Shape]) -> Shape:
        """Parses the query string into `shape`. Empty parameters count as missing."""
        given = {name: value.strip() for name, value in self.request.query.items() if name != "language"}
        try:
            return shape.model_validate({name: value for name, value in given.items() if value})
        except ValidationError as error:
            first = error.errors()[0]
            raise Refusal(400, "problem.parameter", name=first["loc"][0], why=first["msg"]) from error

    def field(self, name: str) -> str:
        value = self.form.get(name)
        return value.replace("\r\n", "\n") if isinstance(value, str) else ""

    def number(self, name: str) -> int | None:
        """Returns a field that holds a count, or None if it holds anything else."""
        value = self.field(name)
        return int(value) if value.isdecimal() and len(value) < 10 else None

    def files(self, name: str) -> list[web.FileField]:
        return [value for value in self.form.getall(name, ()) if isinstance(value, web.FileField)]

    def local(self, typed: datetime) -> datetime:
        """Converts a typed time to UTC. A time without an offset is taken to be in the desk's time zone."""
        return typed.replace(tzinfo=typed.tzinfo or self.desk.settings.timezone).astimezone(UTC)

    async def audit(self, action: str, subject: str = "", detail: str = "") -> None:
        await self.store.audit.record(self.actor, action, subject, self.now, detail)

    def text(self, key: str, /, **values: object) -> str:
        return self.renderer.text(key, self.language, **values)

    def page(self, template: str, values: Mapping[str, object], status: int = 200) -> web.Response:
        settings, notices = self.desk.settings, notices_in(self.request)
        shared = {
            "t": self.text,
            "word": partial(self.renderer.word, language=self.language),
            "words": partial(self.renderer.words, language=self.language),
            "locale": self.language,
            "desk": self.desk,
            "desk_name": pick_language(settings.name, self.language),
            "timezone": settings.timezone,
            "now": self.now,
            "staff": self.staff,
            "may": self.may,
            "token": cookies.form_token(cookies.secret_of(self.request)),
            "section": self._section,
            "query": dict(self.request.query),
            "field": self.field,
            "here": self._here,
            "desk_status": self.desk_status,
            "notices": notices,
        }
        html = self.renderer.html(template, {**shared, **values})
        response = web.Response(body=html, status=status, content_type="text/html", charset="utf-8")
        if notices.shown:
            clear_notices(response)
        return response

    def redirect(self, path: str, *notices: Notice) -> web.Response:
        """Leads to a page under /console, which shows the notices once."""
        response = web.Response(status=303, headers={"Location": cookies.ROOT + path})
        if notices:
            send_notices(self.request, response, notices)
        return response

    @property
    def _section(self) -> str:
        return self.request.path.removeprefix(cookies.ROOT).strip("/").partition("/")[0]

    def _here(self, **changes: str | int) -> str:
        """Returns this page's URL with changed parameters. After a POST, it uses the URL of the page's section."""
        url = self.request.rel_url
        if self.request.method == "POST":
            url = url.with_path(f"{cookies.ROOT}/{self._section}")
        return str(url.with_query({name: value for name, value in {**url.query, **changes}.items() if value}))
