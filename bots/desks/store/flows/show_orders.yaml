steps:
  - choose: orders
    as: chosen
    several: true
    key: row.order_id
    ask: These are your orders. Which would you like to know more about?
    label: "Order {{ row.order_id }}: {{ row.contents }}"
    details: "{{ row.status }}; ${{ '%.2f' % row.total }}; to {{ row.address.city }}, {{ row.address.state }}"
    price: row.total
  - for_each: chosen
    each: order
    steps:
      - reply: |-
          Order {{ order.order_id }} is **{{ order.status }}**, and comes to ${{ '%.2f' % order.total }}, paid by {{ order.paid_with.rpartition('_')[0].replace('_', ' ') }}. Its address is {{ order.ships_to }}. {{ 'Its tracking number is %s.' % order.tracking | join(', ') if order.tracking else 'It has no tracking number.' }}

          {% for item in order.items %}
          - {{ item.name }} ({{ item.options.items() | map('join', ' ') | join(', ') }}): ${{ '%.2f' % item.price }}
          {% endfor %}
