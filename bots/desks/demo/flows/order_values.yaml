# What the order flows ask for. Any flow can collect these, from whichever message holds them.
# The examples are model-written and model-labelled.
values:
  order_id:
    type: code
    pattern: '20\d{10}'
    cues: [订单, 订单号, 单号, 编号, 订单编号, 号码, 单, 张单, order, order number, order no, order id, number, id]
    remember: true
    starts: order_status
    ask: {en: What's your order number?, zh-Hans: 请问您的订单号是多少？, zh-Hant: 請問您的訂單編號是多少？}
    ask_again:
      en: I need the 12-digit order number, which starts with 20. If you can't find it, our staff can help.
      zh-Hans: 我需要 20 开头的 12 位订单号。如果找不到，可以请人工客服帮忙。
      zh-Hant: 我需要 20 開頭的 12 位數訂單編號。如果找不到，可以請真人客服協助。

  phone_digits:
    type: last_digits
    cues: [尾号, 尾数, 结尾, 手机, 手机号, 手机号码, 电话, 电话号码, '/(?:最后|[尾后末])[4四]个?(?:位数?|数字|字|码|号码)/',
           phone, phone number, mobile, cell, tel, ends, end, ending, ends in, ends with, digits, last four, last 4]
    ask:
      en: What are the last four digits of the phone number on the order?
      zh-Hans: 请问下单手机号的后四位是多少？
      zh-Hant: 請問下單手機號碼的末四碼是多少？

  address:
    type: text
    cues: [地址, 收货地址, 收件地址, 新地址, 寄到, 送到, 寄去, 送去, 改寄, 改送, address, new address, '/(?:send|ship|deliver|redirect)(?: it| this)? to/']
    pattern: '[路街道巷弄村里苑区].{0,20}[0-9一二三四五六七八九十]+ ?[号楼室栋幢座层]|[市县].{1,12}[区镇].{2,}|\d.{0,40}\b(?:road|rd|street|st|avenue|ave|lane|drive|blvd|building|tower|district)\b|\b(?:road|street|avenue)\b.{0,12}\d'
    ask: {en: What's the whole new address?, zh-Hans: 请告诉我完整的新收货地址。, zh-Hant: 請告訴我完整的新收件地址。}
    ask_again:
      en: I need the whole address, with the city, street and number.
      zh-Hans: 我需要完整的地址，包括城市、街道和门牌号。
      zh-Hant: 我需要完整的地址，包括城市、街道和門牌號碼。

  reason:
    type: choice
    ask:
      en: Is there something wrong with it, or do you just not want it?
      zh-Hans: 请问是商品有质量问题，还是单纯不想要了？
      zh-Hant: 請問是商品有瑕疵，還是單純不想要了？
    options:
      mishap: # the customer's own doing, which is no fault in the goods
        words: ['/(?:我|自己|不小心|唔小心)[^没未冇唔不 ,收拿的]{0,3}(?:摔|跌|踩|压[坏碎]|掉[进到]?[水地]|弄[湿坏]|泡了?水)/',
                '/\bi (?:accidentally |just )?(?:dropped|spilled|spilt|stepped on|sat on)/']
      faulty:
        label: {en: It's faulty, zh-Hans: 有质量问题, zh-Hant: 商品有瑕疵}
        words: [坏, 故障, 瑕疵, 质量问题, 品质问题, 有问题, 有毛病, 次品, 不良品, 损坏, 破损, 裂, 烂, 碎, 失灵, 黑屏, 花屏, 闪屏, 蓝屏, 死机, 当机,
                划痕, 刮痕, 没法用, '/[测显放读]示?不[出了]/', 杂音, 电流声, 漏液, 鼓包, 断连, 不亮, 不响, 不工作, 不能用, 用不了, '/[没无冇]有?(?:声|反应|画面)/', '/(?:开|充|叉|连|按|撳|配对|同步)(?:不[了上进到起]|唔到)/',
                '/(?:无法|不能)(?:开机|充电|连|配对|同步|使用)/',
                faulty, fault, broken, broke, defective, defect, damaged, cracked, dead, died, doa, malfunctioning, flickers, flickering, crackling,
                scratched, dented, silent, buzzing, static, no sound, '/(?:not|n.?t|never|stopped|wont) (?:work|charg|hold|respond|turn|power|boot|pair|connect|sync|start|switch)\w*/']
        examples: [左边那只一直滋滋响, 屏幕上有一条绿线, 用着用着自己就关机了, 按键按下去弹不起来, 电池半小时就没电, 声音断断续续的, 键盘有几个键打不出字,
                   表带收到就是断的, 触屏经常乱跳, 充电的时候烫得吓人, 聲音一邊大一邊小, 螢幕一直閃, 一直自動重開機, 轉軸鬆掉了, 收到就有刮痕跟凹洞,
                   右邊隻耳成日斷線, 個mon有亮點, 叉極都唔滿, the right bud cuts out every minute, there's a green line down the display,
                   it shuts itself off at random, the hinge came loose on day one, battery drains in half an hour, one side is much quieter,
                   keys stick and type twice, it overheats and freezes, the touch screen ignores me, it keeps restarting,
                   battery dies within an hour so refund me, the mic cuts out and I want to return it, it keeps freezing so I want my money back,
                   老是自动断开 我要退货, 电量掉得飞快 给我退款, 按鍵卡住了 想退貨, 成日自己熄機 想退錢]
      unwanted:
        label: {en: I don't want it, zh-Hans: 不想要了, zh-Hant: 不想要了}
        words: [不想要, 不要了, 唔想要, 唔要, 不喜欢, 唔钟意, 唔中意, 不合适, 不适合, 唔啱, 不需要了, 用不到, 用不上, 用不着, 用唔着, 买错, 拍错, 买多, 买重, 后悔,
                无理由, 改变主意, 改变心意, 鉴赏期, 个人原因, '/[没冇无]有?(?:坏|毛病|问题|质量问题|瑕疵|故障)/',
                '/[没冇无]有?(?:什么|咩|乜)?(?:特别的?)?(?:原因|理由)/', 不想说, 不方便说, 就是想退, 后者,
                no particular reason, no real reason, rather not say, just because, the latter,
                changed my mind, change of mind, no reason, unwanted, by mistake, by accident, regret, no longer need, no longer want,
                '/(?:do not|don.?t|didn.?t) (?:really )?(?:want|need|like)/', '/nothing(?:.s| is)? wrong/', works fine, not faulty, not broken]
        examples: [颜色跟我想的不一样, 戴着不太舒服, 家里人已经送了一个, 别家更便宜, 太重了背不动, 想换个别的牌子, 用不惯, 样子一般般, 觉得太贵了, 对象嫌丑,
                   音质没我想的好, 戴久了夾頭, 尺寸太大了, 跟想像中不太一樣, 朋友送了一樣的, 太重唔慣用, 覺得唔抵, it's not really my style,
                   found it cheaper elsewhere, too heavy for my bag, got the same one as a gift, not comfortable on my ears,
                   bigger than I expected, I prefer my old one, not worth the money to me, the bass is weaker than I hoped]
    neither: [我要退货, 帮我退一下, 申请退款, 这个能退吗, 收到了想退, 我想换货, 怎么办退货, 把钱退给我, 手表退掉, 耳机要退, 电脑我要退了, 这单退了吧, 我要退貨退款, 麻煩幫我辦退貨,
              我想申請退貨, 唔該幫我退, 想退咗佢, 可以退錢嗎, 筆電想退, I want to return this, refund please, can I send it back, I need to return my order,
              start a return, I want my money back, return the watch, I'd like to return my headphones, exchange it, return, refund, 退货, 退款,
              不知道, 你看着办, 快点处理, 唔知, I don't know, just do it]

  remedy:
    type: choice
    ask: {en: Would you like a refund or an exchange?, zh-Hans: 您想退款还是换货？, zh-Hant: 您想退款還是換貨？}
    options:
      exchange:
        words: [换货, 要换, 想换, 换新, 换一个, 换一台, 换一副, 换个新, 换过, 更换, 调换, exchange, replace, replacement, swap, new one]
      refund:
        words: [退款, 退钱, 退货, refund, money back]

  invoice_kind:
    type: choice
    ask:
      en: Is the invoice personal, or for a company?
      zh-Hans: 请问开个人发票还是公司发票？
      zh-Hant: 請問要開個人發票還是公司發票？
    options:
      personal:
        label: {en: Personal, zh-Hans: 个人, zh-Hant: 個人}
        words: [私人, 自己, 本人, 二联, individual, private, myself, for me, just me, my name, my own name]
      company:
        label: {en: Company, zh-Hans: 公司, zh-Hant: 公司}
        words: [企业, 单位, 对公, 专票, 统编, 统一编号, 三联, business, corporate, employer, firm]

  company:
    type: text
    labels: [抬头, 公司名称, 公司名, 单位名称, company name, business name, made out to, in the name of]
    pattern: '.{2,}(?:有限公司|责任公司|集团|工作室|事务所)|\w.* (?:ltd|limited|inc|llc|corp|gmbh|plc|co)\b'
    ask: {en: What's the company's name?, zh-Hans: 请问发票抬头（公司名称）是什么？, zh-Hant: 請問發票抬頭（公司名稱）是什麼？}

  tax_number:
    type: code
    pattern: '[19y5][0-9a-z]\d{6}[0-9a-z]{10}|\d{6}[0-9a-z]{9}|(?!20)[0-8]\d{7}' # mainland, old mainland, Taiwan
    cues: [税号, 纳税人识别号, 统编, 统一编号, 信用代码, tax number, tax id, tax no, vat number]
    ask: {en: What's the company's tax number?, zh-Hans: 请问公司的税号是多少？, zh-Hant: 請問公司的稅號（統一編號）是多少？}
    ask_again:
      en: That doesn't look like a tax number. Most have 18 letters and digits.
      zh-Hans: 这不太像税号，税号一般是 18 位数字和字母，请再核对一下。
      zh-Hant: 這不太像稅號，稅號一般是 18 位英數字，請再核對一下。
