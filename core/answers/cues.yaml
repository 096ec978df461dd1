# What questions are like in any business. Everything is matched against folded text: Simplified, lower case, with the
# synonyms applied. Each list has a regular expression for English and one for Chinese.

# What a question may ask for. A passage that does not match `given` is less likely to answer it.
kinds:
  duration:
    asked:
      - '\bhow (?:long|soon|quick|quickly|fast|late)\b|\bhow many (?:\w+ )?(?:hours|days|weeks|months|years)\b|\b(?:deadline|expir\w+|eta|time ?frame|time limit)\b'
      - '多久|多长|几(?:个)?(?:工作|自然)?[天日年月周]|几个?(?:小时|钟|礼拜|星期)|多少个?(?:工作日|小时|日|月|年)|时效|期限|有效期|过期|到期|快不快|很久'
    given:
      - '\b(?:\d+|an?|one|two|three|four|five|six|seven|ten|twelve|thirty)[ -]?(?:(?:working|business|calendar) )?(?:h|seconds?|minutes?|hours?|days?|weeks?|months?|years?)\b|\b(?:same|next)[ -](?:\w+ )?day\b|\b(?:immediate|instant|lifetime|never|before|until|overnight)'
      - '(?:[\d一两二三四五六七八九十半]\s*个?\s*(?:工作|自然|营业)?(?:[天日年月周秒期]|小时|分钟|星期))|当[天日]|次日|隔[天日]|即时|立即|实时|永久|终身|长期|\d ?h\b'
  time_of_day:
    asked:
      - '\bwhat (?:time|hours)\b|\b(?:opening|business|office|working|support|your) hours\b'
      - '几点|(?:工作|营业|上班|办公|服务)时间|上班|下班'
    given:
      - '\d:\d\d|\d ?[ap]\.?m\b|24/7|around the clock'
      - '\d:\d\d|\d\s*[点时]|24\s*小时|全天'
  price:
    asked:
      - '\bhow much\b(?! (?:time|longer|ram|memory|storage|battery|notice)|.*\bweigh)|\bwhat(?:''s| is| are| does| would).{0,25}\b(?:cost|fees?|charges?|postage)\b|\bfree (?:shipping|delivery|postage)|\b(?:shipping|delivery) free\b'
      - '多少钱|多少[元块]|几[块元]|什么价|售价|收费|(?:运费|费用|价格|价钱).{0,3}(?:多少|怎么[算收])|多少.?运费|要不?要?钱|包邮'
    given:
      - '[¥$€£] ?\d|\d ?(?:yuan|rmb|cny|usd|dollars?|euros?|pounds?|%)|\b(?:free|no charge|difference|in full|you pay|we pay)\b'
      - '[¥$€£]\s*\d|\d\s*(?:元|块|港币|美元)|免费|包邮|不收|差价|全额|承担|自付|自理'
  payer:
    asked:
      - '\bwho(?:''s| is| will| has to)? (?:pay|cover|bear|foot)'
      - '(?:谁|哪个)来?(?:出|付|给|掏|承担|负担|负责)|算谁|自己(?:出|付|掏|给|承担|负担)|你们(?:出|付|掏|承担|负担)[吗么的]'
    given:
      - '\b(?:pays?|paid by|covers?|covered by|expense|responsible|prepaid)\b'
      - '承担|负担|负责|自付|自理|包邮|由.{1,6}(?:支付|付|出)'

# The forms of a question that leans on the one before.
follow_up:
  - '^(?:ok(?:ay)?\W+|so\W+|thanks\W+)?(?:and|but|what about|how about|what if|same for|to|for)\b|\b(?:then|instead|too)\W*$|^(?:do|are|can|will) (?:they|those)\b'
  - '^(?:那么?|咁|噉|还有|如果是|要是|换成)|(?:呢|的话|咧|也(?:行|可以|一样|算|是)[吗么不])\W*$'

# A question about the customer's own affairs, which is no follow-up.
personal:
  - '\b(?:my|mine|(?:this|that|the) order)\b'
  - '我[的这那张件买]|[这那][单笔]|订单'

# A sentence that makes no sense without the one before it.
continuing:
  - '^(?:it|its|they|this|that|these|those|otherwise|then|however|but|after that|if so|if not)\b'
  - '^(?:否则|此外|另外|然后|之后|但|不过|其中|它|该|此|这|上述)'

# A sentence that only announces what a page is about.
lead_in:
  - '^(?:learn|find out|read on|in this (?:article|guide|page)|this (?:article|guide|page|section))\b'
  - '^(?:本文|本页|本指南|本节|以下是|下面是|以下为)'

# Words that say nothing of what is asked. Single Chinese characters, pronouns and numbers need no entry.
common: >-
  a able about above accept actually after again ago all allow allowed already also always am amount an and another
  any anybody anyone anything anyway apply approximately are aren around as ask at available back be because been
  before being below best between big bit both btw but by came can cannot case chance check come condition cost could
  curious current currently d day deadline deal detail did didn do does doesn doing don done down during each earliest
  either else end enough eta even ever every exactly expect explain extra far fast few find fine first for from
  general generally get give go goes going gone good goods got guy had handle happen has hasn have haven having he
  hello help her here hey hi him his hope how however i idea if in include info information instead into is isn issue
  it item its just keep kind know land large last late later latest least let like limit ll long longer look lot m
  made make many max maximum may maybe me mean method might min mine minimum more most much multiple must my need
  never new next no normal normally not now number of off offer oh ok okay on once one only onto option or order other
  our out over own per period place please policy possible price problem process product provide put question quick
  quickly quite rather re really receive regarding request require requirement right roughly rule s said same say see
  service several shall she should since so some someone something soon sorry sort spend standard start still stuff
  such suppose sure t take taken tell term than thank that the their them then there these they thing think this those
  though three through til till time timeframe to today tomorrow too took total try turn two type typical typically
  under until up upon us use used usual usually ve very via wait want was wasn way we well went were what when where
  whether which while who whos whom why will window wish with within without won wonder would yes yesterday yet you
  your yours im ive id ballpark become single whole entire yo rn lol tbh tho ya yeah yep bro mate dude folks gotta
  kinda honestly basically simply based live living less people person say tonight friend family mum mom dad wife
  husband son daughter kid
  请问 想问 问下 问问 咨询 请教 了解 知道 告诉 麻烦 谢谢 你好 您好 亲亲 不好意思 打扰 重新 帮忙 帮我 看看 看下 确认 说说 可以
  能够 不能 能不能 能否 可否 是否 是不是 有没有 没有 要不要 会不会 行不行 不会 不行 不用 不要 不了 没法 无法 需要 必须 应该 可能
  想要 支持 提供 接受 允许 包括 包含 属于 算是 使用 进行 处理 办理 操作 申请 选择 得到 获得 开始 完成 出现 发现 觉得 感觉 担心
  打算 准备 考虑 一般 通常 正常 大概 大约 具体 到底 一共 总共 最多 最少 最快 最晚 最迟 最长 最低 最高 至少 左右 以上 以内 之内
  之后 之前 以后 超过 默认 一定 时间 时候 时长 期间 多久 多长 多长时间 很久 情况 问题 事情 方式 方法 办法 流程 步骤 规则 规定
  规矩 政策 条件 要求 限制 标准 说明 范围 门槛 东西 商品 产品 货品 物品 订单 你家 这边 那边 地方 地区 服务 信息 资料 金额 费用
  价格 价钱 收费 多少钱 块钱 计算 免费 怎么 怎么办 怎么样 如何 什么样 意思 的话 比如 假如 要是 万一 如果 另外 还有 还是 就是
  一起 一块儿 直接 真的 小心 不小心 好像 听说 已经 出来 出去 回来 回去 过来 过去 起来 下来 不到 不够 不满 不想 原来 本来 不快
  快点 很快 方便 今天 明天 工作日 小时 星期 礼拜 负担 承担 负责 今晚 今年 今日 昨天 后天 前天 早上 上午 中午 下午 晚上 现在
  目前 最近 刚才 刚刚 当天 当时 平时 平常 之间 随时 马上 暂时 下周 上周 本周 类型 种类 期限 假设 一般来说 全部 所有 花钱 没什么
  小姐姐 小哥哥 美女 帅哥 大哥 随便 试试 试一下 来得及 不知 明白 清楚 手上 手里 手头 家里 本身 其实 单纯 安排 合作 符合 适用
  朋友 家人 妈妈 爸爸 孩子 女儿 儿子 老婆 老公 女朋友 男朋友 同事 自己 第一次
