"""The `memory` section of `desk.yaml`."""

from pydantic import PositiveInt

from core.frozen import Frozen


class MemorySettings(Frozen):
    long_term: bool = True
    """Off, nothing outlives a conversation."""
    keep_days: PositiveInt = 365
