# These run only when a model is set.

shop_assistant:
  description: >-
    Help a customer of an electronics shop with what its usual answers don't cover: the products on sale, their prices,
    stock and instalments, and the customer's own orders.
  tools: [products, instalment_plan, order, my_orders]
  flows: # changes go through the flows, so that the shop's rules decide and not a model
    cancel_order: Cancels an order.
    change_address: Changes an order's delivery address.
    return_order: Returns an order, for a refund or an exchange.
    request_invoice: Asks for an order's invoice.

refund_panel:
  strategy: debate
  description: Should staff approve this refund as it stands, or look into it first?
  scope: ["returns.*"]
  views:
    customer care: that a customer gets what the policy promises, without delay
    finance: that the shop refunds only what the policy and the order's record support
  options: [approve, look into it]
