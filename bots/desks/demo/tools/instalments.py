"""A Python tool is a plain typed function. Its docstring describes it, and holds its settings below the `---`."""

from decimal import ROUND_DOWN, Decimal
from typing import Annotated, Literal, TypedDict

_LOWEST_PRICE = 1000


class Declined(Exception):
    """Raising an exception of this name is a clear no. Its text is the code that a flow sees."""


class Plan(TypedDict):
    months: int
    monthly: Decimal
    first: Annotated[Decimal, "The first payment, which also takes what doesn't divide"]
    total: Decimal


def instalment_plan(price: Annotated[Decimal, "In RMB"], months: Literal[3, 6, 12]) -> Plan:
    """Splits a price into monthly payments, before any fee that the payment provider adds.

    ---
    risk: read
    public: true
    check: result.total == price
    """
    if price < _LOWEST_PRICE:
        raise Declined("price_too_low")
    monthly = (price / months).quantize(Decimal("0.01"), ROUND_DOWN)
    return Plan(months=months, monthly=monthly, first=price - monthly * (months - 1), total=price)
