# A technical fault: what is happening, and what to do next.
fault:
  en: Sorry, something went wrong on our side and I couldn't finish that. Please try again in a moment, or ask for a person.
  zh-Hans: 抱歉，我们的系统出了点问题，这次没能处理完。请稍后再试，或者转人工客服。
  zh-Hant: 抱歉，我們的系統出了點問題，這次沒能處理完。請稍後再試，或是轉真人客服。

# A business miss: the likely causes to check.
not_found:
  en: I couldn't find that. Check it for a missing or mistyped character, and that it was made with {{ desk }}.
  zh-Hans: 没有查到相关记录。请检查是否输错或漏输，以及是否是在{{ desk }}办理的。
  zh-Hant: 沒有查到相關紀錄。請檢查是否打錯或漏打，以及是否是在{{ desk }}辦理的。

# A limit of the bot: what it can do instead.
no_answer:
  en: I don't have that information, and I'd rather not guess. You could put it another way, or I can fetch a person.
  zh-Hans: 这方面我没有查到资料，不敢随便回答。您可以换个说法，或者转人工客服。
  zh-Hant: 這方面我沒有查到資料，不敢隨便回答。您可以換個說法，或是轉真人客服。
no_answer_again:
  en: Sorry, I don't have that either. Shall I fetch a person for you?
  zh-Hans: 抱歉，这个我也没有查到。需要为您转人工客服吗？
  zh-Hant: 抱歉，這個我也沒有查到。需要為您轉真人客服嗎？
voice_heard: {en: "I heard: “{{ text }}”", zh-Hans: "我听到的是：“{{ text }}”", zh-Hant: "我聽到的是：「{{ text }}」"}
picture_read:
  en: "In your picture I can read: {{ seen }}. What would you like me to do?"
  zh-Hans: "我在图片里看到：{{ seen }}。请问需要我做什么？"
  zh-Hant: "我在圖片裡看到：{{ seen }}。請問需要我做什麼？"
button_look_up: {en: "Look up {{ code }}", zh-Hans: "查询 {{ code }}", zh-Hant: "查詢 {{ code }}"}
cannot_see:
  en: I can't read that attachment. Type your question, or ask for a person to look at it.
  zh-Hans: 这个附件我读不了。请用文字描述您的问题，或者转人工客服查看。
  zh-Hant: 這個附件我無法讀取。請用文字描述您的問題，或是轉真人客服查看。
too_long:
  en: That's more than I can read at once. Please send the main point in under {{ limit }} characters.
  zh-Hans: 这条消息太长了，我一次读不完。请把重点缩短到 {{ limit }} 字以内再发给我。
  zh-Hant: 這則訊息太長了，我一次讀不完。請把重點縮短到 {{ limit }} 字以內再傳給我。
too_fast:
  en: Your messages are coming faster than I can answer. Please wait a minute, then send your question again.
  zh-Hans: 消息发得有点快，我来不及处理。请等一分钟再把问题发给我。
  zh-Hant: 訊息傳得有點快，我來不及處理。請等一分鐘再把問題傳給我。
busy:
  en: We're very busy just now. I have your message and will answer in turn, so there's no need to send it again.
  zh-Hans: 现在咨询的人很多。您的消息已经收到，我会按顺序回复，不用重复发送。
  zh-Hant: 目前詢問的人很多。您的訊息已經收到，我會依序回覆，不用重複傳送。
