# A sub-flow: says so if the order is cancelled or on its way back. Its caller reads `is_closed`.
takes:
  order: {id: text, item: text, state: text, return_number: text?}
steps:
  - let: order.state in ['cancelled', 'returning']
    as: is_closed
  - when: order.state == 'cancelled'
    reply:
      en: Order {{ order.id }} ({{ order.item }}) is already cancelled, and its refund goes to the original payment method.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）已取消，退款按原支付方式退回。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）已取消，退款會退回原付款方式。
  - when: order.state == 'returning'
    reply:
      en: Order {{ order.id }} ({{ order.item }}) already has a return open, number **{{ order.return_number }}**. We'll finish it once the goods are back.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）已在退货中，退货单号 **{{ order.return_number }}**，我们收到商品后会办理退款或换货。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）已在退貨中，退貨單號 **{{ order.return_number }}**，我們收到商品後會辦理退款或換貨。
