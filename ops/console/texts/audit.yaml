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

action.sign_in: {en: Signed in, zh-Hans: 登录, zh-Hant: 登入}
action.sign_out: {en: Signed out, zh-Hans: 退出登录, zh-Hant: 登出}
action.wrong_password: {en: Gave a wrong password, zh-Hans: 密码输入错误, zh-Hant: 密碼輸入錯誤}
action.set_password: {en: Set the password of, zh-Hans: 设置密码, zh-Hant: 設定密碼}
action.add_account: {en: Added the account, zh-Hans: 添加账号, zh-Hant: 新增帳號}
action.remove_account: {en: Removed the account, zh-Hans: 删除账号, zh-Hant: 刪除帳號}
action.make_link: {en: Made a sign-in link for, zh-Hans: 生成登录链接, zh-Hant: 產生登入連結}
action.make_token: {en: Made an API token for, zh-Hans: 生成 API 令牌, zh-Hant: 產生 API 權杖}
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
action.remove_document: {en: Removed, zh-Hans: 移除文档, zh-Hant: 移除文件}
action.try_question: {en: Tried a question, zh-Hans: 试问, zh-Hant: 試問}
action.read_alerts: {en: Viewed alerts, zh-Hans: 查看告警, zh-Hant: 檢視警示}
action.read_audit: {en: Viewed the audit log, zh-Hans: 查看审计记录, zh-Hant: 檢視稽核紀錄}
action.trace: {en: Asked for trace, zh-Hans: 查询追踪记录, zh-Hant: 查詢追蹤紀錄}
action.export_user: {en: Exported the data of, zh-Hans: 导出用户数据, zh-Hant: 匯出使用者資料}
action.erase_user: {en: Erased the data of, zh-Hans: 删除用户数据, zh-Hant: 刪除使用者資料}
action.restore_backup: {en: Restored the backup of, zh-Hans: 恢复备份, zh-Hant: 還原備份}
