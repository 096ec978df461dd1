# A tool that takes `order_id` runs only for someone who has proved that order or is linked to its customer.

order:
  description: One order's item, price, state, tracking number, and how many days ago it was placed and delivered.
  risk: read
  arguments:
    order_id: &order_id {type: text, pattern: '[0-9]{12}', description: The order's 12-digit number}
  http:
    url: "{{ env.SHOP_URL }}/orders/{{ order_id }}"
  result: &order
    id: text
    item: text
    kind: {type: text, choices: [laptop, earphones, headphones, watch, gift_card]}
    price: number
    state: {type: text, choices: [paid, shipped, delivered, cancelled, returning]}
    tracking: text?
    carrier: text?
    arrives_in_days: integer?
    days_since_order: integer
    days_since_delivery: integer?
    days_since_cancellation: integer?
    opened: boolean
    needs_fault: {type: boolean, description: "Returnable only if faulty: a gift card, or opened in-ear earphones"}
    return_number: text?
    invoice: {type: text?, choices: [personal, company]}
  check: result.id == order_id
  cache_seconds: 30

my_orders:
  description: All the orders of the customer who is chatting, the latest first.
  risk: read
  http:
    url: "{{ env.SHOP_URL }}/customers/{{ customer_id }}/orders"
    take: body.orders
  result: [*order]
  cache_seconds: 30

cancel_order:
  description: Cancels an order that has not been dispatched, and refunds its price.
  risk: delete
  arguments:
    order_id: *order_id
    amount: &amount {type: number, min: 0, description: The order's price in RMB}
  amount: amount
  http:
    method: POST
    url: "{{ env.SHOP_URL }}/orders/{{ order_id }}/cancellation"
  idempotent: true
  evicts: [order, my_orders]
  result: {state: text, refunded: number}
  check: result.state == 'cancelled' and result.refunded == amount
  confirm:
    en: Shall I cancel order {{ order_id }} and refund ¥{{ amount }} to your original payment method?
    zh-Hans: 确认取消订单 {{ order_id }}，并将 ¥{{ amount }} 原路退回吗？
    zh-Hant: 確定要取消訂單 {{ order_id }}，並將 ¥{{ amount }} 退回原付款方式嗎？
  done:
    en: >-
      Order {{ order_id }} is cancelled.
      ¥{{ result.refunded }} will be back on your original payment method in 3 to 5 working days.
    zh-Hans: 订单 {{ order_id }} 已取消，¥{{ result.refunded }} 将在 3 到 5 个工作日内原路退回。
    zh-Hant: 訂單 {{ order_id }} 已取消，¥{{ result.refunded }} 會在 3 至 5 個工作天內退回原付款方式。

change_address:
  description: Changes the delivery address of an order that has not been dispatched.
  risk: change
  arguments:
    order_id: *order_id
    address: {type: text, min: 1, max: 300, description: The whole new address}
  http:
    method: POST
    url: "{{ env.SHOP_URL }}/orders/{{ order_id }}/address"
  idempotent: true
  evicts: [] # no read shows an address
  result: {id: text}
  check: result.id == order_id
  confirm:
    en: Shall I change the delivery address of order {{ order_id }} to “{{ address }}”?
    zh-Hans: 确认把订单 {{ order_id }} 的收货地址改为“{{ address }}”吗？
    zh-Hant: 確定要把訂單 {{ order_id }} 的收件地址改為「{{ address }}」嗎？
  done:
    en: The address is changed. Order {{ order_id }} will go to “{{ address }}”.
    zh-Hans: 地址已修改，订单 {{ order_id }} 将寄往“{{ address }}”。
    zh-Hant: 地址已更改，訂單 {{ order_id }} 會寄到「{{ address }}」。

return_order:
  description: Opens a return of a delivered order, for a refund or, if it is faulty, an exchange.
  risk: change
  arguments:
    order_id: *order_id
    reason: {type: text, choices: [faulty, unwanted]}
    remedy: {type: text, choices: [refund, exchange]}
    amount: *amount
  amount: amount if remedy == 'refund' else 0
  http:
    method: POST
    url: "{{ env.SHOP_URL }}/orders/{{ order_id }}/return"
  idempotent: true
  evicts: [order, my_orders]
  result: {return_number: text}
  confirm:
    en: >-
      Shall I open a return of order {{ order_id }}{{ ' as faulty' if reason == 'faulty' else '' }},
      for {{ 'a refund of ¥' ~ amount if remedy == 'refund' else 'an exchange' }}?
      {{ 'We pay' if reason == 'faulty' else 'You pay' }} the return postage.
    zh-Hans: "确认为订单 {{ order_id }} 申请{{ '质量问题' if reason == 'faulty' else '无理由' }}\
      {{ '退货，退款 ¥' ~ amount ~ ' ' if remedy == 'refund' else '换货' }}吗？\
      寄回运费由{{ '我们' if reason == 'faulty' else '您' }}承担。"
    zh-Hant: "確定要為訂單 {{ order_id }} 申請{{ '瑕疵品' if reason == 'faulty' else '無理由' }}\
      {{ '退貨，退款 ¥' ~ amount ~ ' ' if remedy == 'refund' else '換貨' }}嗎？\
      寄回運費由{{ '我們' if reason == 'faulty' else '您' }}負擔。"
  done:
    en: >-
      The return of order {{ order_id }} is accepted, and your return number is **{{ result.return_number }}**.
      Once the goods are back with us,
      {{ '¥' ~ amount ~ ' will reach your original payment method in 3 to 5 working days'
      if remedy == 'refund' else 'we will send a replacement' }}.
    zh-Hans: "订单 {{ order_id }} 的{{ '退货' if remedy == 'refund' else '换货' }}申请已受理，\
      退货单号 **{{ result.return_number }}**。我们收到商品后，\
      {{ '¥' ~ amount ~ ' 将在 3 到 5 个工作日内原路退回' if remedy == 'refund' else '会为您寄出新品' }}。"
    zh-Hant: "訂單 {{ order_id }} 的{{ '退貨' if remedy == 'refund' else '換貨' }}申請已受理，\
      退貨單號 **{{ result.return_number }}**。我們收到商品後，\
      {{ '¥' ~ amount ~ ' 會在 3 至 5 個工作天內退回原付款方式' if remedy == 'refund' else '會為您寄出新品' }}。"

request_invoice:
  description: Asks for an order's electronic invoice. A company invoice needs a tax number.
  risk: change
  arguments:
    order_id: *order_id
    kind: {type: text, choices: [personal, company]}
    company: {type: text?, max: 200, description: The company's name}
    tax_number: {type: text?, max: 40}
  http:
    method: POST
    url: "{{ env.SHOP_URL }}/orders/{{ order_id }}/invoice"
  idempotent: true
  evicts: [order, my_orders]
  result: {invoice: text}
  check: result.invoice == kind
  confirm:
    en: >-
      Shall I request a {{ kind }} invoice for order {{ order_id }}
      {%- if kind == 'company' %}{{ ', made out to ' ~ company if company else '' }},
      with tax number {{ tax_number }}{% endif %}?
    zh-Hans: "确认为订单 {{ order_id }} 开具{% if kind == 'company' %}企业电子发票\
      （{{ '抬头：' ~ company ~ '，' if company else '' }}税号：{{ tax_number }}）{% else %}个人电子发票{% endif %}吗？"
    zh-Hant: "確定要為訂單 {{ order_id }} 開立{% if kind == 'company' %}公司電子發票\
      （{{ '抬頭：' ~ company ~ '，' if company else '' }}稅號：{{ tax_number }}）{% else %}個人電子發票{% endif %}嗎？"
  done:
    en: The {{ kind }} invoice for order {{ order_id }} is requested. It will be issued electronically within 24 hours.
    zh-Hans: 订单 {{ order_id }} 的{{ '企业' if kind == 'company' else '个人' }}发票申请已提交，电子发票将在 24 小时内开出。
    zh-Hant: 訂單 {{ order_id }} 的{{ '公司' if kind == 'company' else '個人' }}發票申請已送出，電子發票會在 24 小時內開立。
