gaps.title: {en: Gaps, zh-Hans: 知识缺口, zh-Hant: 知識缺口}
gaps.lead:
  en: What customers asked and the bot could not answer, the most asked first.
  zh-Hans: 客户问了、机器人却没答好的问题，按提问次数排序。
  zh-Hant: 顧客問了、機器人卻沒答好的問題，依提問次數排序。
gaps.look: {en: Look now, zh-Hans: 立即查找, zh-Hant: 立即尋找}
gaps.looked: {en: Last looked, zh-Hans: 上次查找, zh-Hant: 上次尋找}
gaps.failed:
  en: "The last look failed, so new questions may be missing: {{ why }}"
  zh-Hans: "上次查找失败，可能缺少新的问题：{{ why }}"
  zh-Hant: "上次尋找失敗，可能缺少新的問題：{{ why }}"
gaps.asked: {en: Asked, zh-Hans: 次数, zh-Hant: 次數}
gaps.question: {en: Question, zh-Hans: 问题, zh-Hant: 問題}
gaps.why: {en: Why, zh-Hans: 原因, zh-Hant: 原因}
gaps.last: {en: Last asked, zh-Hans: 最近提问, zh-Hant: 最近提問}
gaps.drafted: {en: Draft ready, zh-Hans: 已有草稿, zh-Hant: 已有草稿}
gaps.returned: {en: Asked again, zh-Hans: 再次出现, zh-Hant: 再次出現}
gaps.returned_hint:
  en: "It has come up again since {{ file }} was published. The new wordings are added below: check them and publish again."
  zh-Hans: "{{ file }} 发布后，这个问题再次出现。新的问法已加在下方，请核对后重新发布。"
  zh-Hant: "{{ file }} 發布後，這個問題再次出現。新的問法已加在下方，請確認後重新發布。"
gaps.all: {en: "Show all {{ total }}", zh-Hans: "显示全部 {{ total }} 个", zh-Hant: "顯示全部 {{ total }} 個"}
gaps.none: {en: No gaps here, zh-Hans: 这里没有缺口, zh-Hant: 這裡沒有缺口}
gaps.none_hint:
  en: Unanswered, badly rated and handed-off questions are gathered every hour.
  zh-Hans: 系统每小时汇总一次没答上、被评为没帮助和转人工的问题。
  zh-Hant: 系統每小時彙整一次答不出、被評為沒幫助和轉真人的問題。
gaps.unknown:
  en: There is no such gap. Its questions may have been erased, or have aged out.
  zh-Hans: 没有这个缺口，其中的问题可能已被删除或已过期。
  zh-Hant: 沒有這個缺口，其中的問題可能已被刪除或已過期。
gaps.counts:
  en: "Asked {{ count }} · Customers {{ customers }}"
  zh-Hans: "{{ customers }} 位客户问了 {{ count }} 次"
  zh-Hant: "{{ customers }} 位顧客問了 {{ count }} 次"
gaps.entry: {en: FAQ entry, zh-Hans: 问答条目, zh-Hant: 問答條目}
gaps.draft_hint:
  en: Drafted from what staff said. Make sure that it holds for every customer, and names none.
  zh-Hans: 草稿来自客服的回复。请确认内容对所有客户都适用，且不含个人信息。
  zh-Hant: 草稿來自客服的回覆。請確認內容對所有顧客都適用，且不含個人資料。
gaps.write_hint:
  en: Staff have not answered this yet. Write the answer that customers should get.
  zh-Hans: 客服还没有回答过这个问题，请写下要给客户的答案。
  zh-Hant: 客服還沒有回答過這個問題，請寫下要給顧客的答案。
gaps.edit_hint:
  en: Change it here and publish again, or edit the file.
  zh-Hans: 可以在这里修改后重新发布，也可以直接编辑文件。
  zh-Hant: 可以在這裡修改後重新發布，也可以直接編輯檔案。
gaps.wordings:
  en: Ways to ask it, one a line. The more you give, the more customers it reaches
  zh-Hans: 问法，每行一种。写得越多，能答上的客户越多
  zh-Hant: 問法，每行一種。寫得越多，能回答的顧客越多
gaps.answer: {en: Answer, zh-Hans: 答案, zh-Hant: 答案}
gaps.publish_hint:
  en: Customers get it at once. A language with no answer is left out.
  zh-Hans: 发布后立即生效。没有填写答案的语言不会发布。
  zh-Hant: 發布後立即生效。沒有填寫答案的語言不會發布。
gaps.approve: {en: Approve and publish, zh-Hans: 批准并发布, zh-Hant: 核准並發布}
gaps.dismiss: {en: Dismiss, zh-Hans: 忽略, zh-Hant: 忽略}
gaps.try: {en: Try its questions, zh-Hans: 试问这些问题, zh-Hant: 試問這些問題}
gaps.samples: {en: What customers asked, zh-Hans: 客户的提问, zh-Hant: 顧客的提問}
gaps.split: {en: Split off, zh-Hans: 单独列出, zh-Hant: 單獨列出}
gaps.split_hint:
  en: If it is another question, make it a gap of its own.
  zh-Hans: 如果它是另一个问题，把它单独列为一个缺口。
  zh-Hant: 如果它是另一個問題，把它單獨列為一個缺口。
gaps.staff_said: {en: What staff said, zh-Hans: 客服的回复, zh-Hant: 客服的回覆}
gaps.ticket: {en: Open the ticket, zh-Hans: 查看工单, zh-Hant: 檢視案件}
gaps.served:
  en: "Published as {{ file }}. It now answers {{ served }} of {{ total }} of this gap's questions."
  zh-Hans: "已发布为 {{ file }}。试问了 {{ total }} 个问题，其中 {{ served }} 个由它回答。"
  zh-Hant: "已發布為 {{ file }}。試問了 {{ total }} 個問題，其中 {{ served }} 個由它回答。"
gaps.served_hint:
  en: For the rest, give an answer in their language that uses their words. If another document or intent takes a question, mend the answer there.
  zh-Hans: 其余问题请用对应的语言补上答案，并用上客户的用词。如果问题被别的资料或意图接走，请到那里修改。
  zh-Hant: 其餘問題請用對應的語言補上答案，並使用顧客的用詞。如果問題被其他資料或意圖接走，請到該處修改。
gaps.from_entry: {en: Answered from it, zh-Hans: 由它回答, zh-Hant: 由它回答}
gaps.from_elsewhere: {en: Answered otherwise, zh-Hans: 由别处回答, zh-Hant: 由別處回答}
gaps.incomplete:
  en: Nothing was published. Give an answer, and at least one way to ask for it in the same language.
  zh-Hans: 尚未发布。请填写答案，并用同一种语言写至少一种问法。
  zh-Hant: 尚未發布。請填寫答案，並用同一種語言寫至少一種問法。
gaps.too_many:
  en: "Nothing was published. Give at most {{ most }} ways to ask, of up to {{ longest }} characters each."
  zh-Hans: "尚未发布。问法最多 {{ most }} 种，每种不超过 {{ longest }} 个字。"
  zh-Hant: "尚未發布。問法最多 {{ most }} 種，每種不超過 {{ longest }} 個字。"
gaps.placeholder:
  en: "Nothing was published. {{ placeholder }} stands for a masked detail, and customers would read it so. Remove it, or write what belongs there."
  zh-Hans: "尚未发布。{{ placeholder }} 是被遮盖的信息，客户会原样看到。请删掉它，或改成应有的内容。"
  zh-Hant: "尚未發布。{{ placeholder }} 是被遮蔽的資料，顧客會原樣看到。請刪除它，或改成應有的內容。"
gaps.overtaken:
  en: "Nothing was published, as someone saved {{ file }} after you opened this page. Add their changes to yours, and publish again."
  zh-Hans: "尚未发布：您打开页面后，有人保存了 {{ file }}。请合并对方的修改后再发布。"
  zh-Hant: "尚未發布：您開啟頁面後，有人儲存了 {{ file }}。請合併對方的修改後再發布。"
gaps.removed:
  en: Nothing was published, as someone removed this answer after you opened the page. Publish again to bring it back.
  zh-Hans: 尚未发布：您打开页面后，有人移除了这条答案。如需恢复，请再次发布。
  zh-Hant: 尚未發布：您開啟頁面後，有人移除了這則答案。如需恢復，請再次發布。
gaps.dismissed: {en: "Dismissed: {{ question }}", zh-Hans: "已忽略：{{ question }}", zh-Hant: "已忽略：{{ question }}"}
gaps.not_open:
  en: Nothing was changed, as this gap is no longer open.
  zh-Hans: 没有改动：这个缺口已经处理过了。
  zh-Hant: 尚未變更：這個缺口已經處理過了。
gaps.reopen: {en: Reopen, zh-Hans: 重新打开, zh-Hant: 重新開啟}
gaps.other_entries: {en: More published answers, zh-Hans: 其他已发布的答案, zh-Hant: 其他已發布的答案}
gaps.other_entries_hint:
  en: Customers still get these, whether or not the questions behind them are kept. Open one to edit it.
  zh-Hans: 即使当初的提问已被删除，这些答案仍在使用。点开即可编辑。
  zh-Hant: 即使當初的提問已被刪除，這些答案仍在使用。點開即可編輯。

gap_status.open: {en: Open, zh-Hans: 待处理, zh-Hant: 待處理}
gap_status.published: {en: Published, zh-Hans: 已发布, zh-Hant: 已發布}
gap_status.dismissed: {en: Dismissed, zh-Hans: 已忽略, zh-Hant: 已忽略}
gap_reason.unanswered: {en: Unanswered, zh-Hans: 没答上, zh-Hant: 答不出}
gap_reason.rated_down: {en: Rated unhelpful, zh-Hans: 评为没帮助, zh-Hant: 評為沒幫助}
gap_reason.handed_off: {en: Handed off, zh-Hans: 转人工, zh-Hant: 轉真人}
gap_tongue.en: {en: In English, zh-Hans: 英文, zh-Hant: 英文}
gap_tongue.zh: {en: In Chinese (either script), zh-Hans: 中文（简繁通用）, zh-Hant: 中文（繁簡通用）}

action.read_gaps: {en: Viewed the gaps, zh-Hans: 查看知识缺口列表, zh-Hant: 檢視知識缺口列表}
action.read_gap: {en: Viewed gap, zh-Hans: 查看知识缺口, zh-Hant: 檢視知識缺口}
action.find_gaps: {en: Looked for gaps, zh-Hans: 查找知识缺口, zh-Hant: 尋找知識缺口}
action.publish_gap: {en: Published an answer to gap, zh-Hans: 发布缺口的答案, zh-Hant: 發布缺口的答案}
action.dismiss_gap: {en: Dismissed gap, zh-Hans: 忽略知识缺口, zh-Hant: 忽略知識缺口}
action.reopen_gap: {en: Reopened gap, zh-Hans: 重新打开知识缺口, zh-Hant: 重新開啟知識缺口}
action.split_gap: {en: Split a question from gap, zh-Hans: 从缺口中分出问题, zh-Hant: 從缺口中分出問題}
action.try_gap: {en: Tried the questions of gap, zh-Hans: 试问缺口的问题, zh-Hant: 試問缺口的問題}
