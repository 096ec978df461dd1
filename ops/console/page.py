"""The classes with which a module under `pages/` declares its page."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from aiohttp import web

from ops.console.visit import Visit

Found = Mapping[str, object]


@dataclass(frozen=True)
class Lookup:
    """A read-only view. It is served as a page under /console and as JSON under /api, and is audited as `name`."""

    name: str
    path: str
    find: Callable[[Visit], Awaitable[Found]]
    template: str
    extras: Found = field(default_factory=dict)
    """Further values for the template. They are not part of the JSON."""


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


@dataclass(frozen=True)
class Tab:
    """An entry in the navigation, labelled by the text `<name>.title`. It leads to /console/<name>."""

    name: str
    place: int
    icon: str
    """The icon, as an SVG path on a 24 by 24 grid."""


@dataclass(frozen=True)
class Page:
    tab: Tab | None = None
    lookups: Sequence[Lookup] = ()
    routes: Sequence[Route] = ()
