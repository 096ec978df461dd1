# A sub-flow: has the customer choose one of their payment methods. Its caller reads `method` and `title`.
takes:
  question: text
  order: {paid_with: text}
  allowed: [text] # the IDs of the methods that will do
  why_not: text
steps:
  - &choose
    choose: account.methods
    as: method
    ask: "{{ question }}"
    listed: row.id in allowed
    key: row.id
    label: >-
      {{ {'gift_card': 'Gift card', 'paypal': 'PayPal'}.get(row.source)
         or '%s credit card ending %s' % (row.brand | title, row.last_four) }}{{ ', original' if row.id == order.paid_with else '' }}
    details: "{{ 'balance $%.2f' % row.balance if row.balance is not none else '' }}"
  - when: method.id not in allowed
    steps:
      - reply: "{{ why_not }}"
      - <<: *choose
        choose: account.methods | selectattr('id', 'in', allowed)
  - as: title
    let: >-
      {'gift_card': 'gift card', 'paypal': 'PayPal account'}.get(method.source)
      or '%s ending %s' % (method.brand | title, method.last_four)
