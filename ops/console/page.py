"""What a module under `pages/` declares."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from aiohttp import web

from ops.console.visit import Visit

Found = Mapping[str, object]


@dataclass(frozen=True)
class Lookup:
    """Something to read. It is served as a page under /console and as JSON under /api, and audited as `name`."""

    name: str
    path: str
    find: Callable[[Visit], Awaitable[Found]]
    template: str
    extras: Found = field(default_factory=dict)
    """What the template needs beside what was found."""


@dataclass(frozen=True)
class Route:
    """Anything else under /console. A post's form has been read and checked; it writes its own audit record."""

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
    """An SVG path on a grid of 24."""


@dataclass(frozen=True)
class Page:
    tab: Tab | None = None
    lookups: Sequence[Lookup] = ()
    routes: Sequence[Route] = ()
