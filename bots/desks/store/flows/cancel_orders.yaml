steps:
  - choose: orders
    as: chosen
    several: true
    listed: row.status == 'pending'
    key: row.order_id
    ask: Which order shall I cancel?
    label: "Order {{ row.order_id }}: {{ row.contents }}"
    details: "${{ '%.2f' % row.total }}"
    price: row.total
    fallback:
      - when: failure == 'nothing_to_choose'
        reply: You have no pending order, and only those can be cancelled. I can return or exchange what has been delivered.
        end: true
      - hand_off: flow_failed
  - when: chosen | selectattr('status', 'eq', 'pending') | list
    collect: cancel_reason
  - for_each: chosen
    each: order
    label: Order {{ order.order_id }}
    steps:
      - when: order.status != 'pending'
        reply: >-
          Order {{ order.order_id }} ({{ order.contents }}) can't be cancelled, because its status is "{{ order.status }}".
          {{ 'You can ask me to return its items instead.' if order.status == 'delivered' else '' }}
        end: true
      - call: cancel_order
        with: {order_id: order.order_id, reason: cancel_reason, refund: order.total}
        confirm: >-
          Order {{ order.order_id }}: cancel the whole order ({{ order.contents }}{{ '; one item can\'t be cancelled alone' if order.items | length > 1 else '' }}) as {{ cancel_reason }}, and refund
          ${{ '%.2f' % order.total }}.
        done: >-
          Order {{ order.order_id }} is cancelled. ${{ '%.2f' % order.total }} goes back to the way you paid,
          {{ 'at once' if 'gift_card' in order.paid_with else 'within 5 to 7 business days' }}.
