noted:
  en: Noted, I'll keep that in mind. What can I help you with?
  zh-Hans: 好的，我记下了。请问有什么可以帮您？
  zh-Hant: 好的，我記下來了。請問有什麼可以為您服務的？
past_which:
  en: We talked about more than one. Which do you mean?
  zh-Hans: 之前聊到的不止一个，您指的是哪一个？
  zh-Hant: 之前聊到的不只一個，請問您指的是哪一個？
past_unknown:
  en: I can't tell here which one that was. What's its name or number?
  zh-Hans: 我这边查不到您指的是哪一个，方便告诉我名称或编号吗？
  zh-Hant: 我這邊查不到您指的是哪一個，方便告訴我名稱或編號嗎？

# For staff.
staff_memory:
  en: "**{{ kind }}** ({{ day }}): {{ text }}"
  zh-Hans: "**{{ kind }}**（{{ day }}）：{{ text }}"
  zh-Hant: "**{{ kind }}**（{{ day }}）：{{ text }}"
memory_fact: {en: Told us, zh-Hans: 顾客提过, zh-Hant: 顧客提過}
memory_episode: {en: Earlier visit, zh-Hans: 以往咨询, zh-Hant: 先前的對話}
memory_upset: {en: Was upset, zh-Hans: 曾表示不满, zh-Hant: 曾表示不滿}
memory_pleased: {en: Was pleased, zh-Hans: 曾表示满意, zh-Hant: 曾表示滿意}
