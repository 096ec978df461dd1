"""An order, and the shop's rules for changing one. A window's last day counts."""

from dataclasses import dataclass
from datetime import date
from typing import Any

NO_REASON_DAYS = 7
FAULTY_DAYS = 15
INVOICE_DAYS = 90

Json = dict[str, Any]


class Refused(Exception):
    def __init__(self, code: str, status: int = 409) -> None:
        super().__init__(code)
        self.code, self.status = code, status


@dataclass
class Order:
    """Its dates are ISO days in the shop's time zone."""

    id: str
    customer: str
    phone_digits: str
    item: str
    kind: str
    price: float
    ordered: str
    shipped: str | None = None
    arrives: str | None = None
    delivered: str | None = None
    cancelled: str | None = None
    opened: bool = False
    address: str | None = None
    returned: Json | None = None
    invoice: Json | None = None
    refunded: float = 0

    @property
    def state(self) -> str:
        reached = {"cancelled": self.cancelled, "returning": self.returned, "delivered": self.delivered}
        return next((state for state, when in reached.items() if when), "shipped" if self.shipped else "paid")

    @property
    def needs_fault(self) -> bool:
        """Whether it can be returned only if it is faulty."""
        return self.kind == "gift_card" or (self.kind == "earphones" and self.opened)

    def shown(self, today: date) -> Json:
        """Nothing here says who the customer is or where they live."""
        return {
            **{name: getattr(self, name) for name in ("id", "item", "kind", "price", "state", "opened", "needs_fault")},
            "tracking": self.shipped and f"SF10{self.id[-8:]}",
            "carrier": self.shipped and "SF Express",
            "arrives_in_days": self.arrives and max(0, -_days_since(self.arrives, today)),
            "days_since_order": _days_since(self.ordered, today),
            "days_since_delivery": self.delivered and _days_since(self.delivered, today),
            "days_since_cancellation": self.cancelled and _days_since(self.cancelled, today),
            "return_number": self.returned and self.returned["number"],
            "invoice": self.invoice and self.invoice["kind"],
            "refunded": self.refunded,
        }

    def ship(self, today: date, arrives: date) -> None:
        self._require("paid")
        self.shipped, self.arrives = today.isoformat(), arrives.isoformat()

    def cancel(self, asked: Json, today: date) -> None:
        self._require("paid")
        self._require_price(asked)
        self.cancelled = today.isoformat()
        self.refunded += self.price

    def change_address(self, asked: Json, today: date) -> None:
        self._require("paid")
        self.address = _text(asked, "address")

    def accept_return(self, asked: Json, today: date) -> None:
        reason, remedy = _text(asked, "reason", "faulty", "unwanted"), _text(asked, "remedy", "refund", "exchange")
        self._require("delivered")
        self._require_price(asked)
        if reason == "unwanted" and self.needs_fault:
            raise Refused("not_returnable")
        if _days_since(str(self.delivered), today) > (FAULTY_DAYS if reason == "faulty" else NO_REASON_DAYS):
            raise Refused("too_late")
        if reason == "unwanted" and remedy == "exchange":
            raise Refused("exchange_needs_fault")
        self.returned = {"number": f"RT{self.id[-8:]}", "reason": reason, "remedy": remedy}

    def request_invoice(self, asked: Json, today: date) -> None:
        kind = _text(asked, "kind", "personal", "company")
        if self.cancelled:
            raise Refused("already_cancelled")
        if self.invoice:
            raise Refused("already_invoiced")
        if _days_since(self.ordered, today) > INVOICE_DAYS:
            raise Refused("too_late")
        company = (
            {"company": asked.get("company"), "tax_number": _text(asked, "tax_number")} if kind == "company" else {}
        )
        self.invoice = {"kind": kind, **company}

    def _require(self, state: str) -> None:
        if self.state == state:
            return
        if self.state in ("cancelled", "returning"):
            raise Refused(f"already_{self.state}")
        raise Refused("already_dispatched" if state == "paid" else "not_delivered")

    def _require_price(self, asked: Json) -> None:
        if asked.get("amount") != self.price:
            raise Refused("wrong_amount")


def _days_since(day: str, today: date) -> int:
    return (today - date.fromisoformat(day)).days


def _text(asked: Json, name: str, *choices: str) -> str:
    value = asked.get(name)
    if not isinstance(value, str) or not value.strip() or (choices and value not in choices):
        raise Refused(f"bad_{name}", 422)
    return value
