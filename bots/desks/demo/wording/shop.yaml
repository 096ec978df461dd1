# Any built-in text can be replaced here, under its key.
welcome:
  en: Hello, I'm the {{ desk }} assistant. I can track, cancel or return an order, request an invoice, recommend a product, or explain our policies.
  zh-Hans: 您好，我是{{ desk }}的智能客服，可以帮您查订单、取消或退货、开发票、推荐商品，也能解答配送和售后问题。
  zh-Hant: 您好，我是{{ desk }}的智慧客服，可以幫您查訂單、取消或退貨、開發票、推薦商品，也能解答配送和售後問題。
help:
  en: |-
    Just say what you need, for example:
    - Where is my order?
    - I'd like to return something
    - Recommend a laptop under ¥4000
    - Talk to a person
  zh-Hans: |-
    直接说出您的需求就好，例如：
    - 我的订单到哪了？
    - 我想退货
    - 推荐一台 4000 元以内的笔记本
    - 转人工
  zh-Hant: |-
    直接說出您的需求就好，例如：
    - 我的訂單到哪了？
    - 我想退貨
    - 推薦一台 4000 元以內的筆電
    - 轉真人
proof_needed:
  en: First I need to check that order {{ record }} is yours.
  zh-Hans: 需要先核实订单 {{ record }} 是您本人的。
  zh-Hant: 需要先核對訂單 {{ record }} 是您本人的。
proof_wrong:
  en: That order number and those digits don't match. Check both for a mistyped digit, and send the right one again.
  zh-Hans: 订单号和手机尾号对不上。请检查是否有输错的数字，再把正确的发给我。
  zh-Hant: 訂單編號和手機末四碼對不上。請檢查是否有打錯的數字，再把正確的傳給我。

# backend/ship.py sends this one through POST /api/messages.
order_shipped:
  en: Your order {{ order_id }} ({{ item }}) has shipped with SF Express. Its tracking number is **{{ tracking }}**.
  zh-Hans: 您的订单 {{ order_id }}（{{ item }}）已发货，顺丰单号 **{{ tracking }}**。
  zh-Hant: 您的訂單 {{ order_id }}（{{ item }}）已出貨，順豐單號 **{{ tracking }}**。
