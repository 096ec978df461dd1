"""What a call used, and what that costs."""

from pydantic import NonNegativeFloat

from core.frozen import Frozen


class Usage(Frozen):
    tokens_in: int = 0
    tokens_out: int = 0
    cache_read: int = 0
    cache_written: int = 0
    """Both are part of `tokens_in`."""


class Price(Frozen):
    """Of a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None
    """Left out, both are as `input`."""

    def of(self, usage: Usage) -> float:
        parts = (
            (usage.tokens_in - usage.cache_read - usage.cache_written, self.input),
            (usage.cache_read, self.cache_read),
            (usage.cache_written, self.cache_write),
            (usage.tokens_out, self.output),
        )
        return sum(max(tokens, 0) * (self.input if price is None else price) for tokens, price in parts) / 1e6


def money(amount: float, currency: str) -> str:
    """One call may cost a ten-thousandth of a cent."""
    return f"{amount:,.2f} {currency}" if amount >= 1 else f"{amount:.6f}".rstrip("0").ljust(4, "0") + f" {currency}"
