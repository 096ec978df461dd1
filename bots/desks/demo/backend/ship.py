"""Dispatches an order and tells its customer, as your own back end would. Run it in the desk's folder:

FRONTDESK_TOKEN=$(frontdesk staff token admin --write) python -m backend.ship 202600000102
"""

import os
import sys
from datetime import date, datetime, timedelta
from pathlib import Path

import httpx

from .books import open_books
from .orders import Json, Refused
from .shop import ZONE

_DAYS_IN_TRANSIT = 3


def dispatch(file: Path, number: str, today: date) -> Json:
    """Marks the order as shipped, and returns the message for its customer. Doing it again changes nothing."""
    with open_books(file, writing=True) as books:
        books.start(today)
        order = books.order(number)
        if order.state != "shipped":
            order.ship(today, today + timedelta(_DAYS_IN_TRANSIT))
            books.save(order)
    values = {"order_id": order.id, "item": order.item, "tracking": order.shown(today)["tracking"]}
    return {"customer": order.customer, "record": order.id, "wording": "order_shipped", "values": values}


def main() -> None:
    if len(sys.argv) != 2 or not (token := os.environ.get("FRONTDESK_TOKEN")):
        sys.exit(__doc__)
    number, address = sys.argv[1], os.environ.get("FRONTDESK_URL", "http://127.0.0.1:8080")
    headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": f"shipped-{number}"}
    try:
        message = dispatch(Path(__file__).parents[1] / "data" / "shop.db", number, datetime.now(ZONE).date())
        print(httpx.post(f"{address}/api/messages", json=message, headers=headers).text)
    except Refused as refusal:
        sys.exit(f"Order {number} can't be shipped: {refusal.code}.")
    except httpx.HTTPError:
        sys.exit(f"Frontdesk did not answer at {address}. Start it, or set FRONTDESK_URL, and run this again.")


if __name__ == "__main__":
    main()
