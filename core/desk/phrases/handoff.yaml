# What a customer reads about a hand-off. `handed_off` is in conversation.yaml.

staff_away:
  en: They're away right now, and back on {{ back.strftime('%A %d %B at %H:%M') }} ({{ zone }}).{{ ' I can still answer questions meanwhile.' if bot_answers else '' }}
  zh-Hans: 现在是非工作时间，人工客服将于 {{ back.month }} 月 {{ back.day }} 日 {{ back.strftime('%H:%M') }}（{{ zone }}）上线。{{ '在这之前，有问题仍然可以问我。' if bot_answers else '' }}
  zh-Hant: 目前是非服務時間，客服人員將於 {{ back.month }} 月 {{ back.day }} 日 {{ back.strftime('%H:%M') }}（{{ zone }}）上線。{{ '在這之前，有問題還是可以問我。' if bot_answers else '' }}
still_waiting:
  en: You're in the queue, and our staff will see everything you write here.
  zh-Hans: 正在为您排队，您在这里发的消息人工客服都能看到。
  zh-Hant: 正在為您排隊，您在這裡傳的訊息客服人員都看得到。
button_withdraw: {en: No longer needed, zh-Hans: 取消排队, zh-Hant: 取消排隊}
withdrawn:
  en: All right, I've taken you out of the queue. What else can I do for you?
  zh-Hans: 好的，已为您取消排队。还有什么可以帮您？
  zh-Hant: 好的，已為您取消排隊。還有什麼可以幫您的嗎？
staff_joined: {en: A member of our staff is with you now., zh-Hans: 人工客服已接入，请稍候。, zh-Hant: 客服人員已加入，請稍候。}
ticket_assigned:
  en: Your case has been passed to a member of our staff, who will reply here.
  zh-Hans: 已为您安排人工客服，稍后会在这里回复您。
  zh-Hant: 已為您安排客服人員，稍後會在這裡回覆您。
ticket_released:
  en: Another member of our staff will take this up, and can read everything you have written.
  zh-Hans: 正在为您转接其他人工客服，之前的消息都能看到，不用重复说明。
  zh-Hant: 正在為您轉接其他客服人員，先前的訊息都看得到，不必重複說明。
ticket_reopened:
  en: Our staff have reopened your case, and will write to you here.
  zh-Hans: 人工客服已重新跟进您的问题，会在这里联系您。
  zh-Hant: 客服人員已重新跟進您的問題，會在這裡與您聯絡。
from_staff: {en: "{{ desk }} staff", zh-Hans: "{{ desk }} · 人工客服", zh-Hant: "{{ desk }} · 真人客服"}
ticket_closed:
  en: Our staff have closed this case, and I'm here again if you need anything.
  zh-Hans: 本次人工服务已结束，有其他问题可以继续问我。
  zh-Hant: 本次真人服務已結束，有其他問題可以繼續問我。
ticket_lapsed:
  en: It has been quiet for a while, so I've closed this case. Ask for a person again if you still need one.
  zh-Hans: 因为较长时间没有新消息，本次人工服务已结束。如果还需要，可以再转人工。
  zh-Hant: 因為有一段時間沒有新訊息，本次真人服務已結束。如果還有需要，可以再轉真人客服。
ask_rating:
  en: How was their help, from 1 (poor) to 5 (great)?
  zh-Hans: 请为本次服务打个分：1 分很不满意，5 分非常满意。
  zh-Hant: 請為這次服務評分：1 分很不滿意，5 分非常滿意。
rated: {en: Thank you for telling us., zh-Hans: 感谢您的评价。, zh-Hant: 謝謝您的回饋。}
rated_unhelpful:
  en: Sorry that didn't help. You could put it another way, or I can fetch a person.
  zh-Hans: 抱歉没能帮到您。您可以换个说法，或者转人工客服。
  zh-Hant: 抱歉沒能幫上忙。您可以換個說法，或是轉真人客服。
button_helpful: {en: 👍, zh-Hans: 👍, zh-Hant: 👍}
button_unhelpful: {en: 👎, zh-Hans: 👎, zh-Hant: 👎}
