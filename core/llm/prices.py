"""The token usage of a model call, and its cost."""

from pydantic import NonNegativeFloat

from core.base.schema import Frozen


class Usage(Frozen):
    tokens_in: int = 0
    tokens_out: int = 0
    cache_read: int = 0
    cache_written: int = 0
    """`cache_read` and `cache_written` are both included in `tokens_in`."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})


class Price(Frozen):
    """The prices of a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None
    """`cache_read` and `cache_write` both default to the `input` price."""

    def of(self, usage: Usage) -> float:
        parts = (
            (usage.tokens_in - usage.cache_read - usage.cache_written, self.input),
            (usage.cache_read, self.cache_read),
            (usage.cache_written, self.cache_write),
            (usage.tokens_out, self.output),
        )
        return sum(max(tokens, 0) * (self.input if price is None else price) for tokens, price in parts) / 1e6


def format_money(amount: float, currency: str) -> str:
    """Formats an amount. One under 1 gets up to six decimals, since a call may cost a tiny part of a cent."""
    return f"{amount:,.2f} {currency}" if amount >= 1 else f"{amount:.6f}".rstrip("0").ljust(4, "0") + f" {currency}"
