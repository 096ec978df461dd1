"""Names the operator of a command in the audit log."""

import getpass

from core.handoff.staff_actions import Actor


def current_operator() -> Actor:
    """Returns the system user who runs the command, for the audit log."""
    try:
        name = getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        name = "operator"
    return Actor(id=f"command:{name}", name=name)
