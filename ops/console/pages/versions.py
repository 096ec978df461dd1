"""The page that compares the candidate with the live version, and controls the rollout and the desk's mode."""

from typing import get_args

from aiohttp import web

from core.desk.rollout import Mode
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.visit import Refusal, Visit
from ops.versions.comparison import FEWEST_USERS
from ops.versions.control import VersionControl
from ops.versions.overview import overview

_MODES: tuple[Mode, ...] = get_args(Mode)


async def _overview(visit: Visit) -> Found:
    return dict(await overview(visit.store))


async def _act(visit: Visit) -> web.StreamResponse:
    """Carries out a rollout action.

    The form names the version that the page showed, so that a double click or a stale page cannot act on another one.
    """
    control, actor = VersionControl(visit.store, visit.desk.folder, visit.backstage.clock), visit.actor
    version, share = visit.field("version"), visit.field("share").strip().removesuffix("%")
    mode = next((each for each in _MODES if each == visit.field("mode")), None)
    match visit.request.match_info["act"]:
        case "try" if share in map(str, range(101)):
            await control.try_candidate(int(share), actor)
        case "try":
            raise Refusal(400, "versions.bad_share")
        case "promote" if version:
            await control.promote(actor, version)
        case "rollback" if version:
            await control.roll_back(actor, shown=version)
        case "restore" if version:
            await control.restore(version, actor)
        case "mode" if mode:
            await control.switch(mode, actor)
        case _:
            raise Refusal(404, "problem.not_found")
    return visit.redirect("/versions")


PAGE = Page(
    Tab("versions", 70, "M7 4v16M7 15c0-5 10-2 10-8V4M4.5 17.5L7 20l2.5-2.5M14.5 6.5L17 4l2.5 2.5"),
    lookups=[
        Lookup("read_versions", "/versions", _overview, "versions.html", {"modes": _MODES, "fewest": FEWEST_USERS})
    ],
    routes=[Route("POST", "/versions/{act}", _act)],
)
