audit.title: {en: Audit, zh-Hans: 审计, zh-Hant: 稽核}
audit.lead:
  en: "What staff did and looked up, wherever they did it."
  zh-Hans: 员工在各个入口的操作和查询记录。
  zh-Hant: 人員在各個管道的操作與查詢紀錄。
audit.who: {en: Who, zh-Hans: 操作人, zh-Hant: 操作者}
audit.what: {en: What, zh-Hans: 操作, zh-Hant: 操作}
audit.through: {en: Through, zh-Hans: 入口, zh-Hant: 管道}
audit.subject_hint:
  en: "Ticket ID, trace ID or file"
  zh-Hans: 工单编号、回复 ID 或文件名
  zh-Hant: 案件編號、回覆 ID 或檔名
audit.none: {en: No entries found, zh-Hans: 没有找到记录, zh-Hant: 找不到紀錄}
audit.none_hint:
  en: Try fewer filters. Names and IDs must match exactly.
  zh-Hans: 试试减少筛选条件。名称和 ID 需要完全一致。
  zh-Hant: 請試著減少篩選條件。名稱與 ID 須完全相符。
audit.acts: {en: Acts, zh-Hans: 操作, zh-Hant: 操作}
audit.views: {en: Page views, zh-Hans: 查看记录, zh-Hant: 檢視紀錄}
audit.all: {en: Both, zh-Hans: 全部, zh-Hant: 全部}
audit.latest_views: {en: The latest page views, zh-Hans: 最近的查看记录, zh-Hant: 最近的檢視紀錄}
audit.all_views: {en: See them all, zh-Hans: 查看全部, zh-Hant: 查看全部}
audit.pair: {en: "{{ name }}: {{ value }}", zh-Hans: "{{ name }}：{{ value }}", zh-Hant: "{{ name }}：{{ value }}"}

through.console: {en: Console, zh-Hans: 工作台, zh-Hant: 工作台}
through.api: {en: API, zh-Hans: API, zh-Hant: API}
through.cli: {en: Command line, zh-Hans: 命令行, zh-Hant: 命令列}
through.desk: {en: Automatic, zh-Hans: 系统自动, zh-Hant: 系統自動}
through.slack: {en: Slack, zh-Hans: Slack, zh-Hant: Slack}
through.telegram: {en: Telegram, zh-Hans: Telegram, zh-Hant: Telegram}
sign_in_by.link: {en: a link, zh-Hans: 登录链接, zh-Hant: 登入連結}
sign_in_by.password: {en: a password, zh-Hans: 密码, zh-Hant: 密碼}
detail.by: {en: With, zh-Hans: 方式, zh-Hant: 方式}
detail.alert: {en: Alert, zh-Hans: 告警, zh-Hant: 警示}
detail.candidate: {en: Candidate version, zh-Hans: 候选版本, zh-Hant: 候選版本}
detail.share: {en: Its share of customers, zh-Hans: 灰度比例, zh-Hant: 試行比例}
detail.mode: {en: Who replies, zh-Hans: 回复方式, zh-Hant: 回覆方式}
detail.files: {en: Files, zh-Hans: 文件, zh-Hant: 檔案}
detail.name: {en: Name, zh-Hans: 名称, zh-Hant: 名稱}
detail.role: {en: Role, zh-Hans: 角色, zh-Hant: 角色}
detail.approval: {en: Approval, zh-Hans: 审批, zh-Hant: 審核}
detail.user: {en: Customer, zh-Hans: 顾客, zh-Hant: 顧客}
detail.record: {en: Record, zh-Hans: 记录编号, zh-Hant: 紀錄編號}
detail.intent: {en: Intent, zh-Hans: 意图, zh-Hant: 意圖}
detail.outcome: {en: Outcome, zh-Hans: 结果, zh-Hant: 結果}
detail.action: {en: Act, zh-Hans: 操作, zh-Hant: 操作}
detail.actor_name: {en: Who, zh-Hans: 操作人, zh-Hant: 操作者}
detail.subject: {en: About, zh-Hans: 对象, zh-Hant: 對象}
detail.show: {en: Showing, zh-Hans: 显示, zh-Hant: 顯示}
detail.since: {en: From, zh-Hans: 开始, zh-Hant: 開始}
detail.from: {en: From, zh-Hans: 开始, zh-Hant: 開始}
detail.before: {en: Before, zh-Hans: 结束, zh-Hant: 結束}
detail.to: {en: To, zh-Hans: 结束, zh-Hant: 結束}
detail.days: {en: Days, zh-Hans: 天数, zh-Hant: 天數}

action.sign_in: {en: Signed in, zh-Hans: 登录, zh-Hant: 登入}
action.sign_out: {en: Signed out, zh-Hans: 退出登录, zh-Hant: 登出}
action.wrong_password: {en: Gave a wrong password, zh-Hans: 密码输入错误, zh-Hant: 密碼輸入錯誤}
action.set_password: {en: Set the password of, zh-Hans: 设置密码, zh-Hant: 設定密碼}
action.add_account: {en: Added the account, zh-Hans: 添加账号, zh-Hant: 新增帳號}
action.remove_account: {en: Removed the account, zh-Hans: 删除账号, zh-Hant: 刪除帳號}
action.make_link: {en: Made a sign-in link for, zh-Hans: 生成登录链接, zh-Hant: 產生登入連結}
action.make_token: {en: Made an API token for, zh-Hans: 生成 API 令牌, zh-Hant: 產生 API 權杖}
action.make_write_token: {en: Made an API token that writes for, zh-Hans: 生成可写的 API 令牌, zh-Hant: 產生可寫入的 API 權杖}
action.send_message: {en: Sent the message, zh-Hans: 发送通知, zh-Hant: 傳送通知}
action.read_message: {en: Checked the delivery of, zh-Hans: 查询通知的送达情况, zh-Hant: 查詢通知的送達狀況}
action.revoke_token: {en: Revoked an API token of, zh-Hans: 吊销 API 令牌, zh-Hant: 撤銷 API 權杖}
action.read_queue: {en: Viewed the queue, zh-Hans: 查看工单列表, zh-Hant: 檢視案件列表}
action.read_ticket: {en: Viewed ticket, zh-Hans: 查看工单, zh-Hant: 檢視案件}
action.read_file: {en: Opened a file of ticket, zh-Hans: 打开工单附件, zh-Hant: 開啟案件附件}
action.claim: {en: Claimed ticket, zh-Hans: 接单, zh-Hant: 接手案件}
action.reply: {en: Replied on ticket, zh-Hans: 回复工单, zh-Hant: 回覆案件}
action.note: {en: Added a note to ticket, zh-Hans: 添加备注, zh-Hant: 新增備註}
action.close: {en: Closed ticket, zh-Hans: 结单, zh-Hant: 結案}
action.approve: {en: Approved on ticket, zh-Hans: 批准, zh-Hant: 核准}
action.reject: {en: Rejected on ticket, zh-Hans: 驳回, zh-Hant: 駁回}
action.search_traces: {en: Searched traces, zh-Hans: 搜索追踪记录, zh-Hant: 搜尋追蹤紀錄}
action.read_trace: {en: Viewed trace, zh-Hans: 查看追踪记录, zh-Hant: 檢視追蹤紀錄}
action.read_knowledge: {en: Viewed the knowledge base, zh-Hans: 查看知识库, zh-Hant: 檢視知識庫}
action.sync_knowledge: {en: Synced the knowledge base, zh-Hans: 同步知识库, zh-Hant: 同步知識庫}
action.upload_document: {en: Uploaded, zh-Hans: 上传文档, zh-Hant: 上傳文件}
action.choose_columns: {en: Chose a table's columns, zh-Hans: 设置表格的列, zh-Hant: 設定表格欄位}
action.confirm_removal: {en: Confirmed removing missing sources, zh-Hans: 确认移除缺失的资料, zh-Hant: 確認移除遺失的資料}
action.read_source: {en: Viewed a source's passages, zh-Hans: 查看资料的段落, zh-Hant: 查看資料的段落}
action.remove_document: {en: Removed, zh-Hans: 移除文档, zh-Hant: 移除文件}
action.try_question: {en: Tried a question, zh-Hans: 试问, zh-Hant: 試問}
action.read_alerts: {en: Viewed alerts, zh-Hans: 查看告警, zh-Hant: 檢視警示}
action.read_audit: {en: Viewed the audit log, zh-Hans: 查看审计记录, zh-Hant: 檢視稽核紀錄}
action.trace: {en: Asked for trace, zh-Hans: 查询追踪记录, zh-Hant: 查詢追蹤紀錄}
action.export_user: {en: Exported the data of, zh-Hans: 导出用户数据, zh-Hant: 匯出使用者資料}
action.erase_user: {en: Erased the data of, zh-Hans: 删除用户数据, zh-Hant: 刪除使用者資料}
action.restore_backup: {en: Restored the backup of, zh-Hans: 恢复备份, zh-Hant: 還原備份}
