"""The `memory` section of `desk.yaml`."""

from pydantic import PositiveInt

from core.frozen import Frozen


class MemorySettings(Frozen):
    long_term: bool = True
    """If false, nothing is remembered after a conversation ends."""
    keep_days: PositiveInt = 365
