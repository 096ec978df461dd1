# A sub-flow: says where an order is.
takes: {order: object}
steps:
  - when: order.state == 'paid'
    reply:
      en: Order {{ order.id }} ({{ order.item }}) is paid and not yet dispatched. We dispatch by SF Express within 48 hours of payment.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）已付款，还未发货，我们会在付款后 48 小时内用顺丰发出。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）已付款，尚未出貨，我們會在付款後 48 小時內以順豐寄出。
  - when: order.state == 'shipped'
    reply:
      en: >-
        Order {{ order.id }} ({{ order.item }}) has shipped with SF Express, tracking number **{{ order.tracking }}**.
        It should arrive {{ 'in %d day%s' % (order.arrives_in_days, 's' * (order.arrives_in_days > 1)) if order.arrives_in_days else 'today' }}.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）已发货，顺丰单号 **{{ order.tracking }}**，预计{{ ' %d 天后' % order.arrives_in_days if order.arrives_in_days else '今天' }}送达。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）已出貨，順豐單號 **{{ order.tracking }}**，預計{{ ' %d 天後' % order.arrives_in_days if order.arrives_in_days else '今天' }}送達。
  - when: order.state == 'delivered'
    reply:
      en: >-
        Order {{ order.id }} ({{ order.item }}) was delivered
        {{ '%d day%s ago' % (order.days_since_delivery, 's' * (order.days_since_delivery > 1)) if order.days_since_delivery else 'today' }}.
        Its SF Express tracking number is **{{ order.tracking }}**.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）已于{{ ' %d 天前' % order.days_since_delivery if order.days_since_delivery else '今天' }}送达签收，顺丰单号 **{{ order.tracking }}**。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）已於{{ ' %d 天前' % order.days_since_delivery if order.days_since_delivery else '今天' }}送達簽收，順豐單號 **{{ order.tracking }}**。
  - flow: closed_order
    with: {order: order}
