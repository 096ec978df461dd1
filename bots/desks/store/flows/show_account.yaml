steps:
  - reply: |-
      Your default address is {{ account.ships_to }}. You can pay with:

      {% for method in account.methods %}
      - {{ 'a gift card with a balance of $%.2f' % method.balance if method.source == 'gift_card' else 'PayPal' if method.source == 'paypal' else '%s ending %s' % (method.brand | title, method.last_four) }}
      {% endfor %}
