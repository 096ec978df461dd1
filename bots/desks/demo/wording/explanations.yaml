# How the console words this desk's names when it explains a reply. Customers never see these.

fact.order.days_since_delivery:
  en: the order was delivered {{ value }} day{{ '' if value == 1 else 's' }} ago
  zh-Hans: 订单已签收 {{ value }} 天
  zh-Hant: 訂單已簽收 {{ value }} 天
fact.order.days_since_order:
  en: the order was placed {{ value }} day{{ '' if value == 1 else 's' }} ago
  zh-Hans: 下单已有 {{ value }} 天
  zh-Hant: 下單已有 {{ value }} 天
fact.order.needs_fault:
  en: the item can be returned {{ 'only if it is faulty' if value else 'without a reason' }}
  zh-Hans: 该商品{{ '只有质量问题才能退货' if value else '支持无理由退货' }}
  zh-Hant: 該商品{{ '有瑕疵才能退貨' if value else '適用無理由退貨' }}
fact.closed.is_closed:
  en: the order is {{ 'already' if value else 'not' }} cancelled or being returned
  zh-Hans: 订单{{ '已取消或正在退货' if value else '没有取消或退货' }}
  zh-Hant: 訂單{{ '已取消或正在退貨' if value else '沒有取消或退貨' }}
fact.choice.in_stock:
  en: the product is {{ 'in' if value else 'out of' }} stock
  zh-Hans: 商品{{ '有货' if value else '缺货' }}
  zh-Hant: 商品{{ '有現貨' if value else '缺貨' }}
fact.section:
  en: the documents have steps for the fault
  zh-Hans: 资料中有对应的排查步骤
  zh-Hant: 資料中有對應的排除步驟

# Tools
term.order: {en: the order, zh-Hans: 订单, zh-Hant: 訂單}
term.my_orders: {en: the customer's orders, zh-Hans: 顾客的全部订单, zh-Hant: 顧客的所有訂單}
term.products: {en: the products on sale, zh-Hans: 在售商品, zh-Hant: 販售中的商品}
term.cancel_order: {en: the cancellation, zh-Hans: 取消订单, zh-Hant: 取消訂單}
term.change_address: {en: the change of address, zh-Hans: 修改地址, zh-Hant: 修改地址}
term.return_order: {en: the return, zh-Hans: 退换货申请, zh-Hant: 退換貨申請}
term.request_invoice: {en: the invoice request, zh-Hans: 开票申请, zh-Hant: 發票申請}

# Values and fields
term.order_id: {en: the order number, zh-Hans: 订单号, zh-Hant: 訂單編號}
term.phone_digits: {en: the phone's last digits, zh-Hans: 手机尾号, zh-Hant: 手機末四碼}
term.address: {en: the address, zh-Hans: 地址, zh-Hant: 地址}
term.reason: {en: the reason, zh-Hans: 退货原因, zh-Hant: 退貨原因}
term.remedy: {en: the remedy, zh-Hans: 处理方式, zh-Hant: 處理方式}
term.verdict: {en: the verdict, zh-Hans: 结论, zh-Hant: 結論}
term.invoice_kind: {en: the kind of invoice, zh-Hans: 发票类型, zh-Hant: 發票類型}
term.order.invoice: {en: invoice on the order, zh-Hans: 已开的发票, zh-Hant: 已開立的發票}
term.company: {en: company, zh-Hans: 公司, zh-Hant: 公司}
term.tax_number: {en: the tax number, zh-Hans: 税号, zh-Hant: 統一編號}
term.state: {en: state, zh-Hans: 状态, zh-Hant: 狀態}
term.kind: {en: the kind, zh-Hans: 类型, zh-Hant: 類型}
term.product: {en: the product, zh-Hans: 商品, zh-Hant: 商品}
term.aspect: {en: the detail, zh-Hans: 想了解的方面, zh-Hant: 想瞭解的項目}
term.choice.price: {en: the price, zh-Hans: 价格, zh-Hant: 價格}
term.budget: {en: budget, zh-Hans: 预算, zh-Hant: 預算}
term.need: {en: need, zh-Hans: 需求, zh-Hant: 需求}
term.possible: {en: matching product, zh-Hans: 符合条件的商品, zh-Hant: 符合條件的商品}
term.months: {en: the number of months, zh-Hans: 期数, zh-Hant: 期數}
term.symptom: {en: the symptom, zh-Hans: 故障现象, zh-Hant: 故障狀況}
term.section: {en: guide for the fault, zh-Hans: 排查步骤, zh-Hant: 排除步驟}
term.priority: {en: the priority, zh-Hans: 优先级, zh-Hant: 優先順序}
term.solved: {en: whether it is solved, zh-Hans: 是否已解决, zh-Hant: 是否已解決}

# Choices
term.paid: {en: paid, zh-Hans: 已付款, zh-Hant: 已付款}
term.shipped: {en: dispatched, zh-Hans: 已发货, zh-Hant: 已出貨}
term.delivered: {en: delivered, zh-Hans: 已签收, zh-Hant: 已簽收}
term.cancelled: {en: cancelled, zh-Hans: 已取消, zh-Hant: 已取消}
term.returning: {en: being returned, zh-Hans: 退货中, zh-Hant: 退貨中}
term.faulty: {en: faulty, zh-Hans: 质量问题, zh-Hant: 商品瑕疵}
term.unwanted: {en: not wanted, zh-Hans: 不想要了, zh-Hant: 不想要了}
term.mishap: {en: an accident, zh-Hans: 人为损坏, zh-Hant: 人為損壞}
term.excluded: {en: excluded, zh-Hans: 不支持无理由退货, zh-Hant: 不適用無理由退貨}
term.too_late: {en: too late, zh-Hans: 已超过期限, zh-Hant: 已超過期限}
term.refund: {en: a refund, zh-Hans: 退款, zh-Hant: 退款}
term.exchange: {en: an exchange, zh-Hans: 换货, zh-Hant: 換貨}
term.personal: {en: personal, zh-Hans: 个人, zh-Hant: 個人}
term.danger: {en: a safety risk, zh-Hans: 安全隐患, zh-Hant: 安全疑慮}
term.power: {en: no power, zh-Hans: 无法开机, zh-Hant: 無法開機}
term.link: {en: no connection, zh-Hans: 无法连接, zh-Hant: 無法連線}
term.normal: {en: normal, zh-Hans: 普通, zh-Hant: 一般}
term.high: {en: high, zh-Hans: 高, zh-Hant: 高}
term.urgent: {en: urgent, zh-Hans: 紧急, zh-Hant: 緊急}
term.yes: {en: "yes", zh-Hans: 是, zh-Hant: 是}
term.no: {en: "no", zh-Hans: 否, zh-Hant: 否}
term.laptop: {en: laptop, zh-Hans: 笔记本电脑, zh-Hant: 筆記型電腦}
term.audio: {en: earphones or headphones, zh-Hans: 耳机, zh-Hant: 耳機}
term.over_ear: {en: headphones, zh-Hans: 头戴式耳机, zh-Hant: 耳罩式耳機}
term.watch: {en: watch, zh-Hans: 手表, zh-Hant: 手錶}
term.price: {en: price, zh-Hans: 价格, zh-Hant: 價格}
term.stock: {en: stock, zh-Hans: 库存, zh-Hant: 庫存}
term.light: {en: light, zh-Hans: 轻便, zh-Hant: 輕便}
term.long_battery: {en: long battery life, zh-Hans: 续航长, zh-Hant: 續航久}
term.cheapest: {en: cheapest, zh-Hans: 最便宜, zh-Hant: 最便宜}
term.gaming: {en: gaming, zh-Hans: 玩游戏, zh-Hant: 玩遊戲}
term.noise_cancelling: {en: noise cancelling, zh-Hans: 降噪, zh-Hant: 降噪}
term.water_resistant: {en: water resistant, zh-Hans: 防水, zh-Hant: 防水}
term.battery: {en: battery, zh-Hans: 续航, zh-Hant: 續航}
term.weight: {en: weight, zh-Hans: 重量, zh-Hant: 重量}
term.overview: {en: an overview, zh-Hans: 整体介绍, zh-Hant: 整體介紹}
