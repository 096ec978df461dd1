# Messages that are easily taken for another intent: dialect, slang, symbols, typing slips and negation.
# They are model-written and model-labelled, and none is among the router's examples. Keep it so: a case that is
# copied into intents/ proves nothing. `none` is out of scope.
routing:
  order_status:
    - 我唔係想退，淨係想知件貨去到邊
    - 俺那个包裹走到哪旮旯了
    - 物流三天没动弹了咋回事儿
    - 📦❓还没到
    - 不用取消，帮我瞅瞅寄出来没
    - 我的包裹是不是卡在轉運站了啦
    - yo wheres my stuff at
    - "not cancelling, just wanna know if it left the warehouse"
    - 我的kuaidi到哪了
    - tracking # pls??
  dispatch_policy:
    - 还没下单哈，拍了以后隔多久能给寄
    - 你哋通常收咗錢幾耐先出貨
    - 发的是顺丰不是三通一达吧
    - 假如今晚付款，哪天會寄出咧
    - haven't bought yet, how soon after paying do u guys send things out
    - which courier do y'all use
  delivery_time:
    - 寄去九龍一般要幾多日先到
    - 不问运费，就问到成都路上得几天
    - 寄來高雄大概要等多久蛤
    - 🚚→台北 几天？
    - {say: "never mind the cost, how many days to Macau", known_miss: taken for shipping_fee}
    - 不催单，就問下寄去台中一般幾天
    - typical ETA for mainland addresses?
  shipping_fee:
    - 差一块钱到99也得掏邮费啊
    - 寄澳門使唔使畀運費
    - 不是问几天到，是问邮费多少米
    - 湊到多少才免運啊～
    - do i gotta pay for postage on a 60 yuan order
    - shipping to HK = $?
  delivery_regions:
    - 人在吉隆坡，能给整过来不
    - 你哋寄唔寄去加拿大㗎
    - 金門馬祖這種離島有送嗎
    - {say: 🇯🇵能寄吗, known_miss: taken for out of scope}
    - {say: any chance u post to Aussie, known_miss: no intent is likely enough}
  cancel_order:
    - 手滑拍错了，这单给我撤了吧
    - 張單唔要喇，幫我cut咗佢
    - 别发了别发了，我不买了
    - 剛剛那筆我要棄單
    - {say: 不是改地址，是整单都不要了, known_miss: taken for change_address}
    - 订单❌掉谢谢
    - scrap that order, i fat-fingered it
    - don't ship it, I've changed my mind
    - pls cancle my oder
  order_change_policy:
    - 先不取消，就问问一般到啥时候就不让取消了
    - 係咪出咗貨就冇得改地址
    - 假設已經寄出，規定上還能取消嗎
    - not asking you to cancel anything, just what's the cutoff for cancelling
    - hypothetically, can addresses be changed after dispatch
  change_address:
    - 单子别取消，换个地儿收就行
    - 我搬咗屋，件貨可唔可以改送去新屋
    - 收件地址key錯了啦幫我改
    - 填成老家了，给我改寄单位呗
    - 🏠写错了 要改收货的地方
    - oops it's going to my old flat, reroute it pls
    - keep the order but send it to my office instead
  return_order:
    - 这玩意儿我不稀罕了，给退了吧
    - 收到貨唔啱心水，想退返畀你
    - 不用修了，直接给我退钱
    - 踩雷了，我要退掉這台
    - 东西到了，想tui货
    - 不想换，只想把钱拿回来
    - these ain't it, sending them back
    - don't want a repair, gimme my money back
    - i wanna retrun the watch i got
  return_policy:
    - 还没买呢，买了不中意几天内能退
    - 耳塞拆咗盒仲有冇得無理由退
    - 我沒有要退，只是想知道猶豫期幾天
    - {say: 没毛病的东西退回去，邮费算谁的, known_miss: taken for faulty_goods_policy}
    - 礼品卡是不是不给退的呀
    - not returning anything yet, what's the window if i just don't like it
    - r gift cards returnable
  faulty_goods_policy:
    - 我的没坏，就问万一到手是坏的几天内包换
    - 如果收到次貨，寄返去運費邊個畀
    - 萬一拿到機王，幾天內可以換新
    - 质量问题退换的期限是多长来着
    - {say: "mine's fine, but what's the rule if something turns up DOA", known_miss: no intent is likely enough}
  refund_policy:
    - 不是要退款，就想知道退的钱一般几天到账
    - 退款通常係咪退返落張卡度
    - 刷退大概要等幾個工作天啊
    - 退💰是原路回还是进余额
    - how long do refunds usually take to hit ur card
    - do big refunds need a manager's sign-off
  warranty_policy:
    - 掉水里了这种给保不
    - 部機有幾耐保養㗎
    - 摔到的話保固有cover嗎
    - 没坏没坏，就问问质保多久
    - nothing's broken, just curious how long the guarantee runs
    - warranty = 1yr or 2?
  report_fault:
    - 本本咋按都不亮，歇菜了
    - 隻錶死都sync唔到
    - {say: 不想退，就想让耳机能连上, known_miss: taken for return_order}
    - 筆電整個當掉開不起來QQ
    - {say: 🎧连不上📱, known_miss: no intent is likely enough}
    - 耳机左边嗝屁了，一点声儿没有
    - my laptop's bricked, won't even boot
    - don't need a refund, just help me get the buds to pair
    - watch is acting up n won't talk to the app
  request_invoice:
    - 上回买的那单给补张票，要报销
    - 唔該幫我張單開返張發票
    - 這筆幫我打統編開一下
    - 不要个人的，给我开公司抬头的票
    - 帮我开个fapiao
    - need an invoice for that order, gotta expense it
  invoice_policy:
    - 暂时不开，问下发票最晚多久内能申请
    - 你哋啲發票係紙定電子㗎
    - 開公司發票是不是一定要有稅號啊
    - don't issue one yet, how late can invoices be requested
    - 不是现在要开，票一般隔多久能开出来
    - r ur invoices paper or digital
  payment_methods:
    - 能不能货到了再给钱
    - 收唔收Master卡呀
    - 可以用zfb或者vx付吗
    - 💳行不行
    - 不想分期，一次付清能刷什麼卡
    - 微信畀錢得唔得
    - do u take COD
  instalments:
    - 吃土了，能不能拆成几个月慢慢还
    - 買幾多錢先可以分期供
    - 最多可以分幾期咧
    - 分12期ok不
    - 不到一千块是不是就不给分期
    - bit skint, can i spread the cost over a few months
  price_protection:
    - 刚买完就降价，被背刺了，差价给补不
    - 買完第二日就減價，有冇得補返差額
    - 不退貨，只想問買貴了能不能退價差
    - 买完就📉了咋办
    - price tanked right after i bought, do i get the difference
  coupon_policy:
    - 两张券能叠着薅不
    - 退咗款張優惠券會唔會畀返我
    - 折價券一次可以用幾張啊
    - 不是积分，我问的是券能不能一起用
    - two vouchers on one order, yay or nay
  points_policy:
    - 攒的分儿能顶多少钱
    - 啲積分會唔會過期㗎
    - 紅利放著不用會歸零嗎
    - not coupons, the loyalty points, how much r they worth
    - {say: "100 pts = ¥?", known_miss: no intent is likely enough}
  product_info:
    - Titan 16 还有得卖不
    - Quiet Max 賣幾錢呀
    - 不用推薦，我只要知道 AirLite 13 多重
    - voyager14 电池扛多久
    - Fit Watch 2 🏊 ok?
    - what's the damage for the Basic 15
  compare_products:
    - AirLite 13 跟 Voyager 14 哪个更能打
    - Pods Mini 同 Quiet Max 有咩分別
    - Basic 15 🆚 Voyager 14
    - Titan 16 和 AirLite 13 差在哪裡啊
    - voyager 14 or basic 15, which lasts longer
  recommend_product:
    - {say: 兜里就四千，给整个本儿呗, known_miss: no intent is likely enough}
    - 有冇邊款耳機抵玩啲，介紹下
    - 求推CP值高的筆電
    - 不打游戏，就想要台背着不累的电脑
    - 想入个耳机，求安利
    - broke student here, which laptop should i cop
  ask_for_person:
    - 别整机器人了，叫个活人来
    - 我要同真人傾，唔該
    - 轉專人啦拜託
    - {say: 🤖❌ 人工✅, known_miss: no intent is likely enough}
    - 转rengong
    - no more bot, get me an actual human
  staff_hours:
    - 不用转人工，就问下你们客服几点下班
    - 你哋星期六有冇人返工
    - 真人客服中午有休息嗎
    - don't transfer me, just tell me when staff are in
    - r ur agents around on sundays
  complaint:
    - 啥破店啊，服务稀烂，我要投诉
    - 你哋服務真係好離譜，我好嬲
    - 有夠雷的店，我要去客訴
    - 😡😡 太坑人了
    - ur service is straight trash, i'm fuming
  erase_data:
    - 订单留着，把我的聊天记录和个人信息清了
    - 幫我剷晒我啲個人資料
    - 我的個資請全部砍掉
    - don't touch my orders, just wipe what you've stored about me
  greeting: [哈喽哇有人没, 早晨呀, 安安～, heyyy anyone home]
  thanks: [3Q啦, 唔該晒你呀, 蟹蟹🙏, tysm]
  goodbye: [没别的事儿了，撤了, 掰掰囉～, gtg cya]
  praise: [{say: 你们家服务yyds, known_miss: no intent is likely enough}, 冇得頂，好滿意, "no complaints at all, u guys rock"]
  about_bot: [你是真人还是AI啊到底, 你識做啲咩㗎, wait am i talking to a bot rn]
  none:
    - {say: 帮我把明天的机票取消了, known_miss: taken for cancel_order}
    - {say: 我的外卖咋还没送到, known_miss: taken for order_status}
    - 聽日會唔會落雨
    - 個人所得稅要怎麼退稅
    - 推荐一部好看的电影呗
    - 房贷分三十年利息多少
    - cancel my gym membership
    - {say: how many points did the Lakers score, known_miss: taken for points_policy}
    - what does return do in python
