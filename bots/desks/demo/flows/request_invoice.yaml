steps:
  - flow: closed_order
    with: {order: order}
    as: closed
  - when: closed.is_closed
    reply: {en: It can't be invoiced., zh-Hans: 这笔订单无法开具发票。, zh-Hant: 這筆訂單無法開立發票。}
    end: true
  - when: order.invoice
    reply:
      en: An invoice has already been requested for order {{ order.id }}. It's issued within 24 hours of the request.
      zh-Hans: 订单 {{ order.id }} 已经申请过发票，电子发票会在申请后 24 小时内开出。
      zh-Hant: 訂單 {{ order.id }} 已經申請過發票，電子發票會在申請後 24 小時內開立。
    end: true
  - when: order.days_since_order > 90
    reply:
      en: Order {{ order.id }} was placed {{ order.days_since_order }} days ago, so it can't be invoiced. The limit is 90 days.
      zh-Hans: 订单 {{ order.id }} 已下单 {{ order.days_since_order }} 天，超过了 90 天的申请期限，无法开具发票。
      zh-Hant: 訂單 {{ order.id }} 已下單 {{ order.days_since_order }} 天，超過了 90 天的申請期限，無法開立發票。
    end: true

  - {collect: tax_number, as: tax_number_given, optional: true}
  - {collect: invoice_kind, as: kind_given, optional: true}
  - {when: not kind_given and not tax_number_given, collect: invoice_kind}
  - let: invoice_kind or kind_given or 'company'
    as: kind
  - when: kind == 'company'
    steps:
      - collect: tax_number
      - {collect: company, optional: true}
  - call: request_invoice
    with: {company: company, tax_number: tax_number}
