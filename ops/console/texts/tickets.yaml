tickets.title: {en: Tickets, zh-Hans: 工单, zh-Hant: 案件}
tickets.lead:
  en: "Customers who need a person, most pressing first."
  zh-Hans: 需要人工处理的顾客，最紧急的排在最前。
  zh-Hant: 需要專人處理的顧客，最緊急的排在最前面。
tickets.past_lead: {en: The most recently active first., zh-Hans: 最近有动态的排在最前。, zh-Hant: 最近有動態的排在最前面。}
tickets.show_open: {en: Open, zh-Hans: 未结单, zh-Hant: 未結案}
tickets.show_mine: {en: Mine, zh-Hans: 我的, zh-Hant: 我的}
tickets.show_unclaimed: {en: Unclaimed, zh-Hans: 无人接单, zh-Hant: 無人接手}
tickets.show_closed: {en: Closed, zh-Hans: 已结单, zh-Hant: 已結案}
tickets.show_all: {en: All, zh-Hans: 全部, zh-Hant: 全部}
tickets.search: {en: "Customer, record number or words", zh-Hans: 顾客、单号或关键词, zh-Hant: 顧客、單號或關鍵字}
tickets.only_of: {en: "Showing only {{ user }}.", zh-Hans: "只显示 {{ user }} 的工单。", zh-Hant: "只顯示 {{ user }} 的案件。"}
tickets.everyone: {en: Show everyone, zh-Hans: 显示所有顾客, zh-Hant: 顯示所有顧客}
tickets.unread: {en: "{{ count }} unread", zh-Hans: "{{ count }} 条未读", zh-Hant: "{{ count }} 則未讀"}
tickets.awaits_answer: {en: Awaits an answer, zh-Hans: 待回复, zh-Hant: 待回覆}
tickets.approvals: {en: To approve, zh-Hans: 待审批, zh-Hant: 待審核}
tickets.longest: {en: Longest wait, zh-Hans: 最长等待, zh-Hant: 最長等候}
tickets.reason: {en: Reason, zh-Hans: 事由, zh-Hant: 事由}
tickets.status: {en: Status, zh-Hans: 状态, zh-Hant: 狀態}
tickets.priority: {en: Priority, zh-Hans: 优先级, zh-Hant: 優先順序}
tickets.owner: {en: With, zh-Hans: 负责人, zh-Hant: 負責人}
tickets.team: {en: Team, zh-Hans: 团队, zh-Hant: 團隊}
tickets.waited: {en: Has waited, zh-Hans: 已等待, zh-Hant: 已等候}
tickets.last_active: {en: Last active, zh-Hans: 最近动态, zh-Hant: 最近動態}
tickets.verified: {en: Verified, zh-Hans: 已核实, zh-Hant: 已核對}
tickets.rating: {en: Rating, zh-Hans: 评分, zh-Hant: 評分}
tickets.summary: {en: Summary, zh-Hans: 摘要, zh-Hant: 摘要}
tickets.memories: {en: Remembered, zh-Hans: 顾客记忆, zh-Hant: 顧客記憶}
tickets.none_mine: {en: You have no open ticket, zh-Hans: 您没有负责中的工单, zh-Hant: 您沒有負責中的案件}
tickets.none_found: {en: No ticket matches, zh-Hans: 没有符合条件的工单, zh-Hant: 沒有符合條件的案件}
tickets.none_found_hint:
  en: Every word must be in the ticket. Try fewer, or look under All.
  zh-Hans: 工单必须包含每一个关键词。可以减少关键词，或切换到“全部”。
  zh-Hant: 案件必須包含每一個關鍵字。可以減少關鍵字，或切換到「全部」。
tickets.none_waiting: {en: Nobody is waiting, zh-Hans: 没有顾客在等待, zh-Hant: 沒有顧客在等候}
tickets.none_closed: {en: No ticket has been closed yet, zh-Hans: 还没有已结单的工单, zh-Hant: 還沒有已結案的案件}
tickets.none_hint:
  en: "A ticket opens when a customer asks for a person, or an action needs approval. This page keeps itself up to date."
  zh-Hans: 顾客要求转人工或有操作需要审批时，就会生成工单。本页会自动刷新。
  zh-Hant: 顧客要求轉專人或有操作需要審核時，就會建立案件。本頁會自動更新。
tickets.unknown:
  en: No ticket has this ID. The customer may have erased their data.
  zh-Hans: 没有这个编号的工单，顾客可能已删除了自己的数据。
  zh-Hant: 沒有這個編號的案件，顧客可能已刪除自己的資料。
tickets.claim: {en: Claim, zh-Hans: 接单, zh-Hant: 接手}
tickets.close: {en: Close ticket, zh-Hans: 结单, zh-Hant: 結案}
tickets.release: {en: Release, zh-Hans: 放回队列, zh-Hant: 放回佇列}
tickets.reopen: {en: Reopen, zh-Hans: 重开工单, zh-Hant: 重開案件}
tickets.assign: {en: Assign, zh-Hans: 转派, zh-Hant: 指派}
tickets.assign_to: {en: Choose a colleague, zh-Hans: 选择同事, zh-Hant: 選擇同事}
tickets.take_over_from: {en: "Take over from {{ name }}", zh-Hans: "从 {{ name }} 手中接管", zh-Hant: "從 {{ name }} 手上接管"}
tickets.take_over_question: {en: "Take over?", zh-Hans: 要接管吗？, zh-Hant: 要接管嗎？}
tickets.take_over_and_claim: {en: Take over, zh-Hans: 接管, zh-Hant: 接管}
tickets.take_over_and_reply: {en: Take over and send, zh-Hans: 接管并发送, zh-Hant: 接管並傳送}
tickets.take_over_and_close: {en: Take over and close, zh-Hans: 接管并结单, zh-Hant: 接管並結案}
tickets.take_over_and_release: {en: Take over and release, zh-Hans: 接管并放回队列, zh-Hant: 接管並放回佇列}
tickets.take_over_and_assign:
  en: "Take over and assign to {{ name }}"
  zh-Hans: "接管并转派给 {{ name }}"
  zh-Hant: "接管並指派給 {{ name }}"
tickets.leave_it: {en: Leave it with them, zh-Hans: 不接管, zh-Hant: 不接管}
tickets.attach_again:
  en: "Attach these files again: {{ names }}."
  zh-Hans: "请重新添加这些附件：{{ names }}。"
  zh-Hant: "請重新附加這些檔案：{{ names }}。"
tickets.others: {en: Their other tickets, zh-Hans: 该顾客的其他工单, zh-Hant: 這位顧客的其他案件}
tickets.of_turn: {en: Its ticket, zh-Hans: 所属工单, zh-Hant: 所屬案件}
tickets.of_customer: {en: Their tickets, zh-Hans: 该顾客的工单, zh-Hant: 這位顧客的案件}
tickets.see_all: {en: See all, zh-Hans: 查看全部, zh-Hant: 查看全部}
tickets.suggest: {en: Suggest from the documents, zh-Hans: 从文档中找建议回复, zh-Hant: 從文件中找建議回覆}
tickets.suggested_for: {en: "For “{{ question }}”", zh-Hans: "针对“{{ question }}”", zh-Hant: "針對「{{ question }}」"}
tickets.unsure: {en: May not answer it, zh-Hans: 不一定对题, zh-Hant: 不一定切題}
tickets.use: {en: Use and edit, zh-Hans: 采用并编辑, zh-Hant: 採用並編輯}
tickets.no_suggestion:
  en: The documents have nothing on what the customer has asked.
  zh-Hans: 文档里没有找到与顾客问题相关的内容。
  zh-Hant: 文件裡找不到與顧客問題相關的內容。
tickets.reject_reason:
  en: Why not? The customer will read this. Optional.
  zh-Hans: 驳回原因（选填），会发给顾客
  zh-Hant: 駁回原因（選填），會傳給顧客
tickets.to_queue: {en: Back to the queue, zh-Hans: 返回工单列表, zh-Hant: 返回案件列表}
tickets.write: {en: Write a reply or a note, zh-Hans: 输入回复或备注, zh-Hant: 輸入回覆或備註}
tickets.attach: {en: Attach files, zh-Hans: 添加附件, zh-Hant: 附加檔案}
tickets.reply: {en: Reply, zh-Hans: 回复顾客, zh-Hant: 回覆顧客}
tickets.note: {en: Add note, zh-Hans: 内部备注, zh-Hant: 內部備註}
tickets.note_by: {en: "Private note by {{ name }}", zh-Hans: "{{ name }} 的内部备注", zh-Hant: "{{ name }} 的內部備註"}
tickets.bot: {en: Bot, zh-Hans: 机器人, zh-Hant: 機器人}
tickets.why: {en: "Why this reply?", zh-Hans: 查看依据, zh-Hant: 查看依據}
tickets.agreed: {en: The customer said yes to, zh-Hans: 顾客已确认, zh-Hant: 顧客已確認}
tickets.approve: {en: Approve, zh-Hans: 批准, zh-Hant: 核准}
tickets.reject: {en: Reject, zh-Hans: 驳回, zh-Hant: 駁回}
tickets.file_lost:
  en: "The file can't be fetched: {{ why }}"
  zh-Hans: "无法获取这个文件：{{ why }}"
  zh-Hant: "無法取得這個檔案：{{ why }}"

saved.title: {en: Saved replies, zh-Hans: 快捷回复, zh-Hant: 常用回覆}
saved.lead:
  en: The whole team shares these. Pick one above a ticket's reply box, and edit it before you send it.
  zh-Hans: 整个团队共用。在工单的回复框上方选用，发送前还可以修改。
  zh-Hant: 整個團隊共用。在案件的回覆框上方選用，傳送前還可以修改。
saved.manage: {en: Edit the list, zh-Hans: 管理快捷回复, zh-Hant: 管理常用回覆}
saved.new: {en: Add one, zh-Hans: 新增快捷回复, zh-Hant: 新增常用回覆}
saved.name: {en: Title, zh-Hans: 标题, zh-Hant: 標題}
saved.text: {en: Text, zh-Hans: 内容, zh-Hant: 內容}
saved.remove: {en: Remove, zh-Hans: 删除, zh-Hant: 刪除}
saved.really_remove: {en: "Remove “{{ title }}” for everyone?", zh-Hans: "确定为所有人删除“{{ title }}”吗？", zh-Hant: "確定要為所有人刪除「{{ title }}」嗎？"}
saved.none: {en: No saved replies yet, zh-Hans: 还没有快捷回复, zh-Hant: 還沒有常用回覆}
saved.none_hint: {en: Add the ones that you type most often., zh-Hans: 把最常用的回复加进来吧。, zh-Hant: 把最常用的回覆加進來吧。}
saved.save_reply: {en: "Saved “{{ title }}”.", zh-Hans: "已保存“{{ title }}”。", zh-Hant: "已儲存「{{ title }}」。"}
saved.remove_saved_reply: {en: "Removed “{{ title }}”.", zh-Hans: "已删除“{{ title }}”。", zh-Hant: "已刪除「{{ title }}」。"}
saved.bad_size:
  en: "A saved reply needs a title of up to {{ title }} characters, and a text of up to {{ most }}."
  zh-Hans: "请填写标题（最多 {{ title }} 字）和内容（最多 {{ most }} 字）。"
  zh-Hant: "請填寫標題（最多 {{ title }} 字）和內容（最多 {{ most }} 字）。"
saved.changed:
  en: That reply has changed since you opened the page, so nothing was saved. Your text is in the form for a new one.
  zh-Hans: 这条快捷回复在您打开页面后已有变动，因此没有保存。您输入的内容保留在新增表单里。
  zh-Hant: 這則常用回覆在您開啟頁面後已有變動，因此沒有儲存。您輸入的內容保留在新增表單裡。

status.waiting: {en: Waiting, zh-Hans: 等待中, zh-Hant: 等候中}
status.claimed: {en: In hand, zh-Hans: 处理中, zh-Hant: 處理中}
status.closed: {en: Closed, zh-Hans: 已结单, zh-Hant: 已結案}
priority.low: {en: Low, zh-Hans: 低, zh-Hant: 低}
priority.normal: {en: Normal, zh-Hans: 普通, zh-Hant: 一般}
priority.high: {en: High, zh-Hans: 高, zh-Hant: 高}
priority.urgent: {en: Urgent, zh-Hans: 紧急, zh-Hant: 緊急}
approval.pending: {en: Needs approval, zh-Hans: 待审批, zh-Hant: 待審核}
approval.approved: {en: Approved, zh-Hans: 已批准, zh-Hant: 已核准}
approval.withdrawn: {en: Withdrawn by the customer, zh-Hans: 顾客已撤回, zh-Hant: 顧客已撤回}
approval.failed: {en: "Approved, but failed", zh-Hans: 已批准，办理失败, zh-Hant: 已核准，辦理失敗}
approval.unclear: {en: "Approved, result unclear", zh-Hans: 已批准，结果待核对, zh-Hant: 已核准，結果待確認}
approval.rejected: {en: Rejected, zh-Hans: 已驳回, zh-Hant: 已駁回}

action.release: {en: Released ticket, zh-Hans: 将工单放回队列, zh-Hant: 將案件放回佇列}
action.assign: {en: Assigned ticket, zh-Hans: 转派工单, zh-Hant: 指派案件}
action.reopen: {en: Reopened ticket, zh-Hans: 重开工单, zh-Hant: 重開案件}
action.read_suggestions: {en: Viewed suggestions for ticket, zh-Hans: 查看建议回复, zh-Hant: 檢視建議回覆}
action.read_saved_replies: {en: Viewed the saved replies, zh-Hans: 查看快捷回复, zh-Hant: 檢視常用回覆}
action.save_reply: {en: Saved the reply, zh-Hans: 保存快捷回复, zh-Hant: 儲存常用回覆}
action.remove_saved_reply: {en: Removed the saved reply, zh-Hans: 删除快捷回复, zh-Hant: 刪除常用回覆}
detail.holder: {en: To, zh-Hans: 转派给, zh-Hant: 指派給}
detail.taken_from: {en: Taken over from, zh-Hans: 原负责人, zh-Hant: 原負責人}
detail.refused: {en: Refused, zh-Hans: 未执行, zh-Hant: 未執行}
refused.empty: {en: it was empty, zh-Hans: 内容为空, zh-Hant: 內容是空的}
refused.closed: {en: it was closed, zh-Hans: 工单已结单, zh-Hant: 案件已結案}
refused.not_closed: {en: it was open, zh-Hans: 工单未结单, zh-Hant: 案件尚未結案}
refused.held: {en: a colleague had it, zh-Hans: 工单由其他同事负责, zh-Hant: 案件由其他同事負責}
refused.moved: {en: a new message had come in, zh-Hans: 有未读的新消息, zh-Hant: 有未讀的新訊息}
refused.already_claimed: {en: it was claimed already, zh-Hans: 已经接单, zh-Hant: 已經接手}
refused.not_claimed: {en: nobody had it, zh-Hans: 还没有人接单, zh-Hant: 還沒有人接手}
refused.no_account: {en: no account had that name, zh-Hans: 没有这个账号, zh-Hant: 沒有這個帳號}
refused.newer_ticket: {en: another ticket was open, zh-Hans: 另有未结单的工单, zh-Hant: 另有未結案的案件}
refused.not_approver: {en: they may not approve, zh-Hans: 没有审批权限, zh-Hant: 沒有審核權限}
refused.already_decided: {en: it was decided already, zh-Hans: 申请已处理过, zh-Hant: 申請已處理過}
refused.approval_pending: {en: a request was pending, zh-Hans: 还有待审批的申请, zh-Hant: 還有待審核的申請}
tickets.picture_text: {en: Text in the picture, zh-Hans: 图片中的文字, zh-Hant: 圖片中的文字}
