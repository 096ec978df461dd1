"""The store's products, customers and orders, kept as one JSON document in SQLite so that processes can share it."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]


@contextmanager
def open_records(file: Path) -> Iterator[Json]:
    """Yields the records, and saves them afterwards unless an exception was raised."""
    with closing(sqlite3.connect(file, timeout=10)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("CREATE TABLE IF NOT EXISTS records (id INTEGER PRIMARY KEY, content TEXT)")
        (stored,) = connection.execute("SELECT content FROM records").fetchone() or (None,)
        records = json.loads(stored) if stored else _starting_records()
        yield records
        if (content := json.dumps(records)) != stored:
            connection.execute("REPLACE INTO records VALUES (1, ?)", [content])


def _starting_records() -> Json:
    rows = yaml.safe_load(Path(__file__).with_name("rows.yaml").read_text(encoding="utf-8"))
    records: Json = {"products": {}, "users": {}, "orders": {}}
    items: Json = {}
    for number, (name, versions) in enumerate(rows["products"].items(), 1):
        product = {"name": name, "product_id": f"P{number}"}
        variants = {row["id"]: {"item_id": row["id"], "available": True} | row for row in versions}
        records["products"][product["product_id"]] = product | {"variants": variants}
        items |= {key: product | as_item(variant) for key, variant in variants.items()}
    for user, row in rows["customers"].items():
        details = {key: row[key] for key in ("name", "email", "address")}
        methods = {method["id"]: method for method in row["methods"]}
        records["users"][user] = {"user_id": user, "payment_methods": methods} | details
        for order in row["orders"]:
            bought = [dict(items[key]) for key in order["items"]]
            records["orders"][order["id"]] = {
                "order_id": order["id"],
                "user_id": user,
                "status": order["status"],
                "address": order.get("address", row["address"]),
                "items": bought,
                "fulfillments": [{"tracking_id": [order["tracking"]]}] if "tracking" in order else [],
                "payment_history": [
                    {"payment_method_id": order["paid_with"], "amount": sum(item["price"] for item in bought)}
                ],
            }
    return records


def as_item(variant: Json) -> Json:
    return {key: variant[key] for key in ("item_id", "price", "options")}
