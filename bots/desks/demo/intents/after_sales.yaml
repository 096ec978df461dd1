# Questions about returns, refunds, the warranty, invoices and staff hours, answered from the documents.
# The examples are model-written and model-labelled.

return_policy:
  with_code: return_order
  title: {en: Return policy, zh-Hans: 退货政策, zh-Hant: 退貨規定}
  description: The rules for returning something that is merely unwanted, such as the window, the postage and the exceptions.
  scope: ["returns.zh.md#无理由退货", "returns.en.md#No-reason returns"]
  examples:
    - 支持七天无理由吗
    - 退货政策是什么
    - 不喜欢可以退吗
    - 几天内可以退货
    - 退货运费谁出
    - 耳机拆封了还能退吗
    - 礼品卡能退不
    - 哪些东西不能退
    - 买回去不合适能退么
    - 无理由退货有啥条件
    - 退货的邮费要自己掏吗
    - 收到货多久之内能退
    - 入耳式的拆开试过还给退吗
    - 退货期限从哪天开始算
    - 过了一个星期还能无理由退吗
    - 还没买，怕不满意，到时候好退吗
    - 退换货规则
    - 不想要了寄回去的快递费算谁的
    - 7天无理由是签收开始算吗
    - 退贷有什么要求
    - 我不是要退货，就问问退货规定
    - 退货包运费吗
    - 有七天鑑賞期嗎
    - 請問退貨規定
    - 不喜歡可以退貨嗎
    - 猶豫期有幾天
    - 退貨的運費誰負擔
    - 耳機拆封後可以退嗎
    - 禮物卡可以退嗎
    - 哪些商品不接受退貨
    - 收到幾天內可以辦退貨
    - 買了不滿意能退嗎
    - 唔啱可唔可以退
    - 幾多日內有得退貨
    - 退貨運費邊個畀
    - 開咗盒嘅耳機退唔退得
    - 有冇七日無理由退貨
    - 唔鍾意有冇得退
    - return policy係點
    - what is your return policy
    - how many days do I have to return something
    - can I return something if I just don't like it
    - who pays for return shipping
    - are returns free
    - can opened earbuds be returned
    - are gift cards refundable
    - what items can't be returned
    - do you accept returns
    - return window?
    - if I change my mind after it arrives can I send it back
    - whats the retrun period
    - do I need a reason to return
    - is there a cooling off period
    - do I have to cover the postage when sending something back
    - before I buy, how do returns work
    - is it too late to return after 10 days

faulty_goods_policy:
  with_code: return_order
  title: {en: Faulty goods, zh-Hans: 质量问题退换规则, zh-Hant: 瑕疵品退換規定}
  description: The rules for refunding or exchanging faulty goods, in general. Not a report that one's own item is broken.
  scope: ["returns.zh.md#质量问题退换", "returns.en.md#Faulty goods"]
  examples:
    - 有质量问题可以换吗
    - 质量问题多少天内能退
    - 如果收到是坏的怎么办
    - 质量问题退货运费谁承担
    - 万一有毛病包换吗
    - 坏了几天内可以换新
    - 换货期限是多久
    - 质量问题超过15天怎么处理
    - 要是东西有故障，寄回去的邮费你们出吗
    - 次品能退款吗
    - 换货政策是怎样的
    - 假如到手就不能用，是退还是换
    - 有瑕疵的话售后怎么算
    - 包换多久
    - 非人为故障支持退换不
    - 换货的运费算谁的
    - 半个月以后才发现问题还能换么
    - 如果有瑕疵可以換貨嗎
    - 瑕疵品幾天內可以退換
    - 新品不良怎麼處理
    - 商品故障退貨運費誰付
    - 請問換貨的規定
    - 萬一收到壞的可以退款嗎
    - 品質有問題的話多久內能換
    - 超過十五天才故障怎麼辦
    - 如果有壞可唔可以換
    - 壞機幾多日內有得換
    - 質量有問題運費邊個負責
    - 收到件貨係壞嘅話點算
    - 有冇壞機包換
    - 換貨期幾耐
    - what if the item arrives faulty
    - what's your policy on defective products
    - how long do I have to exchange a faulty item
    - who pays postage if it's defective
    - do you replace broken items
    - can I get a refund if something turns out to be defective
    - exchange policy
    - what happens if a fault shows up after 15 days
    - if it's dead on arrival do you swap it
    - is return shipping free for faulty goods
    - deadline for returning a defective unit
    - do you do exchanges
    - suppose it stops working in the first week, what are my options
    - faulty goods rules
    - in case of a manufacturing defect do I get a replacement

refund_policy:
  title: {en: How refunds are paid, zh-Hans: 退款到账, zh-Hant: 退款入帳}
  description: How long refunds take, where the money goes, and when staff must approve one. Not a request for a refund.
  scope: ["returns.zh.md#退款", "returns.en.md#Refunds"]
  examples:
    - 退款多久到账
    - 退的钱退到哪里
    - 退款一般要几天
    - 是原路退回吗
    - 钱几个工作日能回来
    - 退款会退到支付宝还是银行卡
    - 大额退款要审核吗
    - 退款能退到别的卡吗
    - 退款超过多少要人工审批
    - 退款到帐时间
    - 退货之后多久能拿到钱
    - 退款是秒到的吗
    - 退款方式是什么
    - 为什么金额大的退款要审核
    - 信用卡付的退款退哪去
    - 退款快不快
    - 微信付的钱退回微信吗
    - 三千多的退款需要批准吗
    - 退款要多久才會入帳
    - 退款會退到哪裡
    - 刷退要幾天
    - 請問退款大概幾個工作天
    - 是退回原本的信用卡嗎
    - 金額比較大的退款需要審核嗎
    - 退費要等多久
    - 退款可以匯到其他帳戶嗎
    - 退錢要幾耐
    - 啲錢會退去邊
    - 幾時先收返啲錢
    - 退款係咪退返落張卡
    - refund要等幾多日
    - 大額退款使唔使批
    - how long do refunds take
    - where does the refund go
    - when do I get my money back after a return
    - will it be refunded to my card
    - refund processing time
    - how are refunds paid
    - do big refunds need approval
    - how many business days for a refund
    - can a refund go to a different account
    - refnd how long
    - is the refund cash or store credit
    - does someone have to sign off a refund over 2000
    - how soon does the money show up in my account
    - are refunds instant
    - whats the refund timeline

warranty_policy:
  title: {en: Warranty, zh-Hans: 保修, zh-Hant: 保固}
  description: How long the warranty lasts and what it leaves out.
  scope: ["returns.zh.md#保修", "returns.en.md#Warranty"]
  examples:
    - 保修多久
    - 有质保吗
    - 保修期几年
    - 进水了保修吗
    - 摔坏了给保吗
    - 保修范围是什么
    - 哪些情况不保修
    - 笔记本保几年
    - 耳机质保多长时间
    - 人为损坏保不保
    - 屏幕摔碎了在保修范围内吗
    - 用了半年坏了还能保修吗
    - 掉水里能免费修吗
    - 保休期多久
    - 手表有没有一年保修
    - 售后保多久
    - 不小心洒了咖啡算保修吗
    - 保修政策
    - 买了十个月还在保吗
    - 保固多久
    - 請問有保固嗎
    - 保固期是一年嗎
    - 泡水有保固嗎
    - 摔到的話保固有包含嗎
    - 筆電保固幾年
    - 保固範圍有哪些
    - 什麼情況不在保固內
    - 有冇保養
    - 保養期幾耐
    - 入水包唔包保養
    - 跌爛咗有冇得保
    - 部機保幾耐
    - warranty有幾長
    - 整濕咗保唔保
    - how long is the warranty
    - do your products come with a warranty
    - is water damage covered
    - does the warranty cover drops
    - what does the warranty exclude
    - warrenty period?
    - is there a guarantee on laptops
    - if I drop it and crack the screen is that covered
    - how many months of cover do I get
    - would a spill be under warranty
    - is it still under warranty after 8 months
    - what's the guarantee on the watch
    - is accidental damage included
    - warranty terms
    - do earphones get a one year warranty

invoice_policy:
  with_code: request_invoice
  title: {en: Invoice rules, zh-Hans: 发票说明, zh-Hant: 發票說明}
  description: What kind of invoice there is, how soon it comes, the deadline, and what a company invoice needs. Not a request for one.
  scope: ["orders.zh.md#发票", "orders.en.md#Invoices"]
  examples:
    - 你们能开发票吗
    - 是电子发票还是纸质的
    - 发票多久能开出来
    - 开公司发票需要什么
    - 买了多久之内可以开票
    - 发票有申请期限吗
    - 公司抬头要税号吗
    - 支持开票不
    - 有纸质发票吗
    - 过了两个月还能补开发票吗
    - 发票申请后几天能收到
    - 开票规则
    - 买东西带发票吗
    - 企业发票要提供哪些资料
    - 没有税号能开公司票吗
    - 发漂是电子的吗
    - 还没下单，想问下有没有发票可以报销
    - 开票最晚什么时候
    - 請問有開發票嗎
    - 是電子發票嗎
    - 發票多久會開立
    - 可以打統編嗎
    - 公司發票需要什麼資料
    - 發票要在幾天內申請
    - 有紙本發票嗎
    - 報帳用的發票需要統一編號嗎
    - 有冇發票㗎
    - 張發票幾耐先有
    - 開公司發票要啲咩
    - 幾多日內要申請發票
    - 係咪電子invoice
    - 有冇收據
    - do you provide invoices
    - are invoices electronic or paper
    - how long does an invoice take to be issued
    - what do you need for a company invoice
    - is there a deadline to ask for an invoice
    - can invoices be made out to a business
    - do company invoices need a tax ID
    - how late can an invoice be requested
    - invoice policy
    - do you give receipts
    - do u do fapiao
    - is it too late for an invoce after two months
    - how soon is the e-invoice sent
    - do purchases come with an invoice

staff_hours:
  title: {en: Staff hours, zh-Hans: 人工客服时间, zh-Hant: 真人客服時間}
  description: When the shop's staff are at work. Not a request to talk to them.
  scope: ["support.zh.md#人工客服工作时间", "support.en.md#Staff hours"]
  examples:
    - 人工客服几点上班
    - 客服工作时间
    - 你们几点下班
    - 周末有人工吗
    - 人工在线时间是什么时候
    - 晚上有客服吗
    - 周六上班不
    - 客服是24小时的吗
    - 营业时间
    - 星期天有人值班吗
    - 人工几点到几点
    - 什么时候能找到真人客服
    - 早上八点有人在岗吗
    - 不用转人工，就问下你们上班时间
    - 客服周几休息
    - 你们的服务时间
    - 客服時間是幾點到幾點
    - 請問真人客服幾點上班
    - 假日有客服嗎
    - 週末有人上班嗎
    - 你們營業到幾點
    - 客服服務時段
    - 禮拜六有專人服務嗎
    - 晚上還有真人嗎
    - 你哋幾點收工
    - 客服幾點返工
    - 星期六日有冇人
    - 辦公時間係幾時
    - 禮拜日開唔開工
    - 夜晚有冇真人覆
    - what are your support hours
    - when are your staff available
    - are you open on weekends
    - what time does customer service close
    - business hours?
    - is there human support on saturday
    - what time do agents start
    - do your staff work evenings
    - opening hours
    - is support 24/7
    - which days is the team in
    - no need to transfer me, just tell me when staff work
    - what timezone are your office hours in
    - when can I reach a real person
    - wat time do u close
