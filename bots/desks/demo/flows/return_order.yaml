steps:
  - when: order.state == 'paid' # a refund before dispatch is a cancellation
    flow: cancel_order
    end: true
  - when: order.state == 'shipped'
    reply:
      en: Order {{ order.id }} ({{ order.item }}) has been dispatched and is still on its way. You can ask for a return once it's delivered.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）已发货，还在运输途中，签收后就可以申请退货。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）已出貨，還在運送途中，簽收後就可以申請退貨。
    end: true
  - when: order.state != 'delivered'
    flow: closed_order
    with: {order: order}
    end: true
  - when: order.days_since_delivery > 15 # no reason would change the answer, so none is asked for
    reply:
      en: >-
        Order {{ order.id }} ({{ order.item }}) was delivered {{ order.days_since_delivery }} days ago, so it can't be returned:
        the limit is 7 days with no reason, and 15 days if faulty. A fault can still be repaired under the 12-month warranty.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）已签收 {{ order.days_since_delivery }} 天，超过了 7 天无理由退货和 15 天质量问题退换的期限，无法退换。如有故障，12 个月内可以申请保修。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）已簽收 {{ order.days_since_delivery }} 天，超過了 7 天無理由退貨和 15 天瑕疵退換的期限，無法退換。如有故障，12 個月內可以申請保固維修。
    end: true

  - collect: reason # when the classifier has to guess, this is a fork
  - when: reason == 'mishap'
    reply:
      en: >-
        I'm sorry about the accident. Drop or water damage isn't a fault in the goods and the warranty doesn't cover it,
        so I can't open a return of order {{ order.id }} for it. If I've misunderstood, our staff can take a look.
      zh-Hans: 很遗憾出了这样的意外。摔落、进水等人为损坏不属于质量问题，也不在保修范围内，订单 {{ order.id }} 无法因此退换。如果我理解有误，可以请人工客服再看看。
      zh-Hant: 很遺憾發生這樣的意外。摔落、進水等人為損壞不屬於瑕疵，也不在保固範圍內，訂單 {{ order.id }} 無法因此退換。如果我理解有誤，可以請真人客服再看看。
    end: true
  - as: verdict
    takes:
      reason: text
      said: {reason: text?}
      order: {days_since_delivery: integer, needs_fault: boolean}
    gives: {type: text, choices: [faulty, unwanted, excluded, too_late]}
    decide:
      - if: reason == 'faulty'
        then: faulty
        because: [said.reason, order.days_since_delivery] # with no fault described, the run goes back to the fork
        unverified: The fault is as the customer describes it; nobody has inspected the goods.
      - {if: order.needs_fault, then: excluded}
      - {if: order.days_since_delivery > 7, then: too_late}
      - {then: unwanted, because: [order.days_since_delivery, order.needs_fault]}
  - when: verdict == 'excluded'
    reply:
      en: >-
        Order {{ order.id }} ({{ order.item }}) can't be returned without a reason, as
        {{ 'gift cards' if order.kind == 'gift_card' else 'opened in-ear earphones' }} are excluded. If it's faulty, tell me what's wrong.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）是{{ '礼品卡' if order.kind == 'gift_card' else '已拆封的入耳式耳机' }}，不支持无理由退货。如果有质量问题，请告诉我具体情况。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）是{{ '禮品卡' if order.kind == 'gift_card' else '已拆封的入耳式耳機' }}，不適用無理由退貨。如果商品有瑕疵，請告訴我具體狀況。
    end: true
  - when: verdict == 'too_late'
    reply:
      en: >-
        Order {{ order.id }} ({{ order.item }}) was delivered {{ order.days_since_delivery }} days ago, so it can't be returned
        without a reason: the limit is 7 days. If it's faulty you have 15 days, so tell me what's wrong.
      zh-Hans: 订单 {{ order.id }}（{{ order.item }}）已签收 {{ order.days_since_delivery }} 天，超过了 7 天无理由退货的期限，无法退货。如果有质量问题，15 天内仍可退换，请告诉我具体情况。
      zh-Hant: 訂單 {{ order.id }}（{{ order.item }}）已簽收 {{ order.days_since_delivery }} 天，超過了 7 天無理由退貨的期限，無法退貨。如果商品有瑕疵，15 天內仍可退換，請告訴我具體狀況。
    end: true

  - collect: remedy
    optional: true
  - let: verdict == 'faulty' and remedy == 'exchange'
    as: exchange
  - call: return_order
    advice: refund_panel # with a model, staff who must approve are shown what a debate concluded
    with:
      order_id: order.id
      reason: verdict
      remedy: "'exchange' if exchange else 'refund'"
      amount: order.price
    confirm:
      en: >-
        Shall I open a return of order {{ order.id }} ({{ order.item }}){{ ' as faulty' if verdict == 'faulty' else '' }},
        for {{ 'an exchange' if exchange else 'a refund of ¥%s' % order.price }}? {{ 'We' if verdict == 'faulty' else 'You' }} pay the return postage.
      zh-Hans: 确认为订单 {{ order.id }}（{{ order.item }}）申请{{ '质量问题' if verdict == 'faulty' else '无理由' }}{{ '换货' if exchange else '退货，退款 ¥%s ' % order.price }}吗？寄回运费由{{ '我们' if verdict == 'faulty' else '您' }}承担。
      zh-Hant: 確定要為訂單 {{ order.id }}（{{ order.item }}）申請{{ '瑕疵品' if verdict == 'faulty' else '無理由' }}{{ '換貨' if exchange else '退貨，退款 ¥%s ' % order.price }}嗎？寄回運費由{{ '我們' if verdict == 'faulty' else '您' }}負擔。
