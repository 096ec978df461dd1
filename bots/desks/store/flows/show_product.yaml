steps:
  - choose: products
    as: product
    ask: Which product do you mean?
    label: "{{ row.name }}"
  - {call: variants, with: {product_id: product.product_id}}
  - reply: |-
      {% if variants %}
      {{ product.name }}: {{ '%d versions are' % variants | length if variants | length > 1 else '1 version is' }} in stock, the cheapest first.

      {% for variant in variants %}
      - {{ variant.version }}: ${{ '%.2f' % variant.price }}
      {% endfor %}
      {% else %}
      {{ product.name }} is out of stock.
      {% endif %}
