steps:
  - choose: orders
    as: order
    listed: row.status == 'pending'
    key: row.order_id
    ask: Which order would you like to pay for differently?
    label: "Order {{ row.order_id }}: {{ row.contents }}"
    details: "${{ '%.2f' % row.total }}"
  - when: order.status != 'pending'
    reply: The payment for order {{ order.order_id }} can't be changed, because its status is "{{ order.status }}".
    end: true
  - {as: others, let: "account.methods | rejectattr('id', 'eq', order.paid_with)"}
  - as: allowed
    let: >-
      others | selectattr('balance', 'none') | map(attribute='id') | list
      + others | rejectattr('balance', 'none') | selectattr('balance', 'ge', order.total) | map(attribute='id') | list
  - when: not allowed
    reply: >-
      Order {{ order.order_id }} ({{ order.contents }}) comes to ${{ '%.2f' % order.total }}, and no other payment method
      on your account covers that. An order can't be split between methods.
    end: true
  - flow: pick_payment
    as: payment
    with:
      question: "'How would you like to pay the $%.2f?' % order.total"
      order: order
      allowed: allowed
      why_not: "'It must be one other method, which covers the whole $%.2f.' % order.total"
  - call: change_payment
    with: {order_id: order.order_id, payment_method_id: payment.method.id}
    confirm: >-
      Shall I charge order {{ order.order_id }} ({{ order.contents }}; ${{ '%.2f' % order.total }}) to your
      {{ payment.title }}, and refund the way you first paid?
    done: Order {{ order.order_id }} is now paid with your {{ payment.title }}.
