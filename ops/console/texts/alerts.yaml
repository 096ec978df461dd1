alerts.title: {en: Alerts, zh-Hans: 告警, zh-Hant: 警示}
alerts.lead:
  en: "What has gone wrong lately. Repeats are counted, not listed."
  zh-Hans: 最近出现的问题，重复发生的只计次数。
  zh-Hant: 最近發生的問題，重複發生的只計次數。
alerts.what: {en: What happened, zh-Hans: 问题, zh-Hant: 問題}
alerts.count: {en: Times, zh-Hans: 次数, zh-Hant: 次數}
alerts.first: {en: First seen, zh-Hans: 首次出现, zh-Hant: 首次發生}
alerts.last: {en: Last seen, zh-Hans: 最近出现, zh-Hant: 最近發生}
alerts.deal: {en: Mark as dealt with, zh-Hans: 标为已处理, zh-Hant: 標為已處理}
alerts.deal_all: {en: Mark all as dealt with, zh-Hans: 全部标为已处理, zh-Hant: 全部標為已處理}
alerts.dealt: {en: "Dealt with, until they happen again", zh-Hans: 已处理（再次发生会重新提醒）, zh-Hant: 已處理（再次發生會重新提醒）}
alerts.dealt_by: {en: "Dealt with by {{ name }}", zh-Hans: "{{ name }} 已处理", zh-Hant: "{{ name }} 已處理"}
alerts.reopen: {en: Reopen, zh-Hans: 重新打开, zh-Hant: 重新開啟}
alerts.changed:
  en: Nothing was marked. It has happened again since the page was read, or was dealt with already.
  zh-Hans: 没有标记。打开页面后问题又发生了，或已经有人处理。
  zh-Hant: 尚未標記。開啟頁面後問題再次發生，或已經有人處理。
alerts.none: {en: All is well, zh-Hans: 一切正常, zh-Hant: 一切正常}
alerts.none_hint:
  en: "Failed deliveries, unreadable documents and failed jobs will show here."
  zh-Hans: 消息发送失败、文档无法读取或定时任务出错时，会显示在这里。
  zh-Hant: 訊息傳送失敗、文件無法讀取或排程工作出錯時，會顯示在這裡。

alert.source: {en: A source can't be read, zh-Hans: 资料无法读取, zh-Hant: 資料無法讀取}
alert.empty_scope: {en: A scope names nothing, zh-Hans: 检索范围没有对应的内容, zh-Hant: 檢索範圍沒有對應的內容}
alert.ticket_erased: {en: An open ticket was erased, zh-Hans: 未结工单已被删除, zh-Hant: 未結案的工單已刪除}
alert.undelivered: {en: A message was not delivered, zh-Hans: 消息未送达, zh-Hant: 訊息未送達}
alert.delivery_delayed: {en: Delivery is delayed, zh-Hans: 消息发送延迟, zh-Hant: 訊息傳送延遲}
alert.job_failed: {en: A scheduled job failed, zh-Hans: 定时任务失败, zh-Hant: 排程工作失敗}
alert.flow_failed: {en: A flow failed, zh-Hans: 流程出错, zh-Hant: 流程出錯}
alert.turn_failed: {en: A reply could not be made, zh-Hans: 无法生成回复, zh-Hant: 無法產生回覆}
alert.set_aside: {en: A message was set aside, zh-Hans: 消息被搁置, zh-Hant: 訊息遭擱置}
alert.unrendered_variable: {en: A reply was blocked, zh-Hans: 回复被拦截, zh-Hant: 回覆遭攔截}
alert.model_failing: {en: A model keeps failing, zh-Hans: 模型持续出错, zh-Hant: 模型持續出錯}
alert.budget_spent: {en: A model budget is spent, zh-Hans: 模型预算已用完, zh-Hant: 模型預算已用盡}
alert.prompts_large: {en: Prompts have grown large, zh-Hans: 提示词过长, zh-Hant: 提示詞過長}
alert.low_confidence: {en: An intent needs a review, zh-Hans: 有意图需要复查, zh-Hant: 有意圖需要複查}
alert.tool_failed: {en: A payment or refund failed, zh-Hans: 涉及金额的操作失败, zh-Hant: 涉及金額的操作失敗}
alert.tool_unclear: {en: A change needs checking, zh-Hans: 操作结果待核对, zh-Hant: 操作結果待確認}
alert.broken_edit: {en: An edit was not loaded, zh-Hans: 修改没有生效, zh-Hant: 修改尚未生效}
alert.version_failed: {en: A version can't be loaded, zh-Hans: 版本无法加载, zh-Hant: 版本無法載入}
alert.restart_needed: {en: A setting needs a restart, zh-Hans: 有设置需要重启才能生效, zh-Hant: 有設定需要重新啟動才會生效}
alert.restored: {en: A backup was restored, zh-Hans: 已从备份恢复, zh-Hant: 已從備份還原}
alert.all: {en: All alerts, zh-Hans: 全部告警, zh-Hant: 全部警示}

action.deal_with_alert: {en: Marked an alert as dealt with, zh-Hans: 将告警标为已处理, zh-Hant: 將警示標為已處理}
action.reopen_alert: {en: Reopened an alert, zh-Hans: 重新打开告警, zh-Hant: 重新開啟警示}
