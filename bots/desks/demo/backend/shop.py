"""The shop's HTTP API. It stands in for your own: set SHOP_URL in .env and this one no longer starts."""

import json
from collections.abc import Callable, Iterable
from datetime import date, datetime
from http import HTTPStatus
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from zoneinfo import ZoneInfo

from .books import Books, open_books
from .orders import Json, Order, Refused

ZONE = ZoneInfo("Asia/Shanghai")
_MAX_BYTES = 10_000
_CHANGES = {
    "cancellation": Order.cancel,
    "address": Order.change_address,
    "return": Order.accept_return,
    "invoice": Order.request_invoice,
}


def create_app(data: Path, clock: Callable[[], datetime] = lambda: datetime.now(ZONE)) -> WSGIApplication:
    file = data / "shop.db"
    with open_books(file, writing=True) as books:
        books.start(clock().astimezone(ZONE).date())

    def application(request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        try:
            status, body = _route(request, file, clock().astimezone(ZONE).date())
        except Refused as refusal:
            status, body = refusal.status, {"code": refusal.code}
        start(f"{status} {HTTPStatus(status).phrase}", [("Content-Type", "application/json")])
        return [json.dumps(body).encode()]

    return application


def _route(request: WSGIEnvironment, file: Path, today: date) -> tuple[int, Json]:
    method, path, asked = request["REQUEST_METHOD"], request["PATH_INFO"].strip("/").split("/"), _body(request)
    with open_books(file, writing=path[-1] in _CHANGES) as books:
        match method, path:
            case "GET", ["products"]:
                return 200, {"products": books.products()}
            case "GET", ["customers", customer, "orders"]:
                return 200, {"orders": [order.shown(today) for order in books.orders_of(customer)]}
            case "GET", ["orders", number]:
                return 200, books.order(number).shown(today)
            case "GET", ["orders", number, "owner"]:
                return 200, {"customer": books.order(number).customer}
            case "POST", ["orders", number, "phone-check"]:
                return 200, {"matches": asked.get("phone_digits") == books.order(number).phone_digits}
            case "POST", ["orders", number, change] if change in _CHANGES:
                return _change(books, books.order(number), change, asked, request.get("HTTP_IDEMPOTENCY_KEY"), today)
    raise Refused("no_such_path", 404)


def _change(books: Books, order: Order, change: str, asked: Json, key: str | None, today: date) -> tuple[int, Json]:
    """The change and its answer are stored together, so a repeat of the key gets that answer and changes nothing."""
    request = json.dumps([order.id, change, asked], sort_keys=True)
    if key and (earlier := books.answer_to(key, request)):
        return earlier
    try:
        _CHANGES[change](order, asked, today)
        books.save(order)
        answer = 200, order.shown(today)
    except Refused as refusal:
        answer = refusal.status, {"code": refusal.code}
    if key:
        books.keep_answer(key, request, *answer)
    return answer


def _body(request: WSGIEnvironment) -> Json:
    try:
        length = int(request.get("CONTENT_LENGTH") or 0)
        if not 0 <= length <= _MAX_BYTES:
            raise Refused("too_large", 413)
        body = json.loads(request["wsgi.input"].read(length) or "{}")
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Refused("bad_json", 400)
    return body
