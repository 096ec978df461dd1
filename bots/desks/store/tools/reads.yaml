account:
  description: The customer's default address and payment methods, with each gift card's balance.
  risk: read
  http:
    url: "{{ env.STORE_URL }}/users/{{ customer_id }}"
    fields:
      methods: item.payment_methods.values() | list
      ships_to: &one_line >-
        [item.address.address1, item.address.address2, item.address.city, item.address.state ~ ' ' ~ item.address.zip]
        | select | join(', ')
  result:
    address: &address {address1: text, address2: text, city: text, state: text, zip: text, country: text}
    ships_to: text
    methods: [{id: text, source: text, brand: text?, last_four: text?, balance: number?}]

orders:
  description: All the customer's orders, with their status, items, prices, address and tracking numbers.
  risk: read
  http:
    url: "{{ env.STORE_URL }}/users/{{ customer_id }}/orders"
    fields:
      contents: item.items | map(attribute='name') | join(', ')
      total: item.items | sum(attribute='price') | round(2)
      paid_with: item.payment_history[0].payment_method_id
      tracking: item.fulfillments | sum(attribute='tracking_id', start=[])
      ships_to: *one_line
  result:
    - order_id: text
      status: text
      contents: text
      total: number
      paid_with: text
      tracking: [text]
      address: *address
      ships_to: text
      items: [{name: text, product_id: text, item_id: text, price: number, options: object}]

products:
  description: The name and ID of every product.
  risk: read
  public: true
  http: {url: "{{ env.STORE_URL }}/products"}
  result: [{product_id: text, name: text}]
  cache_seconds: 300

variants:
  description: The versions of one product that are in stock, the cheapest first.
  risk: read
  public: true
  arguments: {product_id: text}
  http:
    url: "{{ env.STORE_URL }}/products/{{ product_id }}"
    take: body.variants.values() | selectattr('available') | sort(attribute='price')
    fields:
      version: item.options.items() | map('join', ' ') | join(', ')
  result: [{item_id: text, version: text, price: number}]
