# Customers who came by a link from the shop's site pick among their orders. Others are asked for one.
steps:
  - collect: order_id
    as: named
    optional: true
  - when: named or not linked
    flow: order_status
    end: true
  - choose: my_orders
    as: chosen
    key: row.id
    ask: {en: Which order do you mean?, zh-Hans: 您想查哪个订单？, zh-Hant: 您想查哪一筆訂單？}
    label: "{{ row.item }}"
    details:
      en: "{{ row.id }}, {{ row.state }}"
      zh-Hans: "{{ row.id }}，{{ {'paid': '待发货', 'shipped': '已发货', 'delivered': '已送达', 'cancelled': '已取消', 'returning': '退货中'}[row.state] }}"
      zh-Hant: "{{ row.id }}，{{ {'paid': '待出貨', 'shipped': '已出貨', 'delivered': '已送達', 'cancelled': '已取消', 'returning': '退貨中'}[row.state] }}"
    remember: {order_id: chosen.id} # so that "cancel it" works
  - call: order
    with: {order_id: chosen.id}
  - flow: tell_status
    with: {order: order}
