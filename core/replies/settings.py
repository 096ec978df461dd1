"""The settings of the reply guard."""

from core.files.shapes import Several
from core.frozen import Frozen


class GuardSettings(Frozen):
    """The `guard` section of `desk.yaml`."""

    banned_words: Several[str] = ()
    allowed_phrases: Several[str] = ()
    """Harmless phrases that happen to hold a banned word."""
    soften_claims: bool = True
