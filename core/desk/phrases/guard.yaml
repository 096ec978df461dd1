banned:
  en: Sorry, that's not something I can discuss here. I'm happy to help with other questions about {{ desk }}.
  zh-Hans: 抱歉，这个话题我不方便回答。如果有其他关于{{ desk }}的问题，欢迎随时问我。
  zh-Hant: 不好意思，這個話題我無法回覆。若有其他關於{{ desk }}的問題，歡迎隨時詢問。
