# Customers who came by a link from the shop's site can be shown all their orders. Others are asked for one.
steps:
  - collect: order_id
    as: named
    optional: true
  - when: named or not linked
    flow: order_status
    end: true
  - reply:
      en: "Your latest orders:\n{% for each in my_orders[:5] %}\n- {{ each.id }}: {{ each.item }}, {{ each.state }}\n{% else %}\n- none yet\n{% endfor %}"
      zh-Hans: "您最近的订单：\n{% for each in my_orders[:5] %}\n- {{ each.id }}：{{ each.item }}，{{ {'paid': '待发货', 'shipped': '已发货', 'delivered': '已送达', 'cancelled': '已取消', 'returning': '退货中'}[each.state] }}\n{% else %}\n- 暂无\n{% endfor %}"
      zh-Hant: "您最近的訂單：\n{% for each in my_orders[:5] %}\n- {{ each.id }}：{{ each.item }}，{{ {'paid': '待出貨', 'shipped': '已出貨', 'delivered': '已送達', 'cancelled': '已取消', 'returning': '退貨中'}[each.state] }}\n{% else %}\n- 暫無\n{% endfor %}"
