# Customers say "exchange" and "change" for either case, so the order's status decides which tool is used.
steps:
  - choose: orders | unnest('items')
    as: chosen
    several: true
    listed: row.status in ['pending', 'delivered']
    key: "[row.order_id, row.item_id]"
    ask: Which items would you like in another version?
    label: "{{ row.name }}"
    details: "{{ row.options.values() | join(', ') }}; ${{ '%.2f' % row.price }}; {{ row.status }} {{ row.order_id }}"
    price: row.price
  - for_each: orders | selectattr('order_id', 'in', chosen | map(attribute='order_id') | list)
    each: order
    label: Order {{ order.order_id }}
    steps:
      - when: order.status not in ['pending', 'delivered']
        reply: The items of order {{ order.order_id }} can't be changed, because its status is "{{ order.status }}".
        end: true
      - for_each: chosen | selectattr('order_id', 'eq', order.order_id)
        each: old
        label: "{{ old.name }}"
        as: answers
        steps:
          - {call: variants, with: {product_id: old.product_id}}
          - {as: current, let: "old.options.items() | map('join', ' ') | join(', ')"}
          - choose: variants | rejectattr('item_id', 'eq', old.item_id if order.status == 'pending' else none)
            as: new
            optional: true
            key: row.item_id
            ask: >-
              Your {{ old.name }} is: {{ current }} (${{ '%.2f' % old.price }}). Which version would you like instead?
              These are in stock.
            label: "{{ row.version }}"
            details: "${{ '%.2f' % row.price }}; item {{ row.item_id }}"
            price: row.price
            ignore: "{{ old.name }}, {{ current }}"
            fallback:
              - reply: No other version of the {{ old.name }} is in stock.
      - {as: swaps, let: "answers | selectattr('new')"}
      - when: not swaps
        reply: Order {{ order.order_id }} stays as it is.
        end: true
      - as: difference
        let: (swaps | sum(attribute='new.price') - swaps | sum(attribute='old.price')) | round(2)
      - flow: pick_payment
        as: payment
        with:
          question: >-
            'How would you like to pay the $%.2f difference?' % difference if difference > 0
            else 'Where shall the $%.2f difference be refunded?' % (difference | abs)
          order: order
          allowed: >-
            account.methods | selectattr('balance', 'none') | map(attribute='id') | list
            + account.methods | rejectattr('balance', 'none') | selectattr('balance', 'ge', difference) | map(attribute='id') | list
          why_not: "'Your gift card does not cover the $%.2f difference.' % difference"
      - &swap
        when: order.status == 'delivered'
        call: exchange_items
        with:
          order_id: order.order_id
          item_ids: swaps | map(attribute='old.item_id')
          new_item_ids: swaps | map(attribute='new.item_id')
          payment_method_id: payment.method.id
        confirm: >-
          Order {{ order.order_id }}: swap
          {% for swap in swaps %}the **{{ swap.old.name }}** ({{ swap.old.options.values() | join(', ') }}) for
          **{{ swap.new.version }}** at ${{ '%.2f' % swap.new.price }}, {% endfor %}and
          {{ 'charge' if difference > 0 else 'refund' }} ${{ '%.2f' % (difference | abs) }} to your {{ payment.title }}.
          This can be done only once for an order{{ ', which then can no longer be cancelled' if order.status == 'pending' else '' }}.
        done: >-
          Order {{ order.order_id }}: {{ "the exchange is open, and we'll e-mail you how to send the old items back"
          if order.status == 'delivered' else 'the items are changed' }}. ${{ '%.2f' % (difference | abs) }} is
          {{ 'charged' if difference > 0 else 'refunded' }} to your {{ payment.title }}.
      - <<: *swap
        when: order.status == 'pending'
        call: change_items
