# What goes to a person.
# The examples are model-written and model-labelled.

ask_for_person:
  title: {en: Talk to a person, zh-Hans: 转人工, zh-Hant: 轉真人客服}
  description: The customer wants to talk to a human now. Merely mentioning staff, or declining a person, is not this.
  handler: staff
  examples:
    - 转人工
    - 人工客服
    - 我要找真人
    - 人工
    - 叫你们客服出来
    - 不想跟机器人说话
    - 给我接人工
    - 能换个人来吗
    - 找个活人
    - 请帮我转接客服人员
    - 有没有真人，我要跟人聊
    - 转人公
    - 让工作人员联系我
    - 找你们经理
    - 机器人解决不了，来个人
    - 我要人工服务
    - 呼叫客服
    - 帮我叫下店长
    - rengong
    - 我要找真人客服
    - 請轉接專人
    - 可以轉真人嗎
    - 不要機器人，我要跟人講
    - 麻煩請客服人員回覆我
    - 請專人協助
    - 找你們主管
    - 轉接客服
    - 我想搵真人
    - 唔該轉真人客服
    - 唔想同機械人講
    - 搵個人同我傾
    - 叫你哋職員嚟
    - 有冇真人可以幫我
    - talk to a human
    - I want a real person
    - agent
    - connect me to customer service
    - can I speak to someone
    - get me a live agent
    - human please
    - I don't want to talk to a bot
    - transfer me to staff
    - representative
    - let me speak to your manager
    - put me through to a person
    - need a humn
    - operator
    - can a member of your team take over
    - escalate this to someone

complaint:
  title: {en: Make a complaint, zh-Hans: 我要投诉, zh-Hant: 我要投訴}
  description: The customer complains about the shop or its service, or is angry with it.
  handler: staff
  priority: high
  examples:
    - 我要投诉
    - 你们服务太差了
    - 什么破店
    - 气死我了
    - 再不解决我就打12315
    - 太让人失望了
    - 骗子商家
    - 我要给差评
    - 客服态度很恶劣
    - 垃圾，再也不买了
    - 问了几遍都没人管
    - 这就是你们的售后？
    - 快递员态度太差我要投诉
    - 你们这是欺诈消费者
    - 必须给我个说法
    - 无语了，什么效率
    - 我要去消协告你们
    - 投拆你们
    - 我要客訴
    - 服務態度真的很差
    - 太誇張了吧，爛透了
    - 我要向消保官申訴
    - 非常不滿意你們的處理
    - 根本是詐騙
    - 我很生氣
    - 一直沒人處理是怎樣
    - 我要投訴你哋
    - 服務差到離譜
    - 有冇搞錯呀
    - 好嬲呀，呃人嘅
    - 我會搵消委會
    - 垃圾舖頭
    - I want to make a complaint
    - this is unacceptable
    - your service is terrible
    - I'm really angry
    - worst shop ever
    - you people are scammers
    - I'm going to report you
    - very disappointed with how this was handled
    - this is ridiculous
    - the courier was rude and I want to complain
    - I'll leave a one star review
    - nobody ever helps me here
    - file a complant
    - I'm fed up with you
    - I'll take legal action
