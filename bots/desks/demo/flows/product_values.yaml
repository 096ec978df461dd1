# What the product and fault flows read from a message.
values:
  product:
    type: choice
    several: true
    remember: true
    instead_of: kind
    starts: product_facts
    cues: [那款, 那台, 那部, 那副, 嗰部, model, product] # as in "the model I asked about"
    ask: {en: Which product do you mean?, zh-Hans: 请问您想了解哪一款？, zh-Hant: 請問您想了解哪一款？}
    options:
      AirLite 13: {label: AirLite 13, words: ['/air ?-?li[tg]h?t?e?(?: ?13)?/']}
      Voyager 14: {label: Voyager 14, words: ['/voy[ae]?g[ea]r(?: ?14)?/']}
      Basic 15: {label: Basic 15, words: ['/basic ?15/', '/(?:(?<=the )|(?<![a-z] ))basic(?![a-z]| [a-z])/']}
      Titan 16: {label: Titan 16, words: ['/titan(?: ?16)?/']}
      Pods Mini: {label: Pods Mini, words: ['/(?<![a-z])pods? ?mini/', pods]}
      Quiet Max: {label: Quiet Max, words: ['/qui(?:et|te) ?max/']}
      Fit Watch 2: {label: Fit Watch 2, words: ['/fit ?watch(?: ?2(?!\d))?/']}

  kind:
    type: choice
    remember: true
    instead_of: product
    ask:
      en: Is that a laptop, headphones or a watch?
      zh-Hans: 请问是笔记本、耳机还是手表？
      zh-Hant: 請問是筆電、耳機還是手錶？
    options:
      audio:
        label: {en: Headphones, zh-Hans: 耳机, zh-Hant: 耳機}
        words: [耳塞, 耳麦, 耳筒, 耳罩, headphone, earphones, earphone, earbuds, earbud, buds, headset]
      watch:
        label: {en: Watch, zh-Hans: 手表, zh-Hant: 手錶}
        words: [手环, 智能表, 只表, 块表, watches, smartwatch]
      laptop:
        label: {en: Laptop, zh-Hans: 笔记本, zh-Hant: 筆電}
        words: [电脑, 本子, 游戏本, 轻薄本, laptops, notebook, computer, pc]

  aspect:
    type: choice
    several: true
    ask: {en: What would you like to know about it?, zh-Hans: 您想了解哪方面？, zh-Hant: 您想了解哪方面？}
    options:
      price:
        words: ['/(?<![运邮递]费)(?<![运邮递]费要)多少钱/', 价格, 价钱, 售价, 价位, 什么价, 啥价, 几块, 多少元, 多少块, 卖多少, 怎么卖, 点卖, 贵, 便宜, '/(?<![退补])差价/', 平啲,
                price, prices, priced, cost, costs, '/how much(?! (?:does .{0,20}weigh|(?:is |for )?(?:the )?(?:delivery|shipping|postage)|ram|memory|storage|battery|heavier|lighter|longer))/', cheaper, expensive, go for]
      battery:
        words: [续航, 电池, 待机, 电量, 耐用, '/[用撑听顶][得到]?(?:多久|多长|几久|几耐|几个?(?:小时|钟|天|日))/', battery, last, lasts, runtime, hours]
      weight:
        words: [多重, 几重, 重量, 重不重, 重吗, 轻, 公斤, 几斤, 多少克, weight, weigh, weighs, heavy, heavier, light, lighter, kg]
      stock:
        words: ['/有[现存]?货/', 现货, 库存, 存货, 缺货, 没货, 冇货, 有得卖, 还有吗, 能买, 买得到, 卖完, stock, available, availability, sold out]
      gaming: {words: [游戏, 打机, 电动, 电玩, 电竞, gaming, games]}
      noise_cancelling: {words: [降噪, 抗噪, noise, anc]}
      water_resistant: {words: [防水, 游泳, 游水, 洗澡, 冲凉, 淋雨, waterproof, water, swim, swimming, shower, rain]}
      unlisted: # what the catalogue doesn't say, so that "how good is its screen?" doesn't get the price
        words: [颜色, 配色, 内存, 记忆体, 硬盘, 硬碟, 存储, 容量, 处理器, 显卡, 芯片, 晶片, 配置, 系统, 屏幕, 分辨率, 解析度, 刷新率, 尺寸, 厚, 材质, 接口, 键盘, 摄像头,
                镜头, 散热, 音质, 低音, 延迟, 麦克风, 通话, 蓝牙版本, 心率, 血氧, 定位, 快充, 无线充, 充电器, 充电线, 充电时间, 配件, 赠品, 表带, 保护套, 产地, 补货, 到货,
                换电池, 维修, 二手, 平板, 苹果, 华为, 小米, 联想, '/充(?:满|电|饱)(?:要|需)/',
                colour, colours, color, colors, ram, memory, storage, ssd, cpu, gpu, processor, graphics, screen, touchscreen, display, resolution, size, dimensions,
                ports, hdmi, keyboard, webcam, camera, sound quality, bass, latency, microphone, mic, gps, nfc, heart rate, charger, cable, strap,
                accessories, to charge, charging time, restock, '/when .{0,30}back in stock/', repair, iphone, ipad, macbook, airpods]
      overview:
        words: [介绍, 入耳, 头戴, in-ear, over-ear, 怎么样, 点样, 如何, 好用, 好不好, 特点, 卖点, 优点, 区别, 差别, 分别, 不同, 差在, 对比, 比较, 比一比, 哪个好, 哪款好, 边个好, 边部好, 怎么选, 点拣, 了解,
                tell me about, overview, any good, compare, comparison, difference, differ, vs, versus, better, should i get, should i buy]

  budget:
    type: number
    remember: true
    cues: [预算, 以内, 以下, 之内, 左右, 上下, 不超过, 不要超过, 唔过, 最多, 封顶, 只有, 低于, 块, 元, 蚊, 内, ¥, $,
           budget, under, below, within, around, about, up to, less than, at most, max, tops, spend, only have, yuan, rmb]
    ask: {en: What's the most you'd like to spend?, zh-Hans: 您的预算大概是多少？, zh-Hant: 您的預算大概是多少？}

  need:
    type: choice
    ask: {en: What matters most to you?, zh-Hans: 您最看重哪一点？, zh-Hant: 您最在意哪一點？}
    options:
      gaming: {words: [游戏, 打机, 电动, 电玩, 电竞, 吃鸡, gaming, games, game, gamer]}
      noise_cancelling: {words: [降噪, 抗噪, 消噪, 隔音, noise, anc]}
      water_resistant: {words: [防水, 游泳, 游水, waterproof, water resistant, swim, swimming]}
      light: {words: [轻, 便携, 好带, 携带, light, lighter, lightest, lightweight, portable, carry]}
      long_battery: {words: [续航, 电池, 待机, 耐用, 长气, battery, longest, all day]}
      cheapest: {words: [便宜, 实惠, 最平, 平啲, 平价, 划算, 入门, 最低, cheap, cheaper, cheapest, affordable, least expensive, lowest]}

  months:
    type: choice
    ask: {en: Over how many months?, zh-Hans: 您想分几期？, zh-Hant: 您想分幾期？}
    options:
      "3": {words: ['/(?<!\d)[3三] ?(?:期|instal+ments)/']}
      "6": {words: ['/(?<!\d)[6六] ?(?:期|instal+ments)/']}
      "12": {words: ['/(?:12|十二) ?(?:期|instal+ments)/']}

  symptom:
    type: choice
    ask: {en: What exactly is going wrong?, zh-Hans: 具体是什么情况？, zh-Hant: 具體是什麼狀況？}
    options:
      danger: {words: [冒烟, 出烟, 起火, 着火, 烧焦, 焦味, 鼓包, 鼓起, 发胀, 膨胀, 漏电, 爆炸, smoke, smoking, fire, burning, swollen, swelling, bulging, sparks]}
      link:
        words: [配对, 蓝牙, 连接, 连线, 同步, 数据, 步数, '/[连搜传找驳配][不唔][上到了]/', pair, pairing, paired, connect, connecting, connection, bluetooth,
                sync, syncing, synced, synchronise, app, '/(?:not|n.?t|wont) (?:pair|connect|sync|show|find)\w*/', '/(?:不|没|无法|不能)(?:配对|连接|同步)/']
      power:
        words: [开机, 启动, 黑屏, 电源键, '/开[不唔][了到起开]/', '/(?:不|没法|无法|不能)(?:开机|启动)/', 没反应, 冇反应, 打不开, 不亮,
                boot, booting, dead, black screen, power, '/(?:not|n.?t|wont) (?:start|turn|boot|power|switch|come)\w*/']

  solved:
    type: choice
    only_when_asked: true
    ask: {en: Did that fix it?, zh-Hans: 这样操作后解决了吗？, zh-Hant: 這樣操作後解決了嗎？}
    options:
      "no":
        label: {en: Still not working, zh-Hans: 还是不行, zh-Hant: 還是不行}
        words: [还是, 仍然, 依然, 依旧, 照样, 不行, 没用, 冇用, 唔得, 没解决, 没好, 不管用, 一样, 试过, 没反应, 没效,
                still, same, no change, no luck, already tried, tried that, nothing, '/(?:not|n.?t) (?:work|help|fix)\w*/']
      "yes":
        label: {en: That fixed it, zh-Hans: 解决了, zh-Hant: 解決了}
        words: [好了, 可以了, 行了, 解决, 搞定, 搞掂, 得咗, 得啦, 成功, 正常了, 连上了, 有用, worked, works, working now, fixed, solved, sorted, did the trick]
