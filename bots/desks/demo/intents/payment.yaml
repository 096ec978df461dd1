# Questions about paying and saving, answered from the documents.
# The examples are model-written and model-labelled.

payment_methods:
  title: {en: Payment methods, zh-Hans: 支付方式, zh-Hant: 付款方式}
  description: The ways to pay, cash on delivery included.
  scope: ["payment.zh.md#支付方式", "payment.en.md#Payment methods"]
  examples:
    - 支持哪些支付方式
    - 可以微信付款吗
    - 能用支付宝不
    - 可以货到付款吗
    - 能刷信用卡吗
    - 怎么付钱
    - 到付行不行
    - visa卡能用吗
    - 收到货再给钱可以吗
    - 万事达支持么
    - 能付现金吗
    - 都能用啥付
    - 支付包可以吗
    - 我只有外币卡，能结账吗
    - vx能付吗
    - 可以用银联卡吗
    - 能不能用paypal
    - 付款渠道有哪些
    - 有哪些付款方式
    - 可以刷卡嗎
    - 請問能貨到付款嗎
    - 可以用支付寶嗎
    - 收Mastercard嗎
    - 可以取貨時付現嗎
    - 能用LINE Pay嗎
    - 結帳可以用什麼
    - 可以轉帳嗎
    - 點樣畀錢
    - 收唔收信用卡
    - 可唔可以碌卡
    - 貨到先畀錢得唔得
    - 用WeChat Pay得唔得
    - 收唔收八達通
    - 有咩付款方法
    - what payment methods do you accept
    - can I pay with Alipay
    - do you take visa
    - is cash on delivery available
    - can i pay by credit card
    - how can I pay
    - do you accept wechat pay
    - COD?
    - can I pay the courier when it arrives
    - mastercard ok?
    - payment options
    - do you take paypal or amex
    - can i use apple pay
    - wat cards do u take
    - is paying cash possible
    - ways to pay at checkout

instalments:
  title: {en: Instalments, zh-Hans: 分期付款, zh-Hant: 分期付款}
  description: Whether an order can be paid in instalments, from what amount, and in how many.
  scope: ["payment.zh.md#分期付款", "payment.en.md#Instalments"]
  examples:
    - 可以分期吗
    - 能分几期
    - 满多少可以分期
    - 支持12期吗
    - 分期有什么条件
    - 买电脑能分期付款不
    - 八百块能分期吗
    - 最多分多少期
    - 一次付不起，可以按月付吗
    - 有没有24期
    - 分期门槛多少
    - 能不能分三期
    - 手头紧，想分几个月还
    - 分其付款支持吗
    - 分期怎么分
    - 耳机也能分期么
    - 可以分期付款嗎
    - 請問能分幾期
    - 滿多少才能分期
    - 刷卡可以分期嗎
    - 筆電可以分12期嗎
    - 分期有最低金額嗎
    - 有分期方案嗎
    - 最長可以分幾個月
    - 有冇得分期
    - 可以分幾多期
    - 買滿幾錢先可以分期
    - 可唔可以逐個月供
    - 分期供得唔得
    - can I pay in instalments
    - do you offer installment plans
    - how many installments can I split it into
    - what's the minimum for instalments
    - can I pay monthly
    - is there a payment plan
    - can i spread the cost over 6 months
    - financing available?
    - can I split the payment for a laptop
    - 12 month instalments?
    - instalmnts possible on a 700 yuan order
    - do I have to pay it all at once
    - longest instalment plan
    - can i pay it off over time

price_protection:
  title: {en: Price protection, zh-Hans: 价格保护, zh-Hant: 價格保護}
  description: What happens when the price drops after a purchase.
  scope: ["payment.zh.md#价格保护", "payment.en.md#Price protection"]
  examples:
    - 有价保吗
    - 买完降价了怎么办
    - 可以退差价吗
    - 保价多少天
    - 刚买就便宜了能补差价不
    - 价格保护规则
    - 降价了给不给退钱
    - 价保期多久
    - 怕双十一降价，现在买保价吗
    - 买贵了能退差额吗
    - 上周买的今天就掉价了
    - 二十天前买的现在降了还能补吗
    - 过几天要是便宜了我不就亏了
    - 支持保价么
    - 差价怎么算
    - 有價格保護嗎
    - 買完就降價可以退差額嗎
    - 請問買貴退差價嗎
    - 保價期間是幾天
    - 剛買就特價了怎麼辦
    - 降價的話會退價差嗎
    - 如果之後變便宜呢
    - 幾天內降價可以補差額
    - 買完減價有冇得退差價
    - 啱啱買完就平咗
    - 有冇價格保證
    - 減咗價可唔可以補返差額
    - 幾多日內跌價有得賠
    - do you have price protection
    - what if the price drops after I buy
    - can I get the difference back if it goes on sale
    - how long is the price guarantee
    - it got cheaper right after I bought it
    - price adjustment policy
    - will you refund the difference if the price falls
    - the price went down two days after my purchase
    - worried it'll be discounted next week, am I covered
    - price drop refund?
    - how many days does price protecton last
    - I paid more than it costs now

coupon_policy:
  title: {en: Coupons, zh-Hans: 优惠券规则, zh-Hant: 優惠券規則}
  description: How many coupons an order takes, and what happens to a coupon after a refund.
  scope: ["payment.zh.md#优惠券", "payment.en.md#Coupons"]
  examples:
    - 优惠券能叠加吗
    - 一单能用几张券
    - 两张券可以一起用吗
    - 退款后优惠券会退回吗
    - 退货了券还在不
    - 优惠券使用规则
    - 券能同时用多张么
    - 用了券再退款，券还能再用吗
    - 优惠卷可以叠加不
    - 为什么只能用一张券
    - 取消订单优惠券返还吗
    - 手上有三张券能都用上吗
    - 代金券有张数限制吗
    - 可以用优惠券吗
    - 退了以后券是不是就作废了
    - 折價券可以疊加嗎
    - 一筆訂單可以用幾張優惠券
    - 退款後折價券會還我嗎
    - 兩張折扣碼能併用嗎
    - 請問優惠券的使用規定
    - 退貨的話抵用券會恢復嗎
    - 優惠碼一次能用幾組
    - 酷碰券可以一起用嗎
    - 一張單用得幾多張券
    - 優惠券可唔可以夾埋用
    - 退咗款張券會唔會畀返我
    - coupon可以用兩張嗎
    - 現金券用唔用得多過一張
    - can I stack coupons
    - how many coupons per order
    - can I use two discount codes together
    - do I get my coupon back after a refund
    - is a voucher restored if I return the item
    - coupon rules
    - can promo codes be combined
    - why can I only apply one code
    - if I cancel can I reuse the coupon
    - got 3 vouchers, can i use them all at once
    - multiple cupons allowed?
    - what happens to my voucher when I'm refunded
    - is there a limit on coupons

points_policy:
  title: {en: Points, zh-Hans: 积分规则, zh-Hant: 點數規則}
  description: How loyalty points are earned, what they are worth and when they expire.
  scope: ["payment.zh.md#积分", "payment.en.md#Points"]
  examples:
    - 积分怎么算
    - 积分有什么用
    - 多少积分抵一块钱
    - 积分会过期吗
    - 买东西有积分吗
    - 积分有效期多久
    - 消费一百块得多少分
    - 500积分能抵多少
    - 积分怎么获得
    - 积分能当钱花不
    - 会员积分规则
    - 积分啥时候清零
    - 攒的积分能放几年
    - 机分怎么抵钱
    - 积分兑换比例
    - 一块钱积几分
    - 點數怎麼累積
    - 紅利點數可以折抵多少
    - 點數會過期嗎
    - 請問消費多少有一點
    - 一百點可以折多少錢
    - 點數效期多久
    - 購物有回饋點數嗎
    - 集點規則是什麼
    - 積分點計
    - 幾多分當一蚊
    - 啲積分幾時到期
    - 買嘢有冇分儲
    - 儲分有咩用
    - points會唔會過期
    - how do points work
    - how many points do I earn per yuan
    - what are my points worth
    - do points expire
    - is there a loyalty programme
    - how much is 1000 points
    - how long are reward points valid
    - do I get points on purchases
    - points to money conversion
    - how do i collect pionts
    - can points be used as a discount
    - when do loyalty points run out
    - rewards scheme?
    - how many points make one yuan
