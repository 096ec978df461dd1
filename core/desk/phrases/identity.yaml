proof_needed:
  en: I need to check that {{ record }} is yours.
  zh-Hans: 需要先核实 {{ record }} 是您本人的。
  zh-Hant: 需要先核對 {{ record }} 是您本人的。
proof_wrong:
  en: Those details don't match our records. Check both for a mistyped digit, and send the right one again.
  zh-Hans: 这两项信息对不上。请检查是否有输错的数字，再把正确的发给我。
  zh-Hant: 這兩項資料對不上。請檢查是否有打錯的數字，再把正確的傳給我。
proof_locked:
  en: There have been too many tries that didn't match, so checks are paused for a while. Try later, or ask for a person.
  zh-Hans: 核实失败的次数太多，已暂时停止核实。请稍后再试，或者转人工客服。
  zh-Hant: 核對失敗的次數太多，已暫時停止核對。請稍後再試，或是轉真人客服。
in_private:
  en: "Others can read this chat, so please message me privately about that{% if link %}: [open a private chat]({{ link }}){% endif %}."
  zh-Hans: "这里其他人也能看到，这件事请私聊我办理{% if link %}：[打开私聊]({{ link }}){% endif %}。"
  zh-Hant: "這裡其他人也看得到，這件事請私訊我辦理{% if link %}：[開啟私訊]({{ link }}){% endif %}。"
linked:
  en: You're signed in, so I won't need to check who you are. What can I help you with?
  zh-Hans: 已关联您的账号，之后不用再核实身份。请问有什么可以帮您？
  zh-Hant: 已連結您的帳號，之後不用再核對身分。請問有什麼可以幫您？
link_refused:
  en: That link has expired or was already used. Open the chat again from your {{ desk }} account for a new one.
  zh-Hans: 这个链接已过期或已被使用。请从您的{{ desk }}账号重新打开客服。
  zh-Hant: 這個連結已過期或已被使用。請從您的{{ desk }}帳號重新開啟客服。
link_needed:
  en: For that I need to know who you are. Please open this chat from your {{ desk }} account.
  zh-Hans: 这需要先确认您的身份，请从您的{{ desk }}账号打开客服。
  zh-Hant: 這需要先確認您的身分，請從您的{{ desk }}帳號開啟客服。
customer_proof_needed: {en: First I need to find your account., zh-Hans: 需要先核实您的账号。, zh-Hant: 需要先核對您的帳號。}
customer_proof_wrong: {en: That doesn't match our records., zh-Hans: 这与我们的记录对不上。, zh-Hant: 這與我們的紀錄對不上。}
code_sent:
  en: If that matches an account, a code is on its way.
  zh-Hans: 如果信息与账号相符，验证码已经发出。
  zh-Hant: 如果資料與帳號相符，驗證碼已經送出。
