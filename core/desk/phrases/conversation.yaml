desk_name: "{{ desk }}"
language_name: {en: English, zh-Hans: 简体中文, zh-Hant: 繁體中文}
footer:
  en: "{{ desk }} assistant v{{ version }}"
  zh-Hans: "{{ desk }}智能客服 v{{ version }}"
  zh-Hant: "{{ desk }}智慧客服 v{{ version }}"
sources: {en: Source, zh-Hans: 来源, zh-Hant: 來源}
button_more: {en: More, zh-Hans: 查看详情, zh-Hant: 查看詳情}
button_person: {en: Talk to a person, zh-Hans: 转人工客服, zh-Hant: 轉真人客服}
button_lapsed:
  en: That button is no longer active. Tell me what you need and we'll take it from there.
  zh-Hans: 这个按钮已经失效了。直接告诉我您需要什么就好。
  zh-Hant: 這個按鈕已經失效了。直接告訴我您需要什麼就好。
welcome:
  en: Hello, I'm the {{ desk }} assistant. Ask me a question in your own words, or ask for a person at any time.
  zh-Hans: 您好，我是{{ desk }}的智能客服。有问题直接问我，也可以随时转人工。
  zh-Hant: 您好，我是{{ desk }}的智慧客服。有問題直接問我，也可以隨時轉真人客服。
help:
  en: Ask me a question in your own words and I'll answer from our help pages. To reach staff, say "talk to a person".
  zh-Hans: 直接说出您的问题，我会根据帮助文档为您解答。需要人工服务时，请说“转人工”。
  zh-Hant: 直接說出您的問題，我會依照說明文件為您解答。需要真人服務時，請說「轉真人」。
which_one:
  en: Just so I get it right, which of these do you mean?
  zh-Hans: 想跟您确认一下，您指的是哪一项？
  zh-Hant: 想跟您確認一下，您指的是哪一項？
say_more:
  en: Could you tell me a little more about what you need?
  zh-Hans: 可以再具体说说您遇到的问题吗？
  zh-Hant: 可以再具體說說您遇到的問題嗎？
quoted_reply:
  en: That's the ID of one of my replies. What would you like to tell me about it? You can also ask for a person.
  zh-Hans: 这是我之前一条回复的编号。请问那条回复有什么问题？您也可以转人工。
  zh-Hant: 這是我先前一則回覆的編號。請問那則回覆有什麼問題？您也可以轉真人客服。
handed_off:
  en: I've asked our staff to step in.
  zh-Hans: 已为您通知人工客服。
  zh-Hant: 已為您通知真人客服。
typing: {en: is typing…, zh-Hans: 正在输入…, zh-Hant: 正在輸入…}
working:
  en: I'm still working on it, one moment.
  zh-Hans: 还在为您处理，请稍等。
  zh-Hant: 還在為您處理，請稍候。
