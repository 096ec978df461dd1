"""Finds the intent to report for a turn that skipped the router because of a cue word, a button or a bare code."""

from collections.abc import Callable

from core.desk.desk import Desk
from core.dialogue.commands import Chat, FetchPerson, Say
from core.routing.intents import Intent


def intent_behind(desk: Desk, command: Say | Chat | FetchPerson) -> str | None:
    if command.intent:
        return command.intent
    if isinstance(command, FetchPerson):
        return _first(desk, lambda _, each: each.handler == "staff" and _is_pressing(each) == command.angry)
    return _first(
        desk, lambda name, each: each.handler in ("small_talk", "reply") and command.reply in (each.reply, name)
    )


def intent_served_by(desk: Desk, flow: str) -> str | None:
    """Returns the intent for a flow. An intent of the same name is preferred, even if it starts with another flow."""
    if flow in desk.intents and desk.intents[flow].flow:
        return flow
    return _first(desk, lambda _, each: each.flow == flow)


def _is_pressing(intent: Intent) -> bool:
    return intent.priority in ("high", "urgent")


def _first(desk: Desk, fits: Callable[[str, Intent], bool]) -> str | None:
    return next((name for name, intent in desk.intents.items() if fits(name, intent)), None)
