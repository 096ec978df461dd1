# Named under `identity` in desk.yaml. Only the engine calls these: no flow or model can.

customer_by_email:
  description: The ID of the customer with this e-mail address.
  risk: read
  arguments: {email: text}
  http: {url: "{{ env.STORE_URL }}/users", take: body.user_id}

customer_by_name:
  description: The ID of the customer with this name and ZIP code.
  risk: read
  arguments: {name: text, zip: text}
  http: {url: "{{ env.STORE_URL }}/users", take: body.user_id}

order_owner:
  description: The ID of the customer who placed the order.
  risk: read
  arguments: {order_id: text}
  http: {url: "{{ env.STORE_URL }}/orders/{{ order_id }}", take: body.user_id}
