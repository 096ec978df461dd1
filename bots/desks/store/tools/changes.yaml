# The flows word these changes, since they know the items' names. The API ignores idempotency keys, so none of them is
# `idempotent`, and an unanswered call goes to staff instead of being sent again.

cancel_order:
  description: Cancels a whole order that has not been processed, and refunds it.
  risk: delete
  arguments:
    order_id: text
    reason: {type: text, choices: [no longer needed, ordered by mistake]}
    refund: number
  amount: refund
  http:
    method: POST
    url: "{{ env.STORE_URL }}/cancel_pending_order"
    body: {order_id: "{{ order_id }}", reason: "{{ reason }}"}
  result: &status {status: text}
  check: result.status == 'cancelled'

return_items:
  description: Opens the return of some items of a delivered order.
  risk: change
  arguments: {order_id: text, item_ids: [text], payment_method_id: text, refund: number}
  amount: refund
  http:
    method: POST
    url: "{{ env.STORE_URL }}/return_delivered_order_items"
    body: {order_id: "{{ order_id }}", item_ids: "{{ item_ids }}", payment_method_id: "{{ payment_method_id }}"}
  result: *status

exchange_items:
  description: Exchanges items of a delivered order for other versions of the same products.
  risk: change
  arguments: &swap {order_id: text, item_ids: [text], new_item_ids: [text], payment_method_id: text}
  http: {method: POST, url: "{{ env.STORE_URL }}/exchange_delivered_order_items"}
  result: *status

change_items:
  description: Replaces items of a pending order with other versions of the same products.
  risk: change
  arguments: *swap
  http: {method: POST, url: "{{ env.STORE_URL }}/modify_pending_order_items"}
  result: *status

change_payment:
  description: Moves a pending order to another payment method.
  risk: change
  arguments: {order_id: text, payment_method_id: text}
  http: {method: POST, url: "{{ env.STORE_URL }}/modify_pending_order_payment"}
  result: *status

change_order_address:
  description: Changes where a pending order is sent.
  risk: change
  arguments:
    order_id: text
    to: &address {address1: text, address2: text, city: text, state: text, zip: text, country: text}
  http:
    method: POST
    url: "{{ env.STORE_URL }}/modify_pending_order_address"
    body: "{{ dict(to, order_id=order_id) }}"
  result: *status

change_default_address:
  description: Changes the address that new orders are sent to.
  risk: change
  arguments: {to: *address}
  http:
    method: POST
    url: "{{ env.STORE_URL }}/modify_user_address"
    body: "{{ dict(to, user_id=customer_id) }}"
  result: {user_id: text}
