from core.frozen import Frozen


class GuardSettings(Frozen):
    """The `guard` section of `desk.yaml`."""
