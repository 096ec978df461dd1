"""The shop's stored state: one SQLite file, which several processes may share."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import date, timedelta
from pathlib import Path

import yaml

from .orders import Json, Order, Refused

_TABLES = (
    "products (name TEXT PRIMARY KEY, product TEXT)",
    "orders (id TEXT PRIMARY KEY, customer TEXT, fields TEXT)",
    "answers (key TEXT PRIMARY KEY, request TEXT, status INTEGER, body TEXT)",
)
_DIRECTIONS = {"ordered": -1, "shipped": -1, "delivered": -1, "cancelled": -1, "arrives": 1}


class Books:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute

    def products(self) -> list[Json]:
        return [json.loads(product) for (product,) in self._execute("SELECT product FROM products ORDER BY rowid")]

    def order(self, number: str) -> Order:
        for (fields,) in self._execute("SELECT fields FROM orders WHERE id = ?", [number]).fetchall():
            return Order(**json.loads(fields))
        raise Refused("no_such_order", 404)

    def orders_of(self, customer: str) -> list[Order]:
        """The latest first."""
        rows = self._execute("SELECT fields FROM orders WHERE customer = ? ORDER BY id", [customer])
        return sorted(
            (Order(**json.loads(fields)) for (fields,) in rows), key=lambda order: order.ordered, reverse=True
        )

    def save(self, order: Order) -> None:
        self._execute("REPLACE INTO orders VALUES (?, ?, ?)", [order.id, order.customer, json.dumps(asdict(order))])

    def answer_to(self, key: str, request: str) -> tuple[int, Json] | None:
        """What this idempotency key was answered before."""
        row = self._execute("SELECT request, status, body FROM answers WHERE key = ?", [key]).fetchone()
        if row and row[0] != request:
            raise Refused("key_reused", 422)
        return row and (row[1], json.loads(row[2]))

    def keep_answer(self, key: str, request: str, status: int, body: Json) -> None:
        self._execute("INSERT INTO answers VALUES (?, ?, ?, ?)", [key, request, status, json.dumps(body)])

    def start(self, today: date) -> None:
        """Fills a new file from rows.yaml."""
        if self._execute("SELECT name FROM sqlite_master").fetchall():
            return
        for table in _TABLES:
            self._execute(f"CREATE TABLE {table}")
        rows = yaml.safe_load(Path(__file__).with_name("rows.yaml").read_bytes())
        for product in rows["products"]:
            self._execute("INSERT INTO products VALUES (?, ?)", [product["name"], json.dumps(product)])
        listed = {product["name"]: {"kind": product["kind"], "price": product["price"]} for product in rows["products"]}
        for number, row in rows["orders"].items():
            days = {name: str(today + timedelta(row[name] * sign)) for name, sign in _DIRECTIONS.items() if name in row}
            order = Order(
                number, phone_digits=rows["phones"][row["customer"]], **listed.get(row["item"], {}) | row | days
            )
            order.refunded = order.price if order.cancelled else 0
            self.save(order)


@contextmanager
def open_books(file: Path, *, writing: bool) -> Iterator[Books]:
    """One transaction: all of it is stored, or none."""
    with closing(sqlite3.connect(file, timeout=10, isolation_level=None)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield Books(connection)
