"""The classes with which a module under `pages/` declares its page."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from aiohttp import web
from pydantic import BaseModel

from core.base.roles import Role
from ops.console.visit import Visit

Found = Mapping[str, object]
Body = TypeVar("Body", bound=BaseModel)


@dataclass(frozen=True)
class Lookup:
    """A read-only view. It is served as a page under /console and as JSON under /api, and is audited as `name`."""

    name: str
    path: str
    find: Callable[[Visit], Awaitable[Found]]
    template: str | None
    """With no template, the view is served only as JSON."""
    extras: Found = field(default_factory=dict)
    """Further values for the template. They are not part of the JSON."""
    role: Role | None = None
    """The least role that may use it. The default is the page's."""
    query: type[BaseModel] | None = None
    result: type[BaseModel] | None = None
    """`query` and `result` describe the lookup in the OpenAPI document."""


@dataclass(frozen=True)
class Operation(Generic[Body]):
    """A POST under /api, for a token that may write. The handler must write its own audit record."""

    name: str
    path: str
    body: type[Body]
    result: type[BaseModel]
    handle: Callable[[Visit, Body, str | None], Awaitable[BaseModel]]
    """It is given the parsed body, and the `Idempotency-Key` in a form that is unique to the account and the path."""
    status: int = 200
    needs_key: bool = False
    role: Role | None = None
    """The least role that may use it. The default is the page's."""


@dataclass(frozen=True)
class Route:
    """A handler under /console that is not a lookup.

    A posted form is read and checked before the handler runs. The handler must write its own audit record.
    """

    method: str
    path: str
    handle: Callable[[Visit], Awaitable[web.StreamResponse]]
    public: bool = False
    uploads: bool = False
    role: Role | None = None
    """The least role that may use it. The default is the page's."""


@dataclass(frozen=True)
class Tab:
    """An entry in the navigation, labelled by the text `<name>.title`. It leads to /console/<name>."""

    name: str
    place: int
    icon: str
    """The icon, as an SVG path on a 24 by 24 grid."""
    role: Role = "admin"
    """The least role that sees the tab. It is also the default for the page's lookups and routes."""
    badge: Callable[[Visit], Awaitable[int]] | None = None
    """Counts what needs attention. It runs for every page, so it must be quick."""


@dataclass(frozen=True)
class Page:
    tab: Tab | None = None
    lookups: Sequence[Lookup] = ()
    routes: Sequence[Route] = ()
    operations: Sequence[Operation[Any]] = ()

    def role_for(self, part: Lookup | Route | Operation[Any]) -> Role:
        """Returns the least role that may use `part`. Whatever names no role is for admins only."""
        return part.role or (self.tab.role if self.tab else "admin")
