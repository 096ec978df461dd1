# Chinese, for telling what a question asks and whether a passage holds it. Everything is matched against folded text:
# Simplified, lower case, with the synonyms applied. Patterns are regular expressions; word lists are split at spaces.

# Kinds of thing. A question that matches `asked` is answered only by a text that matches `given`.
kinds:
  duration:
    asked: 多久|多长|几(?:个)?(?:工作|自然)?[天日年月周]|几个?(?:小时|钟|礼拜|星期)|多少个?(?:工作日|小时|日|月|年)|时效|期限|有效期|过期|到期|快不快|很久
    given: (?:[\d一两二三四五六七八九十半]\s*个?\s*(?:工作|自然|营业)?(?:[天日年月周秒期]|小时|分钟|星期))|当[天日]|次日|隔[天日]|即时|立即|实时|永久|终身|长期|(?:发货|付款|签收)[前后]|\d ?h\b
  instalments:
    asked: 几期|多少期
    given: '[\d三六九十]\s*期'
  repair_time:
    asked: (?:(?<![保装])修(?![改订])|维修).{0,5}(?:多久|多长|几天|多少天)|(?:多久|几天).{0,3}修好
    given: 修.{0,10}\d\s*个?(?:工作日|[天周])
  time_of_day:
    asked: 几点|(?:工作|营业|上班|办公|服务)时间|上班|下班
    given: \d:\d\d|\d\s*[点时]|24\s*小时|全天
  price:
    asked: 多少钱|多少[元块]|几[块元]|什么价|售价|收费|(?:运费|费用|价格|价钱).{0,3}(?:多少|怎么[算收])|多少.?运费|要不?要?钱|包邮
    given: '[¥$€£]\s*\d|\d\s*(?:元|块|港币|美元)|免费|包邮|不收|差价|全额|承担|自付|自理'
  payer:
    asked: (?:谁|哪个)来?(?:出|付|给|掏|承担|负担|负责)|算谁|自己(?:出|付|掏|给|承担|负担)|你们(?:出|付|掏|承担|负担)[吗么的]
    given: 承担|负担|负责|自付|自理|包邮|由.{1,6}(?:支付|付|出)
  interest:
    asked: 利息|利率|免息|[有收]息|年化|费率
    given: 息|利率|费率|年化
  surcharge:
    asked: 手续费|服务费|附加费
    given: 手续费|服务费|附加费|费率|额外
  tax:
    asked: 关税|税率|税点|税费|[交缴课打扣含退]税|个点的税|海关|报关|清关
    given: 税(?!号)|海关|报关|清关
  insurance:
    asked: 保险|(?:运费|碎屏|意外|退货)险
    given: 险
  colour:
    asked: 颜色|配色|什么色|[黑白红蓝绿粉银灰金紫黄]色
    given: 颜色|配色|[黑白红蓝绿粉银灰金紫黄]色
  size:
    asked: 尺寸|尺码|多厚|多宽|几[寸吋]|(?:屏幕|体积)多大
    given: 尺寸|尺码|\d\s*(?:英?[寸吋]|厘米|毫米|公分|cm|mm)
  weight:
    asked: 多重|几重|重量|几[斤克]|几公斤
    given: 重量|\d\s*(?:kg|g\b|克|公斤|千克|斤)
  material:
    asked: 材质|材料做|面料|什么做的
    given: 材质|材料|面料|金属|塑料|合金|棉|皮革
  origin:
    asked: 产地|哪里?[产生]|哪国|从哪|哪里发|发货地|哪个仓|仓库在
    given: 产地|产自|制造|生产|仓|从.{1,8}[发寄]
  address:
    asked: (?:店|公司|中心|[网修]点|总部|铺头?)(?:都|是|开)?在(?:哪|边|什么地方)|地址(?:是|在)?(?:哪|多少|什么)|(?:哪个|什么)地址|(?:退货|维修|寄回|寄修)(?:的?地址|.{0,2}[寄送][到去]?哪)
    given: '[路街道巷].{0,8}\d+\s*号|位于|地址[:是为见]|地址.{0,12}(?:页面|显示|短信|发给)'
  phone_number:
    asked: 电话(?:是|号)?(?:多少|几号|码)|热线|专线|客服电话|联系电话
    given: \d{3}[\d -]{4,}\d|电话|热线|专线
  email:
    asked: 邮箱(?:是|地址)|(?:你们|客服)的?(?:邮箱|电邮|信箱)
    given: \w@\w|邮箱|电邮|信箱
  collection:
    asked: 上门|到府|自[提取]|取件|[来到]家里?来?[取拿收]|(?:超商|门店|到店|门市).{0,2}取
    given: 上门|到府|自[提取]|取件|取货|揽收
  how_to_get:
    asked: (?:哪里?|怎么|如何)(?:可以|能)?(?:领|攞|抢)|(?:不能|没法|可以|能)领|有.{0,4}[领抢]吗
    given: 领|发放|获[得取]|赠送

# A member stands for its group: a passage about the mainland answers a question about Wuhan.
# Groups of one `sort` exclude each other, so that passage does not answer a question about Japan.
# A passage that rules out a `catch_all` group answers whatever is asked about its members.
groups:
  mainland:
    sort: place
    names: 大陆 国内 境内 全国
    members: >-
      北京 上海 天津 重庆 河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 海南 四川 贵州 云南 陕西 甘肃
      青海 内蒙古 内蒙 广西 西藏 宁夏 新疆 江浙沪 东北 广州 深圳 杭州 南京 苏州 成都 武汉 西安 长沙 郑州 济南 青岛 沈阳 大连 哈尔滨 长春
      合肥 福州 厦门 南昌 昆明 贵阳 南宁 海口 三亚 兰州 西宁 银川 拉萨 乌鲁木齐 呼和浩特 石家庄 太原 宁波 无锡 东莞 佛山 珠海 温州
  hong_kong: {sort: place, names: 香港 港澳台 港澳, members: 九龙 新界 港岛 旺角 沙田 荃湾 屯门 元朗 观塘 铜锣湾 尖沙咀 将军澳}
  macau: {sort: place, names: 澳门, members: 氹仔 路环}
  taiwan: {sort: place, names: 台湾, members: 台北 新北 桃园 台中 台南 高雄 基隆 新竹 嘉义 苗栗 彰化 南投 云林 屏东 宜兰 花莲 台东 澎湖}
  countries:
    sort: place
    catch_all: true
    names: 海外 国外 境外 外国 国际 跨国 跨境 其他国家 其他地区
    members: >-
      美国 加拿大 英国 法国 德国 意大利 义大利 西班牙 荷兰 瑞士 瑞典 俄罗斯 欧洲 日本 韩国 新加坡 马来西亚 大马 泰国 越南 菲律宾 印尼
      印度 东南亚 澳洲 澳大利亚 新西兰 纽西兰 巴西 墨西哥 非洲 迪拜 杜拜 纽约 洛杉矶 伦敦 巴黎 东京 大阪 首尔 悉尼 雪梨 多伦多 温哥华
  ways_to_pay:
    sort: payment
    names: 支付方式 付款方式
    members: 支付宝 微信支付 微信 花呗 信用卡 借记卡 储蓄卡 银行卡 银联 云闪付 万事达 维萨 运通 八达通 街口 转数快 刷卡

# Words that may stand for each other when a passage is searched for what a question says.
# A single character counts in a passage's favour, never against it.
alike:
  - 寄 送 配送 送货 运送 送达 送到 寄到 寄往 寄送 邮寄 寄去 发到 发往 到货 收到 收货 到手 拿到 快递 物流 货运 包裹 派送
  - 发 发货 寄出 发出 出库 寄出去 寄出来 备货
  - 运费 包邮 含运
  - 退 退货 退回 退掉 退换 退换货 寄回 退回去 寄回去
  - 换 换货 更换 换新 调换 包换 退换 退换货
  - 退款 退还 退回 返还 到账 退回来 还给 恢复
  - 坏 质量 瑕疵 瑕疵品 故障 毛病 次品 缺陷 不良 损坏 坏掉
  - 无理由 理由 喜欢 合适 满意 后悔 反悔
  - 付款 承担
  - 支付方式 卡 账号 余额
  - 现金 货到付款
  - 付 付款 支付 付钱 结账 给钱 买单 汇款
  - 改 修改 更改 变更 改动 更换 改成
  - 撤 取消 撤销 撤单 作废
  - 修 维修 修理 送修 保修 返修
  - 进水 入水 泡水 落水 浸水 掉水 水里
  - 摔 跌 摔落 摔坏 跌落 摔碎 摔到 跌烂
  - 拆 拆封 拆开 开封 打开 开盒
  - 补偿 差价
  - 降价 便宜 特价 差价 保价
  - 审核 审批 批准
  - 过期 到期 失效 有效期 清零 作废
  - 公司 企业 单位 抬头
  - 公司 快递
  - 票 发票 开票 收据 报销
  - 电子 纸质 纸本
  - 券 卷 优惠券
  - 叠 叠加 同时 并用 多张 两张
  - 工作 上班 下班 营业 办公 在线 值班 休息 放假
  - 人工 真人 专人 客服
  - 周末 周六 周日 星期六 星期天 星期日 礼拜六 礼拜天 礼拜日 假日
  - 快递 物流 货运 快递公司 物流公司
  - 购买 消费 购物 下单

# Words that say nothing of what is asked. Single characters, pronouns, numbers and the like need no entry.
common: >-
  请问 想问 问下 问问 咨询 请教 了解 知道 告诉 麻烦 谢谢 你好 您好 亲亲 老板 掌柜 店家 商家 卖家 不好意思 打扰 重新 帮忙 帮我 看看 看下 确认 说说
  可以 能够 不能 能不能 能否 可否 是否 是不是 有没有 没有 要不要 会不会 行不行 不会 不行 不用 不要 不了 没法 无法 需要 必须 应该 可能 想要
  支持 提供 接受 允许 包括 包含 属于 算是 使用 进行 处理 办理 操作 申请 选择 得到 获得 开始 完成 出现 发现 觉得 感觉 担心 打算 准备 考虑
  一般 通常 正常 大概 大约 具体 到底 一共 总共 最多 最少 最快 最晚 最迟 最长 最低 最高 至少 左右 以上 以内 之内 之后 之前 以后 超过 默认 一定
  时间 时候 时长 期间 多久 多长 多长时间 很久 情况 问题 事情 方式 方法 办法 流程 步骤 规则 规定 规矩 政策 条件 要求 限制 标准 说明 范围 门槛
  东西 商品 产品 宝贝 货品 物品 订单 单子 店里 店铺 你家 这边 那边 地方 地区 服务 信息 资料 金额 费用 价格 价钱 收费 多少钱 块钱 计算 免费
  怎么 怎么办 怎么样 如何 什么样 意思 的话 比如 假如 要是 万一 如果 另外 还有 还是 就是 一起 一块儿 直接 真的 小心 不小心 好像 听说 已经
  出来 出去 回来 回去 过来 过去 起来 下来 不到 不够 不满 不想 原来 本来 不快 快点 很快 方便 今天 明天 工作日 小时 星期 礼拜 负担 承担 负责
  今晚 今年 今日 昨天 后天 前天 早上 上午 中午 下午 晚上 现在 目前 最近 刚才 刚刚 当天 当时 平时 平常 之间 随时 马上 暂时 下周 上周 本周
  类型 种类 期限 假设 一般来说 全部 所有 花钱
  没什么 小姐姐 小哥哥 美女 帅哥 大哥 同胞 随便 试试 试一下 来得及 不知 明白 清楚 入手 手上 手里 手头 家里 本身 其实 单纯 安排 合作 符合 适用
  朋友 家人 妈妈 爸爸 孩子 女儿 儿子 老婆 老公 女朋友 男朋友 同事 自己 出差 着急 急用 第一次 下单 购买 买来 买回去 买东西 收到 拿到 到手
# Characters that carry little. A word made only of these says nothing, nor do they change a word that they are joined to.
light: >-
  的了是有在要能会可以不没无我你您他她它们这那哪个些么吗呢吧啊呀哦喔啦嘛哈亲来去到过出回上下里内外前后中时就都也还再又才很太最更挺好多少几
  给把被让叫帮用做搞弄算得地着想问看说讲知买卖拍订收拿取开办管行走等需该应请对跟和与或从往向按比当为如果但而且只已未先新大小长快慢早晚久次
  件单张条台部款种家店货钱元块蚊费期天日月年周点分人事话样嘞喇咁系啲咩嘢住埋返翻哇欸诶俺咱哟呗咯噢隔使花㗎一二两三四五六七八九十百千万满够起掉成完见找加带放打包满总共
# What customers buy. Naming it helps to pick a sentence, but a policy need not name it to apply.
goods: >-
  电脑 笔记本 手机 耳机 手表 平板 相机 机器 设备 屏幕 衣服 鞋子 裙子 家具 电器

# The forms of a question that leans on the one before.
follow_up: ^(?:那么?|咁|噉|还有|如果是|要是|换成)|(?:呢|的话|咧|也(?:行|可以|一样|算|是)[吗么不])\W*$
# A question about the customer's own affairs, which is no follow-up to a policy.
personal: 我[的这那张件买]|[这那][单笔]|订单
# A sentence that makes no sense without the one before it.
continuing: ^(?:否则|此外|另外|然后|之后|但|不过|其中|它|该|此|这|上述)
# A sentence that rules something out.
excluding: 不支持|不能|无法|不提供|不配送|不寄|不送|暂不|[只仅](?:配送|寄|送|限|支持|发)
