"""The changes that the store allows, and its rules for them. Each public method is one route of the API."""

from dataclasses import dataclass

from .records import Json, as_item


class Refused(Exception):
    """The change breaks a rule. The exception's text is the code that the API answers with."""


def address_in(request: Json) -> Json:
    return {part: request.get(part, "") for part in ("address1", "address2", "city", "state", "zip", "country")}


@dataclass(frozen=True)
class OrderChange:
    records: Json
    order: Json
    request: Json

    def cancel_pending_order(self) -> None:
        self._require("pending")
        self._debit(self._payment["payment_method_id"], -self._payment["amount"])
        self.order.update(status="cancelled", cancel_reason=self.request["reason"])

    def modify_pending_order_address(self) -> None:
        self._require("pending", "pending (item modified)")
        self.order["address"] = address_in(self.request)

    def modify_pending_order_payment(self) -> None:
        self._require("pending")
        old, new = self._payment["payment_method_id"], self.request["payment_method_id"]
        if old == new:
            raise Refused("same_payment_method")
        self._debit(new, self._payment["amount"])
        self._debit(old, -self._payment["amount"])
        self._payment["payment_method_id"] = new

    def modify_pending_order_items(self) -> None:
        self._require("pending")
        for item, variant in self._paid_replacements():
            item.update(as_item(variant))
        self.order["status"] = "pending (item modified)"

    def exchange_delivered_order_items(self) -> None:
        self._require("delivered")
        pairs = [[item["item_id"], variant["item_id"]] for item, variant in self._paid_replacements()]
        self.order.update(status="exchange requested", exchanges=pairs)

    def return_delivered_order_items(self) -> None:
        self._require("delivered")
        method = self._method(self.request["payment_method_id"])
        if method["source"] != "gift_card" and method["id"] != self._payment["payment_method_id"]:
            raise Refused("not_original_payment")
        returned = [item["item_id"] for item in self._named_items()]
        self.order.update(status="return requested", return_items=returned, refund_to=method["id"])

    @property
    def _payment(self) -> Json:
        payment: Json = self.order["payment_history"][0]
        return payment

    def _require(self, *statuses: str) -> None:
        if self.order["status"] not in statuses:
            raise Refused(f"not_{statuses[0]}")

    def _method(self, key: str) -> Json:
        method: Json | None = self.records["users"][self.order["user_id"]]["payment_methods"].get(key)
        if not method:
            raise Refused("no_payment_method")
        return method

    def _debit(self, key: str, amount: float) -> None:
        method = self._method(key)
        if "balance" in method:
            method["balance"] = round(method["balance"] - amount, 2)
            if method["balance"] < 0:
                raise Refused("low_balance")

    def _named_items(self) -> list[Json]:
        """Returns the order's items that the request names. An ID that is given twice needs two such items."""
        named: list[Json] = []
        for key in self.request["item_ids"]:
            matching = [item for item in self.order["items"] if item["item_id"] == key]
            taken = sum(item["item_id"] == key for item in named)
            if taken == len(matching):
                raise Refused("no_item")
            named.append(matching[taken])
        return named

    def _paid_replacements(self) -> list[tuple[Json, Json]]:
        """Returns each named item with its new variant, and settles the difference in price."""
        pairs = []
        for item, key in zip(self._named_items(), self.request["new_item_ids"], strict=True):
            variant = self.records["products"][item["product_id"]]["variants"].get(key)
            if not variant or not variant["available"]:
                raise Refused("unavailable")
            pairs.append((item, variant))
        self._debit(self.request["payment_method_id"], sum(new["price"] - old["price"] for old, new in pairs))
        return pairs
