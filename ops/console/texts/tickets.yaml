tickets.title: {en: Tickets, zh-Hans: 工单, zh-Hant: 案件}
tickets.lead:
  en: "Customers who need a person, most pressing first."
  zh-Hans: 需要人工处理的顾客，最紧急的排在最前。
  zh-Hant: 需要專人處理的顧客，最緊急的排在最前面。
tickets.closed_lead: {en: The tickets closed most recently., zh-Hans: 最近结单的工单。, zh-Hant: 最近結案的案件。}
tickets.open: {en: Open, zh-Hans: 未结单, zh-Hant: 未結案}
tickets.approvals: {en: To approve, zh-Hans: 待审批, zh-Hant: 待審核}
tickets.longest: {en: Longest wait, zh-Hans: 最长等待, zh-Hant: 最長等候}
tickets.reason: {en: Reason, zh-Hans: 事由, zh-Hant: 事由}
tickets.status: {en: Status, zh-Hans: 状态, zh-Hant: 狀態}
tickets.priority: {en: Priority, zh-Hans: 优先级, zh-Hant: 優先順序}
tickets.owner: {en: With, zh-Hans: 负责人, zh-Hant: 負責人}
tickets.team: {en: Team, zh-Hans: 团队, zh-Hant: 團隊}
tickets.age: {en: Open for, zh-Hans: 已开单, zh-Hant: 已開案}
tickets.verified: {en: Verified, zh-Hans: 已核实, zh-Hant: 已核對}
tickets.rating: {en: Rating, zh-Hans: 评分, zh-Hant: 評分}
tickets.summary: {en: Summary, zh-Hans: 摘要, zh-Hant: 摘要}
tickets.memories: {en: Remembered, zh-Hans: 顾客记忆, zh-Hant: 顧客記憶}
tickets.none: {en: Nobody is waiting, zh-Hans: 没有顾客在等待, zh-Hant: 沒有顧客在等候}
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
