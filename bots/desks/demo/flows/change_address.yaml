steps:
  - flow: closed_order
    with: {order: order}
    as: closed
  - when: not closed.is_closed and order.state != 'paid'
    reply:
      en: Order {{ order.id }} ({{ order.item }}) has already been dispatched, so its address can't be changed.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）已发货，无法再修改收货地址。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）已出貨，無法再修改收件地址。
  - when: order.state == 'paid'
    steps:
      - collect: address
        check: output | length >= 8 and output | select('in', '0123456789０１２３４５６７８９号號楼樓') | list
      - call: change_address
