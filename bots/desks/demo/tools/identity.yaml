# Named under `identity` in desk.yaml. Only the engine calls these: no flow or model can.

check_phone:
  description: Whether these are the last four digits of the order's phone number.
  risk: read
  arguments: {order_id: text, phone_digits: text}
  http:
    method: POST # keeps the digits out of URLs, and so out of access logs
    url: "{{ env.SHOP_URL }}/orders/{{ order_id }}/phone-check"
    take: body.matches

order_owner:
  description: The ID of the customer who placed the order.
  risk: read
  arguments: {order_id: text}
  http:
    url: "{{ env.SHOP_URL }}/orders/{{ order_id }}/owner"
    take: body.customer
  cache_seconds: 600
