button_stop_messages: {en: Stop notifications, zh-Hans: 不再接收通知, zh-Hant: 不再接收通知}
button_resume_messages: {en: Resume notifications, zh-Hans: 恢复通知, zh-Hant: 恢復通知}
messages_stopped:
  en: You'll get no more notifications from us here. I'll still answer when you write. To get them again, say "resume notifications".
  zh-Hans: 好的，之后不会再在这里给您发通知，有问题仍然可以随时问我。想重新接收时，请说“恢复通知”。
  zh-Hant: 好的，之後不會再在這裡傳通知給您，有問題仍然可以隨時問我。想重新接收時，請說「恢復通知」。
messages_resumed:
  en: You'll get our notifications here again.
  zh-Hans: 好的，已为您恢复通知。
  zh-Hant: 好的，已為您恢復通知。
