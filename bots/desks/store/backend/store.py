"""The store's HTTP API. It stands in for your own: set STORE_URL in .env and this one no longer starts."""

import json
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from .changes import OrderChange, Refused, address_in
from .records import Json, open_records

_ORDER_CHANGES = [name for name in vars(OrderChange) if not name.startswith("_")]


def create_app(data: Path) -> WSGIApplication:
    def application(request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = request["PATH_INFO"].strip("/").split("/")
        try:
            with open_records(data / "store.db") as records:
                if request["REQUEST_METHOD"] == "GET":
                    answer = _read(records, path, dict(parse_qsl(request.get("QUERY_STRING", "").lower())))
                else:
                    content = request["wsgi.input"].read(int(request.get("CONTENT_LENGTH") or 0))
                    answer = _change(records, path[0], json.loads(content))
            status = "200 OK"
        except Refused as refusal:
            status, answer = "409 Conflict", {"code": str(refusal)}
        except LookupError:
            status, answer = "404 Not Found", {"code": "not_found"}
        except (ValueError, TypeError):
            status, answer = "400 Bad Request", {"code": "bad_request"}
        start(status, [("Content-Type", "application/json")])
        return [json.dumps(answer).encode()]

    return application


def _read(records: Json, path: list[str], query: dict[str, str]) -> object:
    match path:
        case ["users"]:
            for user in records["users"].values():
                if query in ({"email": user["email"]}, {"name": user["name"].lower(), "zip": user["address"]["zip"]}):
                    return user
        case ["users", user, "orders"]:
            return [order for order in records["orders"].values() if order["user_id"] == user]
        case ["products"]:
            return [{"product_id": key, "name": product["name"]} for key, product in records["products"].items()]
        case [kind, key]:
            return records[kind][key]
    raise LookupError


def _change(records: Json, route: str, request: Json) -> object:
    if route == "modify_user_address":
        records["users"][request["user_id"]]["address"] = address_in(request)
        return records["users"][request["user_id"]]
    if route not in _ORDER_CHANGES:
        raise LookupError
    order = records["orders"][request["order_id"]]
    getattr(OrderChange(records, order, request), route)()
    return order
