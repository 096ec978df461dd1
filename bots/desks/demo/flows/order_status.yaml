# `order` is a tool. A flow that names it gets its result, and the engine first asks for whatever the tool needs:
# the order number, and the phone digits if this user has not yet proved that order.
steps:
  - flow: tell_status
    with: {order: order}
