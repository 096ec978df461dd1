web_subtitle: {en: Customer service assistant, zh-Hans: 智能客服, zh-Hant: 智慧客服}
web_conversation: {en: Conversation, zh-Hans: 对话记录, zh-Hant: 對話紀錄}
web_you: {en: You, zh-Hans: 您, zh-Hant: 您}
web_message: {en: Type your question, zh-Hans: 请输入您的问题, zh-Hant: 請輸入您的問題}
web_send: {en: Send, zh-Hans: 发送, zh-Hant: 傳送}
web_resend: {en: Not sent. Try again, zh-Hans: 发送失败，点击重试, zh-Hant: 傳送失敗，點此重試}
web_offline: {en: Connection lost. Reconnecting…, zh-Hans: 连接已断开，正在重连…, zh-Hant: 連線中斷，正在重新連線…}
web_needs_cookies:
  en: This chat needs cookies. Allow them, then reload the page.
  zh-Hans: 在线客服需要使用 Cookie，请允许后刷新页面。
  zh-Hant: 線上客服需要使用 Cookie，請允許後重新整理頁面。
web_needs_script:
  en: This chat needs JavaScript. Turn it on, then reload the page.
  zh-Hans: 在线客服需要使用 JavaScript，请开启后刷新页面。
  zh-Hant: 線上客服需要使用 JavaScript，請開啟後重新整理頁面。
web_open: {en: Chat with us, zh-Hans: 在线客服, zh-Hant: 線上客服}
web_close: {en: Close the chat, zh-Hans: 关闭对话, zh-Hant: 關閉對話}
web_attach: {en: Send a picture or file, zh-Hans: 发送图片或文件, zh-Hant: 傳送圖片或檔案}
web_file_refused:
  en: Not sent. It can go to staff once you've asked for a person.
  zh-Hans: 没有发送。转人工后可以发给客服。
  zh-Hant: 沒有傳送。轉真人客服後可以傳給客服人員。
web_file_too_big: {en: Not sent. It is over 10 MB., zh-Hans: 没有发送，文件超过了 10 MB。, zh-Hant: 沒有傳送，檔案超過了 10 MB。}
web_too_many_files: {en: Not sent. There have been too many files., zh-Hans: 没有发送，文件数量已达上限。, zh-Hant: 沒有傳送，檔案數量已達上限。}
web_file_lost: {en: Not sent. Please try again., zh-Hans: 发送失败，请重试。, zh-Hant: 傳送失敗，請重試。}
