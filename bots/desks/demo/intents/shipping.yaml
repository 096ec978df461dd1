# Questions about shipping, answered from the documents.
# The examples are model-written and model-labelled.

dispatch_policy:
  with_code: order_status
  title: {en: Dispatch and carrier, zh-Hans: 发货时间与快递, zh-Hant: 出貨時間與快遞}
  description: How soon orders are sent out in general, and by which courier. Not the state of an order already placed.
  scope: ["shipping.zh.md#发货时间与快递", "shipping.en.md#Dispatch and carrier"]
  examples:
    - 一般多久发货
    - 现在拍下啥时候能发
    - 今天下单今天能发吗
    - 付完款几天内发出
    - 发什么快递
    - 你们家用哪家快递呀
    - 是顺丰吗
    - 能发顺丰不
    - 默认走什么物流
    - 亲 几天发货
    - 下单后多久能寄出来
    - 发货快不快
    - 发的圆通还是中通
    - 多就发货啊
    - 想买个东西送人，问下拍了之后最快什么时候出库
    - 发货时效是多少小时
    - 快递是哪家的
    - 48小时内能发吗
    - 晚上付款明天发得出吗
    - 你们合作的快递公司是哪个
    - 走京东还是邮政
    - 发货要等很久吗
    - 請問下單後多久會出貨
    - 今天訂明天會寄出嗎
    - 你們是用哪一家物流
    - 是寄黑貓還是順豐
    - 付款完大概幾天出貨呢
    - 出貨速度快嗎
    - 想問一下配合的貨運是哪間
    - 備貨要幾天
    - 落單之後幾耐出貨
    - 你哋用邊間速遞
    - 係咪寄順豐㗎
    - 畀咗錢幾時會寄出
    - 今日落order幾時ship
    - 通常幾時發貨呀
    - 用咩快遞送
    - how soon do you ship orders
    - when do orders get dispatched
    - which courier do you use
    - who delivers your parcels
    - if I order today when does it go out
    - do you ship same day
    - what's your handling time
    - how long before an order leaves the warehouse
    - is it sent by SF or DHL
    - what carrier
    - how fast do u send stuff out after payment
    - dispach time?
    - order processing time
    - what delivery company do you guys go with
    - thinking of buying tonight, would it be posted tomorrow
    - do you use fedex or ups
    - how many hours until you send it after I pay

delivery_time:
  with_code: order_status
  title: {en: Delivery time, zh-Hans: 多久能送到, zh-Hant: 多久會送到}
  description: How many days delivery takes to a region, in general.
  scope: ["shipping.zh.md#配送时效", "shipping.en.md#Delivery time"]
  examples:
    - 一般几天能到
    - 快递要多久
    - 寄到北京几天
    - 到广州大概多长时间
    - 发香港要几天
    - 发货后多久能收到
    - 台湾那边多久送到
    - 路上要走几天呀
    - 我在成都，买的话三天能到不
    - 配送时效怎么样
    - 几天到货
    - 物流快吗
    - 到新疆得多少天
    - 下周要出差，现在买来得及收到吗
    - 澳门几天能到啊
    - 大概啥时候能到手，还没下单
    - 隔天能到吗
    - 送货要多就
    - 内地一般要等几天
    - 港澳台时效
    - 寄到台灣要幾天
    - 請問大概多久會到貨
    - 寄台北要等多久
    - 運送時間多長
    - 到高雄一個禮拜會到嗎
    - 出貨後幾天可以收到
    - 宅配要幾天呢
    - 現在訂的話什麼時候拿得到
    - 寄香港要幾耐
    - 幾多日先收到貨
    - 送去澳門要幾日呀
    - 通常幾耐到
    - 寄嚟九龍快唔快
    - 一個星期內收唔收到
    - delivery要幾耐
    - how long does delivery take
    - how many days to Hong Kong
    - shipping time to taiwan
    - how long till it arrives if I order now
    - what's the delivery time to Shanghai
    - is delivery fast
    - how long is shipping
    - would it get to macau within a week
    - typical transit time
    - delivry how many days
    - how quickly can I get it in Beijing
    - I live in Taipei, how long would I be waiting for a parcel
    - usual ETA for mainland orders
    - can it arrive next day
    - how long do parcels usually take to show up
    - when would it reach me in shenzhen

shipping_fee:
  title: {en: Shipping fee, zh-Hans: 运费, zh-Hant: 運費}
  description: What delivery costs, and when it is free. Not the postage of a return.
  scope: ["shipping.zh.md#运费", "shipping.en.md#Shipping fee"]
  examples:
    - 包邮吗
    - 运费多少
    - 买多少钱免运费
    - 邮费怎么收
    - 寄香港运费几块
    - 不够包邮的话要加多少钱
    - 快递费谁出啊，我还没买
    - 有没有包邮门槛
    - 发台湾多少钱
    - 新疆包邮不
    - 50块的东西要运费吗
    - 澳门也包邮么
    - 凑到多少才不用给邮费
    - 运废多少钱
    - 亲，包不包邮呀
    - 配送要另外收费吗
    - 港澳台邮费
    - 寄到上海要钱吗
    - 就买个小东西，不知道还要不要另付快递钱
    - 运费标准是什么
    - 买得多能免邮吗
    - 運費怎麼算
    - 請問有免運嗎
    - 滿多少免運
    - 寄到台灣運費多少錢
    - 免運門檻是多少
    - 沒滿額要付多少運費
    - 寄台中要加運費嗎
    - 有含運嗎
    - 寄香港幾錢運費
    - 包唔包郵
    - 使唔使畀運費
    - 買滿幾多免運費
    - 送去澳門收幾多
    - 郵費點計
    - 送貨要唔要錢
    - shipping fee幾多
    - how much is shipping
    - is delivery free
    - what's the minimum for free shipping
    - shipping cost to Hong Kong
    - do you charge for delivery
    - postage to taiwan?
    - how much do I need to spend to get free delivery
    - what do you charge to send to macau
    - free shiping?
    - delivery charges
    - is there a fee if my basket is only 60 yuan
    - do i pay extra for postage
    - shipping rates pls
    - is shipping included in the price
    - what would it cost to get something sent to Beijing
    - does free shipping apply to HK too

delivery_regions:
  title: {en: Where we deliver, zh-Hans: 配送范围, zh-Hant: 配送範圍}
  description: Which countries and regions the shop delivers to.
  scope: ["shipping.zh.md#配送范围", "shipping.en.md#Where we deliver"]
  examples:
    - 能寄到国外吗
    - 可以发美国吗
    - 海外发不发
    - 哪些地方可以配送
    - 发不发香港
    - 台湾能寄吗
    - 我人在日本能买吗
    - 支持国际快递吗
    - 新加坡送不送
    - 西藏发货吗
    - 配送范围有哪些
    - 能直邮澳洲不
    - 寄到马来西亚运费多少
    - 发英国要几天
    - 孩子在加拿大读书，可以直接寄过去吗
    - 澳门能送到么
    - 全国都能发吗
    - 境外地址能下单吗
    - 可以寄到台灣嗎
    - 有寄海外嗎
    - 請問有送到日本嗎
    - 你們配送哪些地區
    - 國外可以寄嗎
    - 我住美國可以訂嗎
    - 有沒有跨國運送
    - 寄韓國要多少錢
    - 送唔送香港
    - 寄唔寄去英國
    - 可唔可以寄去外國
    - 澳門送唔送㗎
    - 邊啲地方有得送
    - 移咗民去加拿大仲寄唔寄到
    - do you ship internationally
    - can you deliver to the US
    - which countries do you ship to
    - do you deliver to Hong Kong
    - can I get it sent to Singapore
    - shipping to Europe?
    - I'm in Australia, can I order
    - where do you deliver
    - do u ship overseas
    - how much is shipping to Canada
    - how long to deliver to the UK
    - is taiwan covered
    - worldwide delivery?
    - can you post to japan
    - do you send outside china
    - any chance of delivery to Germany

order_change_policy:
  with_code: [cancel_order, change_address]
  title: {en: Rules for cancelling or changing, zh-Hans: 取消与改地址的规则, zh-Hant: 取消與改地址的規定}
  description: Until when an order may be cancelled or its address changed, in general. Not a request to do it.
  scope: ["orders.zh.md#取消订单与修改地址", "orders.en.md#Cancelling or changing the address"]
  examples:
    - 发货后还能取消吗
    - 下单以后可以改地址吗
    - 什么情况下可以取消订单
    - 取消订单有什么规定
    - 已经发货的订单能不能改地址
    - 如果买了又后悔，没发货能取消不
    - 改地址有时间限制吗
    - 最晚什么时候可以取消
    - 万一地址填错了还能改吗
    - 先问下，付款后是不是就不能取消了
    - 你们的取消规则是啥
    - 寄出之后收货地址还可以换吗
    - 一般来说订单能撤销吗
    - 修改地址的政策
    - 只是问问，发货前能改地址的吧
    - 出貨後還可以取消嗎
    - 下單之後能不能改地址
    - 取消訂單的規定是什麼
    - 請問什麼時候之前可以取消
    - 如果地址寫錯，出貨後還能更改嗎
    - 想先了解一下取消的條件
    - 訂單成立後可以反悔嗎
    - 改地址有期限嗎
    - 出咗貨仲可唔可以取消
    - 落咗單之後改唔改得地址
    - 幾時之前可以cancel
    - 取消訂單有咩規矩
    - 如果寄咗出嚟仲改唔改到地址
    - what's your cancellation policy
    - can orders be cancelled after they ship
    - is it possible to change the address after dispatch
    - until when can an order be cancelled
    - if I order and change my mind can I cancel
    - what are the rules on changing a delivery address
    - is there a deadline for cancelling
    - do you allow address changes after ordering
    - just wondering, can a shipped order be canceled
    - in general how late can the address be edited
    - cancelation rules
    - what if I put the wrong address, could it be fixed later
    - are cancellations allowed
