greeting:
  en: Hello! What can I help you with?
  zh-Hans: 您好，我在。请问有什么可以帮您？
  zh-Hant: 您好，我在。請問有什麼可以幫您？
thanks:
  en: You're welcome! I'm here if you need anything else.
  zh-Hans: 不客气！还有需要随时找我。
  zh-Hant: 不客氣！還有需要隨時找我。
goodbye:
  en: Goodbye, and come back any time.
  zh-Hans: 再见，有需要随时来找我。
  zh-Hant: 再見，有需要隨時來找我。
acknowledge:
  en: All right. Let me know if there's anything else.
  zh-Hans: 好的。还有其他需要请告诉我。
  zh-Hant: 好的。還有其他需要請告訴我。
praise:
  en: That's kind of you, thank you! Is there anything else I can help with?
  zh-Hans: 谢谢您的认可！还有什么可以帮您的吗？
  zh-Hant: 謝謝您的肯定！還有什麼可以幫您的嗎？
about_bot:
  en: I'm the automated assistant of {{ desk }}, not a person. I can answer questions, or fetch our staff if you prefer.
  zh-Hans: 我是{{ desk }}的智能客服，不是真人。我可以解答问题，也可以为您转人工。
  zh-Hant: 我是{{ desk }}的智慧客服，不是真人。我可以解答問題，也可以為您轉接真人客服。
chitchat:
  en: I'm not much of a talker, but I do know {{ desk }}. What can I help you with?
  zh-Hans: 闲聊我不太在行，不过{{ desk }}的事可以问我。有什么可以帮您？
  zh-Hant: 閒聊我不太在行，不過{{ desk }}的事可以問我。有什麼可以幫您？
lead_back:
  en: Is there anything about {{ desk }} I can help with?
  zh-Hans: 关于{{ desk }}，有什么可以帮您的吗？
  zh-Hant: 關於{{ desk }}，有什麼可以幫您的嗎？
