# The sentences and clauses from which `ops/explanation/` makes the opening of a trace's page.
why.title: {en: "Why it said that", zh-Hans: "为什么这样回复", zh-Hant: "為什麼這樣回覆"}
why.comma:
  en: "{{ first }}, {{ second }}"
  zh-Hans: "{{ first }}、{{ second }}"
  zh-Hant: "{{ first }}、{{ second }}"
why.and:
  en: "{{ first }}, and {{ second }}"
  zh-Hans: "{{ first }}；{{ second }}"
  zh-Hant: "{{ first }}；{{ second }}"
why.quoted: {en: "“{{ text }}”", zh-Hans: "“{{ text }}”", zh-Hant: "「{{ text }}」"}
why.pair: {en: "{{ name }} {{ value }}", zh-Hans: "{{ name }}{{ value }}", zh-Hant: "{{ name }}{{ value }}"}
why.field: {en: "{{ owner }}'s {{ field }}", zh-Hans: "{{ owner }}的{{ field }}", zh-Hant: "{{ owner }}的{{ field }}"}
why.about:
  en: "{{ tool }} ({{ record }})"
  zh-Hans: "{{ tool }}（{{ record }}）"
  zh-Hant: "{{ tool }}（{{ record }}）"
why.source:
  en: "“{{ heading }}” in {{ document }}"
  zh-Hans: "{{ document }} 中的“{{ heading }}”"
  zh-Hant: "{{ document }} 中的「{{ heading }}」"
why.true: {en: "yes", zh-Hans: "“是”", zh-Hant: "「是」"}
why.false: {en: "no", zh-Hans: "“否”", zh-Hant: "「否」"}

why.request:
  en: "It understood the message as the request {{ title }}."
  zh-Hans: "这条消息被理解为{{ title }}。"
  zh-Hant: "這則訊息被理解為{{ title }}。"
why.carried_on:
  en: "It carried on with the request {{ title }}."
  zh-Hans: "机器人继续处理{{ title }}。"
  zh-Hant: "機器人繼續處理{{ title }}。"
why.that: {en: that, zh-Hans: 这个意思, zh-Hant: 這個意思}
why.question:
  en: "It took {{ question }} as a question for the documents."
  zh-Hans: "{{ question }}被理解为一个需要查资料的问题。"
  zh-Hant: "{{ question }}被理解為一個需要查資料的問題。"
why.fixed_reply:
  en: "It understood the message as {{ title }}, which has a fixed reply."
  zh-Hans: "这条消息被理解为{{ title }}，使用固定回复。"
  zh-Hant: "這則訊息被理解為{{ title }}，使用固定回覆。"
why.torn:
  en: "It was unsure what was meant, so it asked. The likeliest were {{ titles }}."
  zh-Hans: "机器人拿不准顾客的意思，所以请顾客选择。最有可能的是{{ titles }}。"
  zh-Hant: "機器人不確定顧客的意思，所以請顧客選擇。最有可能的是{{ titles }}。"
why.gave: {en: "The customer gave: {{ values }}.", zh-Hans: "顾客提供了{{ values }}。", zh-Hant: "顧客提供了{{ values }}。"}
why.retracted:
  en: "The customer took back what they gave as {{ name }}."
  zh-Hans: "顾客表示之前提供的{{ name }}有误。"
  zh-Hant: "顧客表示先前提供的{{ name }}有誤。"
why.wants_person: {en: "The customer asked for a person.", zh-Hans: "顾客要求转人工。", zh-Hant: "顧客要求轉真人客服。"}
why.angry: {en: "The customer sounded upset.", zh-Hans: "顾客的语气显得不满。", zh-Hant: "顧客的語氣顯得不滿。"}
why.by_model: {en: "A language model read the message.", zh-Hans: "消息的意思由大模型判断。", zh-Hant: "訊息的意思由語言模型判斷。"}
why.by_rule:
  en: "The wording matched one of the desk's rules for {{ title }}."
  zh-Hans: "消息的用词符合{{ title }}的规则。"
  zh-Hant: "訊息的用詞符合{{ title }}的規則。"
why.by_classifier:
  en: "From the examples it has learnt, it was {{ percent }}% sure of {{ title }}."
  zh-Hans: "根据学过的例句，机器人有 {{ percent }}% 的把握认为是{{ title }}。"
  zh-Hant: "根據學過的例句，機器人有 {{ percent }}% 的把握認為是{{ title }}。"
why.command.clarify:
  en: "It was unsure what was meant, so it asked."
  zh-Hans: "机器人拿不准顾客的意思，所以请顾客选择。"
  zh-Hant: "機器人不確定顧客的意思，所以請顧客選擇。"
why.command.choose:
  en: "The customer referred to something earlier, and it was unclear what."
  zh-Hans: "顾客提到了之前的事，但无法确定是哪一件。"
  zh-Hant: "顧客提到了先前的事，但無法確定是哪一件。"
why.command.withdraw:
  en: "The customer no longer needed a person."
  zh-Hans: "顾客表示不再需要人工客服。"
  zh-Hant: "顧客表示不再需要真人客服。"
why.command.rate: {en: "The customer gave a rating.", zh-Hans: "顾客给出了评价。", zh-Hant: "顧客給了評價。"}
why.command.show_more:
  en: "The customer asked for the rest of an earlier reply."
  zh-Hans: "顾客要查看之前回复的其余内容。"
  zh-Hant: "顧客要查看先前回覆的其餘內容。"
why.command.show_section:
  en: "The customer chose one of the sections that were offered."
  zh-Hans: "顾客从给出的选项中选了一项。"
  zh-Hant: "顧客從提供的選項中選了一項。"
why.command.none_of_these:
  en: "The customer said that none of the offered sections fits."
  zh-Hans: "顾客表示给出的选项都不对。"
  zh-Hant: "顧客表示提供的選項都不對。"
why.command.yes: {en: "It understood the message as a yes.", zh-Hans: "这条消息被理解为同意。", zh-Hant: "這則訊息被理解為同意。"}
why.command.no: {en: "It understood the message as a no.", zh-Hans: "这条消息被理解为不同意。", zh-Hant: "這則訊息被理解為不同意。"}
why.command.wait: {en: "The customer asked for a moment.", zh-Hans: "顾客请机器人稍等。", zh-Hant: "顧客請機器人稍等。"}
why.command.back_out: {en: "The customer dropped the request.", zh-Hans: "顾客放弃了这个请求。", zh-Hant: "顧客放棄了這個請求。"}
why.command.answer:
  en: "It took the message as the answer to its last question."
  zh-Hans: "这条消息被当作对上一个问题的回答。"
  zh-Hant: "這則訊息被當作對上一個問題的回答。"
why.command.retry: {en: "The customer asked it to try again.", zh-Hans: "顾客要求重试。", zh-Hant: "顧客要求重試。"}
why.command.sign_in:
  en: "The customer opened a link to connect their account."
  zh-Hans: "顾客打开了关联账户的链接。"
  zh-Hant: "顧客開啟了連結帳戶的網址。"
why.command.chat: {en: "It took the message as small talk.", zh-Hans: "这条消息被理解为寒暄。", zh-Hant: "這則訊息被理解為寒暄。"}
why.command.select_rows: {en: "The customer chose from a list.", zh-Hans: "顾客从列表中做了选择。", zh-Hant: "顧客從清單中做了選擇。"}
why.command.choose_again: {en: "The customer wanted to choose again.", zh-Hans: "顾客想重新选择。", zh-Hant: "顧客想重新選擇。"}
why.command.offer_for_picture:
  en: "The picture came with no request that it could serve, so the customer was offered choices."
  zh-Hans: "图片没有对应的请求，所以给顾客提供了选项。"
  zh-Hant: "圖片沒有對應的請求，所以提供了選項給顧客。"
why.read_picture: {en: "From the picture it read {{ text }}.", zh-Hans: "从图片中读到 {{ text }}。", zh-Hant: "從圖片中讀到 {{ text }}。"}
why.read_voice: {en: "In the voice note it heard {{ text }}.", zh-Hans: "从语音中听到 {{ text }}。", zh-Hant: "從語音中聽到 {{ text }}。"}
why.command.say: {en: "It gave one of the desk's fixed replies.", zh-Hans: "机器人使用了固定回复。", zh-Hant: "機器人使用了固定回覆。"}

why.proof.proved:
  en: "The customer passed the identity check for {{ record }}."
  zh-Hans: "顾客通过了 {{ record }} 的身份核验。"
  zh-Hant: "顧客通過了 {{ record }} 的身分核對。"
why.proof.wrong:
  en: "The identity check for {{ record }} failed: what the customer gave did not match."
  zh-Hans: "{{ record }} 的身份核验没有通过：顾客提供的信息对不上。"
  zh-Hant: "{{ record }} 的身分核對未通過：顧客提供的資料不符。"
why.proof.locked:
  en: "The identity check for {{ record }} is locked after too many wrong tries."
  zh-Hans: "错误次数过多，{{ record }} 的身份核验已被锁定。"
  zh-Hant: "錯誤次數過多，{{ record }} 的身分核對已被鎖定。"
why.looked_up: {en: "It looked up: {{ tool }}.", zh-Hans: "机器人查询了{{ tool }}。", zh-Hant: "機器人查詢了{{ tool }}。"}
why.changed: {en: "It carried out: {{ tool }}.", zh-Hans: "机器人执行了{{ tool }}。", zh-Hant: "機器人執行了{{ tool }}。"}
why.declined:
  en: "It tried {{ tool }}, and the business's system declined with {{ code }}."
  zh-Hans: "机器人尝试了{{ tool }}，业务系统以{{ code }}为由拒绝。"
  zh-Hant: "機器人嘗試了{{ tool }}，業務系統以{{ code }}為由拒絕。"
why.stale:
  en: "The business's system did not answer, so it used an earlier result of {{ tool }}."
  zh-Hans: "业务系统没有响应，所以使用了之前查到的{{ tool }}。"
  zh-Hant: "業務系統沒有回應，所以使用了先前查到的{{ tool }}。"
why.tool_failed:
  en: "It tried {{ tool }}, which failed."
  zh-Hans: "机器人尝试了{{ tool }}，但没有成功。"
  zh-Hant: "機器人嘗試了{{ tool }}，但沒有成功。"

why.follows:
  en: "It read this as following on from {{ question }}."
  zh-Hans: "这个问题被看作是{{ question }}的追问。"
  zh-Hant: "這個問題被視為{{ question }}的追問。"
why.verdict.sure:
  en: "It searched the documents, and quoted {{ source }}, being {{ percent }}% sure that this answers it."
  zh-Hans: "机器人查找资料后引用了 {{ source }}，有 {{ percent }}% 的把握。"
  zh-Hant: "機器人搜尋資料後引用了 {{ source }}，有 {{ percent }}% 的把握。"
why.verdict.unsure:
  en: "The best match was {{ source }}. At {{ percent }}% it was not sure enough to answer, so it let the customer choose."
  zh-Hans: "最接近的是 {{ source }}，但只有 {{ percent }}% 的把握，不足以直接回答，所以请顾客选择。"
  zh-Hant: "最接近的是 {{ source }}，但只有 {{ percent }}% 的把握，不足以直接回答，所以請顧客選擇。"
why.verdict.lost:
  en: "Nothing in the documents was likely to answer it. The nearest was {{ source }}, at {{ percent }}%."
  zh-Hans: "资料中没有能回答的内容。最接近的是 {{ source }}，只有 {{ percent }}% 的把握。"
  zh-Hant: "資料中沒有能回答的內容。最接近的是 {{ source }}，只有 {{ percent }}% 的把握。"
why.verdict.missing_name:
  en: "The best match was {{ source }}, but it does not mention what the customer named, so it was not given as the answer."
  zh-Hans: "最接近的是 {{ source }}，但其中没有提到顾客说的名称，所以没有直接作答。"
  zh-Hant: "最接近的是 {{ source }}，但其中沒有提到顧客說的名稱，所以沒有直接作答。"
why.verdict.worded:
  en: "A language model worded the answer from the documents, and its quotes were checked. The best match was {{ source }}."
  zh-Hans: "大模型根据资料组织了回答，引文已经核对。最接近的是 {{ source }}。"
  zh-Hant: "語言模型根據資料撰寫了回答，引文已經核對。最接近的是 {{ source }}。"
why.verdict.declined_by_model:
  en: "A language model read the best matches, such as {{ source }}, and found no answer in them."
  zh-Hans: "大模型阅读了 {{ source }} 等最接近的资料，没有找到答案。"
  zh-Hant: "語言模型閱讀了 {{ source }} 等最接近的資料，沒有找到答案。"
why.found:
  en: "It answered from the documents. The best match was {{ source }}."
  zh-Hans: "机器人根据资料作答，最接近的是 {{ source }}。"
  zh-Hant: "機器人根據資料作答，最接近的是 {{ source }}。"
why.found_nothing:
  en: "It searched the documents, and found nothing that answers it."
  zh-Hans: "机器人查找了资料，没有找到答案。"
  zh-Hant: "機器人搜尋了資料，沒有找到答案。"
why.section: {en: "It showed {{ source }}.", zh-Hans: "机器人展示了 {{ source }}。", zh-Hant: "機器人顯示了 {{ source }}。"}
why.flow_searched:
  en: "It searched the documents, and found {{ source }}."
  zh-Hans: "机器人查找资料，找到了 {{ source }}。"
  zh-Hant: "機器人搜尋資料，找到了 {{ source }}。"
why.agent_searched:
  en: "It searched the documents for {{ query }}."
  zh-Hans: "机器人在资料中查找了{{ query }}。"
  zh-Hant: "機器人在資料中搜尋了{{ query }}。"
why.agent_answered:
  en: "A language model wrote an answer, which was checked against what had been looked up."
  zh-Hans: "大模型写出了回答，并与查到的内容做了核对。"
  zh-Hant: "語言模型寫出了回答，並與查到的內容做了核對。"

why.checked: {en: "It checked that {{ facts }}.", zh-Hans: "经核对，{{ facts }}。", zh-Hant: "經核對，{{ facts }}。"}
why.decided: {en: "What decided it: {{ facts }}.", zh-Hans: "决定因素：{{ facts }}。", zh-Hant: "決定因素：{{ facts }}。"}
why.no_exception: {en: No special rule applied., zh-Hans: 没有特殊规则适用。, zh-Hant: 沒有特殊規則適用。}
why.is: {en: "{{ name }} is {{ value }}", zh-Hans: "{{ name }}为{{ value }}", zh-Hant: "{{ name }}為{{ value }}"}
why.is_empty: {en: "there is no {{ name }}", zh-Hans: "没有{{ name }}", zh-Hant: "沒有{{ name }}"}
why.is_given: {en: "{{ name }} is known", zh-Hans: "已有{{ name }}", zh-Hant: "已有{{ name }}"}
why.ne:
  en: "{{ fact }}, not {{ other }}"
  zh-Hans: "{{ fact }}，而不是{{ other }}"
  zh-Hant: "{{ fact }}，而不是{{ other }}"
why.gt:
  en: "{{ fact }}; the limit is {{ other }}"
  zh-Hans: "{{ fact }}，而上限是 {{ other }}"
  zh-Hant: "{{ fact }}，而上限是 {{ other }}"
why.lteq:
  en: "{{ fact }}, within the limit of {{ other }}"
  zh-Hans: "{{ fact }}，未超过上限 {{ other }}"
  zh-Hant: "{{ fact }}，未超過上限 {{ other }}"
why.gteq:
  en: "{{ fact }}, which is at least {{ other }}"
  zh-Hans: "{{ fact }}，已达到 {{ other }}"
  zh-Hant: "{{ fact }}，已達到 {{ other }}"
why.lt:
  en: "{{ fact }}, which is under {{ other }}"
  zh-Hans: "{{ fact }}，不足 {{ other }}"
  zh-Hant: "{{ fact }}，不足 {{ other }}"
why.rule_held: {en: "the rule “{{ rule }}” held", zh-Hans: "规则“{{ rule }}”成立", zh-Hant: "規則「{{ rule }}」成立"}
why.rule_failed:
  en: "the rule “{{ rule }}” did not hold"
  zh-Hans: "规则“{{ rule }}”不成立"
  zh-Hant: "規則「{{ rule }}」不成立"
why.went_back:
  en: "Its first choice had too little to support it, so it tried another."
  zh-Hans: "最初的判断依据不足，所以改试了另一种。"
  zh-Hant: "最初的判斷依據不足，所以改試了另一種。"
why.no_path:
  en: "None of the possibilities had enough to support it."
  zh-Hans: "几种可能都依据不足。"
  zh-Hant: "幾種可能都依據不足。"
why.asked:
  en: "To go on, it asked for: {{ name }}."
  zh-Hans: "为了继续处理，机器人询问了{{ name }}。"
  zh-Hant: "為了繼續處理，機器人詢問了{{ name }}。"
why.confirming:
  en: "It asked the customer to confirm before going on."
  zh-Hans: "继续之前，机器人先请顾客确认。"
  zh-Hant: "繼續之前，機器人先請顧客確認。"

why.approval:
  en: "This needs staff's approval, so it was sent to them."
  zh-Hans: "这需要人工批准，已提交给客服。"
  zh-Hant: "這需要人員核准，已提交給客服。"
why.handed_off:
  en: "It passed the conversation to staff. Reason: {{ reason }}."
  zh-Hans: "对话已转给人工客服，原因：{{ reason }}。"
  zh-Hant: "對話已轉給真人客服，原因：{{ reason }}。"
why.with_staff:
  en: "Staff had taken over, so the message went to them."
  zh-Hans: "人工客服已接手，消息转给了客服。"
  zh-Hant: "真人客服已接手，訊息轉給了客服。"
why.waiting_for_staff:
  en: "The customer was waiting for staff, who also got the message."
  zh-Hans: "顾客正在等待人工客服，消息也转给了客服。"
  zh-Hant: "顧客正在等候真人客服，訊息也轉給了客服。"
why.staff_event:
  en: "This turn followed something that staff did, and no message of the customer's."
  zh-Hans: "这一轮由客服的操作触发，不是顾客的消息。"
  zh-Hant: "這一輪由客服的操作觸發，不是顧客的訊息。"
why.softened:
  en: "A promise that the sources don't back was softened."
  zh-Hans: "回复中缺少依据的承诺已改为更谨慎的说法。"
  zh-Hant: "回覆中缺少依據的承諾已改為較謹慎的說法。"
why.blocked:
  en: "The last check stopped the reply, so a fixed one was sent instead."
  zh-Hans: "回复没有通过最后的检查，改发了固定回复。"
  zh-Hant: "回覆未通過最後的檢查，改送出固定回覆。"
why.outcome.answered:
  en: "It replied without looking anything up."
  zh-Hans: "机器人没有查询任何内容，直接作了回复。"
  zh-Hant: "機器人沒有查詢任何內容，直接回覆。"
why.outcome.asked:
  en: "It needed more from the customer, so it asked."
  zh-Hans: "机器人需要更多信息，所以向顾客提问。"
  zh-Hant: "機器人需要更多資訊，所以向顧客提問。"
why.outcome.confirm:
  en: "It asked the customer to confirm before going on."
  zh-Hans: "继续之前，机器人先请顾客确认。"
  zh-Hant: "繼續之前，機器人先請顧客確認。"
why.outcome.done: {en: "It made the change.", zh-Hans: "操作已完成。", zh-Hant: "操作已完成。"}
why.outcome.handoff: {en: "The conversation is with staff.", zh-Hans: "对话由人工客服处理。", zh-Hant: "對話由真人客服處理。"}
why.outcome.no_answer:
  en: "It had nothing to base an answer on, and said so."
  zh-Hans: "机器人没有可依据的内容，如实告诉了顾客。"
  zh-Hant: "機器人沒有可依據的內容，如實告訴了顧客。"
why.outcome.refused:
  en: "It did not read the message, which was too long, came too fast or held a banned word."
  zh-Hans: "消息过长、发送过快或含有禁用词，所以没有处理。"
  zh-Hant: "訊息過長、傳送過快或含有禁用詞，所以沒有處理。"
why.outcome.error:
  en: "Something went wrong, so it apologised. The failed step is marked below."
  zh-Hans: "处理时出了故障，机器人已致歉。出错的步骤已在下方标出。"
  zh-Hant: "處理時發生故障，機器人已致歉。出錯的步驟已在下方標示。"
