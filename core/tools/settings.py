"""The settings for confirming and approving changes."""

from pydantic import NonNegativeFloat, PositiveFloat

from core.frozen import Frozen


class AutonomySettings(Frozen):
    """The `autonomy` section of `desk.yaml`."""

    approval_above: NonNegativeFloat | None = None
    """A change that moves more money than this needs staff's approval as well as the customer's yes."""
    confirm_minutes: PositiveFloat = 10
