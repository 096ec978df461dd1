steps:
  - flow: closed_order
    with: {order: order}
    as: closed
  - when: not closed.is_closed and order.state != 'paid'
    reply:
      en: >-
        Order {{ order.id }} ({{ order.item }}) has already been {{ 'dispatched' if order.state == 'shipped' else 'dispatched and delivered' }},
        so it can't be cancelled. {{ 'Once it is delivered, you' if order.state == 'shipped' else 'You' }} can ask me about a return instead.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）{{ '已发货' if order.state == 'shipped' else '已发货并送达' }}，无法取消。{{ '签收后' if order.state == 'shipped' else '如有需要，' }}可以找我查询能否退货。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）{{ '已出貨' if order.state == 'shipped' else '已出貨並送達' }}，無法取消。{{ '簽收後' if order.state == 'shipped' else '如有需要，' }}可以找我查詢能否退貨。
  - when: order.state == 'paid'
    call: cancel_order # the engine asks for a yes first, and for staff's approval above the desk's limit
    with: {order_id: order.id, amount: order.price}
    confirm:
      en: Order {{ order.id }} ({{ order.item }}) hasn't been dispatched. Shall I cancel it and refund ¥{{ order.price }}?
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）还未发货。确认取消订单并退款 ¥{{ order.price }} 吗？
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）尚未出貨。確定要取消訂單並退款 ¥{{ order.price }} 嗎？
