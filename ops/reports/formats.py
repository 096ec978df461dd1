"""Formats figures for people to read. A missing figure is shown as a dash."""

NONE = "–"
_UNITS = ((2 * 86_400_000, 86_400_000, "d"), (7_200_000, 3_600_000, "h"), (120_000, 60_000, "min"), (1000, 1000, "s"))


def percentage(share: float | None) -> str:
    """Formats a share as a percentage, without rounding it to 0% or 100%."""
    if share is None:
        return NONE
    return ">99.9%" if 0.999 < share < 1 else "<0.1%" if 0 < share < 0.001 else f"{share:.1%}".replace(".0%", "%")


def duration(ms: float | None) -> str:
    if ms is None:
        return NONE
    for least, size, unit in _UNITS:
        if ms >= least:
            return f"{ms / size:.1f}".removesuffix(".0") + f" {unit}"
    return f"{ms:g} ms"


def mean(score: float | None) -> str:
    return NONE if score is None else f"{score:.1f}"
