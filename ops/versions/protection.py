"""Finds the ways in which one version of a desk protects customers less than another.

A change that can't be shown to be safe counts as a weakening. To cover a new kind of protection, add a function to
`_COMPARISONS`. A new identity setting needs nothing, unless one direction of change is safe: see `_IS_SAFE_CHANGE`.
"""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from core.desk.desk import DeskFiles
from core.desk.tools.tool import CUSTOMER, Tool
from core.tools.identity import is_personal

_IS_SAFE_CHANGE: Mapping[str, Callable[[Any, Any], bool]] = {
    "record": lambda _, new: bool(new),  # Each tool is also compared, which finds any that a new name leaves out.
    "proof": lambda _, new: not new,
    "verify": lambda _, new: not new,
    "owner": lambda old, new: not (old and new),  # A signed link is no weaker than a proof.
    "link_secret": lambda _old, _new: True,
    "open_hours": operator.ge,
    "user_tries": operator.ge,
    "record_tries": operator.ge,
    "link_days": operator.ge,
    "lock_minutes": operator.le,
}
"""Says, from an identity setting's old and new values, whether its change is safe."""


def weakenings(old: DeskFiles, new: DeskFiles) -> tuple[str, ...]:
    """Returns a sentence for each protection of `old` that `new` removes or weakens."""
    return tuple(sentence for compare in _COMPARISONS for sentence in compare(old, new))


def _identity_settings(old: DeskFiles, new: DeskFiles) -> Iterator[str]:
    before, after = old.settings.identity, new.settings.identity
    if before == type(before)():
        return  # There was no protection to weaken.
    if after == type(after)():
        yield "`identity` is removed."
        return
    for name, was in before:
        now, is_safe = getattr(after, name), _IS_SAFE_CHANGE.get(name)
        if now != was and not (is_safe and is_safe(was, now)):
            yield _changed(f"identity.{name}", was, now)


def _identity_tools(old: DeskFiles, new: DeskFiles) -> Iterator[str]:
    for name, was, now in _in_both(old.identity_tools, new.identity_tools):
        if (was.call, was.check) != (now.call, now.check):
            yield f"The tool `{name}`, which checks identity, is changed."


def _tool_access(old: DeskFiles, new: DeskFiles) -> Iterator[str]:
    opened = []
    for name, was, now in _in_both(old.tools, new.tools):
        if is_personal(was, old.settings.identity) and not is_personal(now, new.settings.identity):
            opened.append(f"`{name}`")
        elif _checks_record(was, old) and not _checks_record(now, new):
            yield f"`{name}` no longer checks whose `{old.settings.identity.record}` it is given."
        elif was.takes_customer and not now.takes_customer:
            yield f"`{name}` no longer takes the linked `{CUSTOMER}`."
    if opened:
        yield f"Anyone could use {', '.join(opened)}."


def _approval_limit(old: DeskFiles, new: DeskFiles) -> Iterator[str]:
    was, now = old.settings.autonomy.approval_above, new.settings.autonomy.approval_above
    if was is not None and (now is None or now > was):
        yield _changed("autonomy.approval_above", was, now)


def _approvers(old: DeskFiles, new: DeskFiles) -> Iterator[str]:
    was, now = old.settings.staff.approvers, new.settings.staff.approvers
    if was is not None and now is None:
        yield "`staff.approvers` is removed."
    elif was is not None and (added := [user for user in now or () if user not in was]):
        yield f"`staff.approvers` gains {', '.join(added)}."


def _tool_consent(old: DeskFiles, new: DeskFiles) -> Iterator[str]:
    has_limit = old.settings.autonomy.approval_above is not None
    for name, was, now in _in_both(old.tools, new.tools):
        if was.changes and not now.changes:
            yield f"`{name}` becomes a read, which needs no confirmation or approval."
        elif has_limit and was.amount and was.amount != now.amount:
            yield f"The `amount` of `{name}`, which decides on approval, is {'changed' if now.amount else 'removed'}."


_COMPARISONS = (_identity_settings, _identity_tools, _tool_access, _approval_limit, _approvers, _tool_consent)


def _checks_record(tool: Tool, files: DeskFiles) -> bool:
    identity = files.settings.identity
    return is_personal(tool, identity) and identity.record in tool.arguments


def _in_both(old: Mapping[str, Tool], new: Mapping[str, Tool]) -> Iterator[tuple[str, Tool, Tool]]:
    return ((name, tool, new[name]) for name, tool in old.items() if name in new)


def _changed(setting: str, was: object, now: object) -> str:
    before, after = (f"{value:.12g}" if isinstance(value, float) else value for value in (was, now))
    if not before:
        return f"`{setting}` is set to {after}."
    return f"`{setting}` goes from {before} to {after}." if after else f"`{setting}` is removed."
