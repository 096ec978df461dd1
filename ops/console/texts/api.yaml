problem.token_only_reads:
  en: "This token only reads. Make one with `frontdesk staff token NAME --write`."
  zh-Hans: "这个令牌只能读取。请用 `frontdesk staff token NAME --write` 生成可写的令牌。"
  zh-Hant: "這個權杖只能讀取。請以 `frontdesk staff token NAME --write` 產生可寫入的權杖。"
problem.idempotency_key:
  en: "Send an `Idempotency-Key` header of 1 to {{ most }} characters, and the same one when you retry."
  zh-Hans: "请带上 `Idempotency-Key` 请求头（1 到 {{ most }} 个字符），重试时保持不变。"
  zh-Hant: "請加上 `Idempotency-Key` 標頭（1 到 {{ most }} 個字元），重試時保持不變。"

messages.no_chat:
  en: No private chat matches. A customer must write first, and a link or a proof counts only until it lapses.
  zh-Hans: 没有符合的私聊。顾客需要先发过消息，账号关联和身份核验过期后不再算数。
  zh-Hant: 沒有符合的私訊。顧客必須先傳過訊息，帳號連結與身分核對逾期後不再算數。
messages.key_reused:
  en: This `Idempotency-Key` was used for a different message.
  zh-Hans: 这个 `Idempotency-Key` 已经用于另一条消息。
  zh-Hant: 這個 `Idempotency-Key` 已用於另一則訊息。
messages.busy:
  en: The queue is full. Try again later with the same key.
  zh-Hans: 队列已满，请稍后用同一个 `Idempotency-Key` 重试。
  zh-Hant: 佇列已滿，請稍後以同一個 `Idempotency-Key` 重試。
messages.no_wording:
  en: "The desk has no wording “{{ key }}”. Add it to a file under wording/."
  zh-Hans: "没有名为“{{ key }}”的话术，请把它加到 wording/ 下的文件里。"
  zh-Hant: "沒有名為「{{ key }}」的文案，請將它加入 wording/ 下的檔案。"
messages.length:
  en: "A message has 1 to {{ most }} characters."
  zh-Hans: "消息长度须在 1 到 {{ most }} 字之间。"
  zh-Hant: "訊息長度須介於 1 到 {{ most }} 字。"
messages.unknown:
  en: No message has that ID, or it has been purged or erased.
  zh-Hans: 没有这个 ID 的消息，或者它已被清理或删除。
  zh-Hant: 沒有這個 ID 的訊息，或是它已被清除或刪除。

ticket_api.closed: {en: The ticket is closed., zh-Hans: 工单已结单。, zh-Hant: 案件已結案。}
ticket_api.held:
  en: "{{ holder }} holds the ticket. Send `take_over` to take it."
  zh-Hans: "工单由 {{ holder }} 处理中。如要接手，请带上 `take_over`。"
  zh-Hant: "案件由 {{ holder }} 處理中。如要接手，請加上 `take_over`。"
ticket_api.moved:
  en: The ticket has newer messages than `seen`. Read it again.
  zh-Hans: 工单在 `seen` 之后有新消息，请重新读取。
  zh-Hant: 案件在 `seen` 之後有新訊息，請重新讀取。
ticket_api.approval_pending:
  en: An approval on this ticket is still undecided.
  zh-Hans: 这张工单还有未处理的审批。
  zh-Hant: 這件案件還有尚未處理的審核。
ticket_api.empty: {en: The reply is empty., zh-Hans: 回复内容为空。, zh-Hant: 回覆內容是空的。}
