import getpass

from core.staff.acts import Actor


def operator() -> Actor:
    """Whoever runs the command, for the audit log."""
    try:
        name = getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        name = "operator"
    return Actor(id=f"command:{name}", name=name)
