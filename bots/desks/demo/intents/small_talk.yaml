# Small talk. Each `reply` is a wording key.
# The examples are model-written and model-labelled.

greeting:
  title: {en: Hello, zh-Hans: 打招呼, zh-Hant: 打招呼}
  description: A greeting, or a check that someone is there, with no request yet.
  handler: small_talk
  reply: greeting
  examples:
    - 你好
    - 您好
    - 在吗
    - 在不在
    - 有人吗
    - 哈喽
    - 嗨
    - 早上好
    - 下午好
    - 晚上好
    - 亲在吗
    - 在么亲
    - 你好呀
    - 老板在吗
    - 喂
    - 你好，想咨询一下
    - 请问一下
    - 打扰一下
    - 想问个问题
    - 客服你好
    - 在嘛
    - 哈囉
    - 您好，請問有人在嗎
    - 早安
    - 午安
    - 安安
    - 嗨嗨
    - 不好意思想請問
    - 你好，想請教一下
    - 有冇人喺度
    - 早晨
    - 喂你好
    - 唔該想問下
    - 喺唔喺度
    - hi
    - hello
    - hey
    - hey there
    - good morning
    - good afternoon
    - good evening
    - anyone there?
    - hello is anybody here
    - hiya
    - yo
    - helo
    - hi, I have a question
    - can you help me
    - excuse me
    - are you there
    - quick question

thanks:
  title: {en: Thanks, zh-Hans: 道谢, zh-Hant: 道謝}
  description: The customer says thank you.
  handler: small_talk
  reply: thanks
  examples:
    - 谢谢
    - 谢谢你
    - 多谢
    - 感谢
    - 谢啦
    - 好的谢谢
    - 辛苦了
    - 麻烦你了
    - 太感谢了
    - 谢谢亲
    - 3q
    - 谢了哈
    - 明白了，谢谢
    - 非常感谢你的帮助
    - 蟹蟹
    - 不用转人工了，谢谢
    - 謝謝您
    - 感恩
    - 謝囉
    - 了解，謝謝
    - 感謝協助
    - 謝謝你的說明
    - 辛苦你了
    - 唔該晒
    - 多謝晒
    - 唔該你
    - 好呀唔該
    - 麻煩晒你
    - thx啦
    - thanks
    - thank you
    - thx
    - ty
    - thanks a lot
    - cheers
    - much appreciated
    - ok thanks
    - thank u so much
    - thanks for your help
    - many thanks
    - got it, thank you
    - thnaks
    - appreciate it

goodbye:
  title: {en: Goodbye, zh-Hans: 再见, zh-Hant: 再見}
  description: The customer is leaving, or has nothing more to ask.
  handler: small_talk
  reply: goodbye
  examples:
    - 再见
    - 拜拜
    - 88
    - 没别的事了
    - 先这样吧
    - 没有其他问题了
    - 下次再聊
    - 我先走了
    - 晚安
    - 就这些
    - 回头再说
    - 没事了
    - 我再看看吧
    - 拜了个拜
    - 先下了
    - 掰掰
    - 再見囉
    - 沒有問題了
    - 先這樣
    - 下次見
    - 我再考慮看看
    - 沒其他事了
    - 掰
    - 冇嘢喇
    - 係咁先
    - 下次再傾
    - 走先喇
    - 早唞
    - 冇其他問題
    - bye
    - goodbye
    - see you
    - that's all
    - nothing else
    - good night
    - talk later
    - have a nice day
    - cya
    - bye bye
    - that's everything for today
    - gotta go
    - I'm done, bye
    - no more questions
    - take care

about_bot:
  title: {en: What can you do, zh-Hans: 你能做什么, zh-Hant: 你能做什麼}
  description: Who or what the bot is, and what it can help with.
  handler: small_talk
  reply: about_bot
  examples:
    - 你是谁
    - 你是机器人吗
    - 你是真人吗
    - 你能做什么
    - 你叫什么名字
    - 你会干啥
    - 你是AI吧
    - 有哪些功能
    - 你能帮我什么
    - 怎么用你
    - 是人工还是机器
    - 介绍下你自己
    - 帮助
    - 我可以问你什么
    - 你是chatgpt吗
    - 你是機器人嗎
    - 請問你是真人嗎
    - 你可以幫我做什麼
    - 你叫什麼
    - 你有什麼功能
    - 自我介紹一下
    - 現在是AI在回嗎
    - 你係邊個
    - 你係咪機械人
    - 你識做啲咩
    - 你係真人定AI
    - 你幫到我啲乜
    - who are you
    - are you a bot
    - am I talking to a real person
    - what can you do
    - what's your name
    - are you human
    - help
    - what can I ask you
    - is this an AI
    - how do you work
    - what are you
    - tell me about yourself
    - r u a robot
    - what do you help with

chitchat:
  title: {en: Just chatting, zh-Hans: 闲聊, zh-Hant: 閒聊}
  description: Friendly chat that asks nothing of the shop.
  handler: small_talk
  reply: chitchat
  examples:
    - 哈哈哈
    - 你吃饭了吗
    - 今天心情不错
    - 好无聊啊
    - 讲个笑话
    - 你累不累
    - 陪我聊聊天
    - 最近怎么样
    - 今天好热
    - 嘿嘿
    - 你喜欢什么
    - 我今天好累
    - 新年快乐
    - 周末愉快
    - 笑死
    - 你有对象吗
    - 你吃飽了嗎
    - 今天天氣真好
    - 好無聊喔
    - 說個笑話來聽
    - 你今天過得好嗎
    - 呵呵
    - 聖誕快樂
    - 陪我聊一下
    - 食咗飯未
    - 好悶呀
    - 你幾好嘛
    - 今日好攰
    - 講個笑話嚟聽下
    - how are you
    - how's your day going
    - tell me a joke
    - lol
    - haha
    - I'm bored
    - what's up
    - nice weather today
    - do you ever sleep
    - happy new year
    - do you like your job
    - just chatting
    - I had a long day
    - merry christmas

acknowledge:
  title: {en: OK, zh-Hans: 好的, zh-Hant: 好的}
  description: The customer has understood, or asks for a moment, and wants nothing more just now.
  handler: small_talk
  reply: acknowledge
  examples:
    - 好的
    - 好
    - 嗯嗯
    - 哦
    - 知道了
    - 明白了
    - 收到
    - 行吧
    - 好吧
    - 了解
    - 好嘞
    - 哦哦这样啊
    - 懂了
    - 好滴
    - 原来如此
    - 稍等
    - 等一下我看看
    - 不用转人工
    - 不需要人工客服
    - 那行
    - 好喔
    - 瞭解
    - 了解了
    - 我知道了
    - 喔喔
    - 好哦
    - 原來是這樣
    - 等我一下
    - 不用找真人
    - 明白
    - 得
    - 好呀
    - 知道喇
    - 收到晒
    - 哦咁樣
    - 唔使搵真人
    - ok
    - okay
    - got it
    - I see
    - alright
    - understood
    - k
    - sure
    - makes sense
    - noted
    - fair enough
    - oh ok
    - hmm
    - one moment
    - hang on
    - no need for a human
    - I don't need an agent
    - fine

praise:
  title: {en: Praise, zh-Hans: 表扬, zh-Hant: 稱讚}
  description: The customer is pleased with the shop, a product or the answer.
  handler: small_talk
  reply: praise
  examples:
    - 你真棒
    - 服务真好
    - 太厉害了
    - 不错不错
    - 给你点赞
    - 东西很好用
    - 很满意
    - 回复好快
    - 五星好评
    - 你们家东西质量真好
    - 666
    - 耳机收到了，音质很棒
    - 客服态度很好
    - 靠谱
    - 物流真快，好评
    - 你好棒
    - 服務很貼心
    - 太讚了
    - 很滿意這次購物
    - 東西很好用喔
    - 回答得很清楚
    - 客服人員很親切
    - 好正呀
    - 你好叻
    - 服務一流
    - 好好用
    - 好滿意
    - 勁喎
    - you're great
    - awesome service
    - good job
    - that was really helpful
    - love the headphones
    - excellent
    - brilliant
    - best shop ever
    - I'm very happy with my laptop
    - you rock
    - well done
    - your staff were lovely
    - super fast delivery, impressed
    - perfect
