# One request can cover the account's default address and any pending orders.
steps:
  - as: places
    let: "[dict(account, order_id=none, status='pending', contents='')] + orders"
  - choose: places
    as: chosen
    several: true
    listed: row.status.startswith('pending')
    key: row.order_id
    ask: Which address shall I change?
    label: "{{ 'Order %s: %s' % (row.order_id, row.contents) if row.order_id else 'Default' }}"
    details: "now {{ row.ships_to }}"
  - for_each: chosen
    each: place
    steps:
      - when: not place.status.startswith('pending')
        reply: The address of order {{ place.order_id }} can't be changed, because its status is "{{ place.status }}".
  - {as: open, let: "chosen | selectattr('status', 'in', ['pending', 'pending (item modified)'])"}
  - {when: not open, end: true}
  - {collect: new_address, optional: true}
  - {as: current, let: "open | map(attribute='ships_to') | unique"}
  - as: known
    let: places | unique(attribute='ships_to') | rejectattr('ships_to', 'in', current if current | length == 1 else [])
  - when: known and not new_address
    choose: known
    as: saved
    optional: true
    key: row.ships_to
    ask: What's the new address? Type it, or pick one that you have used.
    label: "{{ row.ships_to }}{{ '' if row.order_id else ', default' }}"
    details: >-
      {% for order in orders if order.ships_to == row.ships_to %}{{ order.order_id }}: {{ order.contents }}{{ '' if loop.last else '; ' }}{% endfor %}
  - {when: not saved, collect: new_address}
  - as: to
    let: >-
      saved.address if saved else dict(address1=new_address.street, address2=new_address.unit or '', city=new_address.city,
      state=new_address.state, zip=new_address.postcode, country='USA')
  - {as: line, let: "[to.address1, to.address2, to.city, to.state ~ ' ' ~ to.zip] | select | join(', ')"}
  - for_each: open
    each: place
    label: "{{ 'Order %s' % place.order_id if place.order_id else 'Default address' }}"
    steps:
      - when: place.address == to
        reply: "{{ 'Order %s already goes to' % place.order_id if place.order_id else 'Your default address is already' }} {{ line }}."
        end: true
      - when: place.order_id
        call: change_order_address
        with: {order_id: place.order_id}
        confirm: "Order {{ place.order_id }} ({{ place.contents }}): send it to **{{ line }}**."
        done: Order {{ place.order_id }} now goes to {{ line }}.
      - when: not place.order_id
        call: change_default_address
        confirm: "Default address: change it from {{ place.ships_to }} to **{{ line }}**."
        done: "Default address: it is now {{ line }}."
