scenarios:
  - name: Shipping, in English
    turns:
      - {say: How soon is an order dispatched after I pay?, intent: dispatch_policy, says: 48 hours, sources: shipping.en.md}
      - {say: What do you charge for delivery to Taiwan?, intent: shipping_fee, says: "45", sources: shipping.en.md}
      - {say: How many days does delivery take on the mainland?, intent: delivery_time, says: 2 to 4}
      - {say: Can you deliver to Germany?, intent: delivery_regions, outcome: answered, says: Hong Kong}

  - name: Paying, in Simplified Chinese
    turns:
      - {say: 结账的时候可以用哪些方式, intent: payment_methods, says: 支付宝, sources: payment.zh.md}
      - {say: 分期的门槛是多少钱, intent: instalments, says: "1000"}
      - {say: 一个订单最多用几张优惠券, intent: coupon_policy, says: "1"}
      - {say: 积分放多久会过期, intent: points_policy, says: "24"}
      - {say: 买完降价了几天内能补差价, intent: price_protection, says: "15"}

  - name: After the sale, in Traditional Chinese
    turns:
      - {say: 無理由退貨的期限是幾天, intent: return_policy, language: zh-Hant, says: "7", sources: returns.zh.md}
      - {say: 商品有瑕疵的話幾天內可以退換, intent: faulty_goods_policy, says: "15"}
      - {say: 退款要幾個工作天才會入帳, intent: refund_policy, says: ["3", "5"]}
      - {say: 保固期有多長, intent: warranty_policy, says: "12"}
      - {say: 發票最晚要在幾天內申請, intent: invoice_policy, says: "90"}

  - name: Rules about orders and staff
    turns:
      - {say: Until when can an order be cancelled?, intent: order_change_policy, outcome: answered, sources: orders.en.md}
      - {say: What hours do your staff work?, intent: staff_hours, says: ["09:00", "18:00"]}

  - name: A follow-up keeps the topic
    turns:
      - {say: How much is delivery on the mainland?, says: "99"}
      - {say: And to Hong Kong?, says: "45"}

  - name: What the documents don't say is not guessed
    turns:
      - {say: Is there a discount for students?, outcome: no_answer}
      - {say: 可以帮忙包装成礼物吗, outcome: no_answer}
      - {press: 转人工客服, outcome: handoff}

  - name: A product, and then "it"
    turns:
      - {say: What does the AirLite 13 cost?, intent: product_info, says: "5499", calls: products}
      - {say: How heavy is it?, says: "0.98"}

  - name: A product that is out of stock
    turns:
      - {say: Titan 16 现在有货吗, outcome: answered, says: 缺货}

  - name: Two products compared
    turns:
      - {say: Compare the Voyager 14 with the Basic 15, intent: compare_products, says: ["3999", "3199"]}

  - name: A recommendation keeps to the budget
    turns:
      - {say: Recommend a light laptop under 4500, intent: recommend_product, says: Voyager 14, never_says: AirLite}

  - name: Nothing fits the budget
    turns:
      - {say: 预算两千，推荐一台笔记本, outcome: answered, says: [Basic 15, 超出]}

  - name: Instalments are worked out by a tool
    turns:
      - {say: Voyager 14 分 3 期每期多少钱, says: "1333", calls: instalment_plan}

  - name: The same, asked in English
    known_miss: It quotes the rule for instalments, and works nothing out.
    turns:
      - {say: How much a month is the Voyager 14 over 3 instalments?, says: "1333", calls: instalment_plan}
