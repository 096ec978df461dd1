# The customer chooses among the items of all their orders, so they need no order number.
steps:
  - choose: orders | unnest('items')
    as: chosen
    several: true
    listed: row.status == 'delivered'
    key: "[row.order_id, row.item_id]"
    ask: Which items would you like to return?
    label: "{{ row.name }}"
    details: "{{ row.options.values() | join(', ') }}; ${{ '%.2f' % row.price }}; {{ row.order_id }}"
    price: row.price
    fallback:
      - when: failure == 'nothing_to_choose'
        reply: None of your orders is open for a return. That takes a delivered order with no return or exchange yet.
        end: true
      - hand_off: flow_failed
  - for_each: orders | selectattr('order_id', 'in', chosen | map(attribute='order_id') | list)
    each: order
    label: Order {{ order.order_id }}
    steps:
      - {as: items, let: "chosen | selectattr('order_id', 'eq', order.order_id)"}
      - {as: names, let: "items | map(attribute='name') | join(', ')"}
      - {as: refund, let: "items | sum(attribute='price') | round(2)"}
      - when: order.status != 'delivered'
        reply: >-
          {{ names }} can't be returned, because the status of order {{ order.order_id }} is "{{ order.status }}".
          {{ 'You can ask me to cancel that whole order instead.' if order.status == 'pending' else '' }}
        end: true
      - flow: pick_payment
        as: payment
        with:
          question: "'Where shall the refund for %s go?' % names"
          order: order
          allowed: "[order.paid_with] + account.methods | selectattr('source', 'eq', 'gift_card') | map(attribute='id') | list"
          why_not: "'The refund for order %s can go only to the way it was paid, or to a gift card.' % order.order_id"
      - call: return_items
        with: {order_id: order.order_id, item_ids: "items | map(attribute='item_id')", payment_method_id: payment.method.id}
        confirm: >-
          Order {{ order.order_id }}: return
          {% for item in items %}**{{ item.name }}** ({{ item.options.values() | join(', ') }}; ${{ '%.2f' % item.price }}), {% endfor %}and
          refund ${{ '%.2f' % refund }} to your {{ payment.title }}. An order can have only one return or exchange.
        done: >-
          Order {{ order.order_id }}: the return of {{ names }} is open, and we'll e-mail you how to send it back.
          ${{ '%.2f' % refund }} goes to your {{ payment.title }} once it arrives.
