console: {en: Staff console, zh-Hans: 客服工作台, zh-Hant: 客服工作台}
offline:
  en: This page may be out of date. The server isn't answering, or you have been signed out.
  zh-Hans: 连不上服务器或登录已过期，页面内容可能不是最新的。
  zh-Hant: 連不上伺服器或登入已逾期，頁面內容可能不是最新的。
banner.staff:
  en: The bot is paused. Every message goes to staff.
  zh-Hans: 机器人已暂停，所有消息都转给人工客服。
  zh-Hant: 機器人已暫停，所有訊息都轉給真人客服。
banner.drafts:
  en: The bot is paused, and only writes drafts. Each reply waits for staff's approval.
  zh-Hans: 机器人已暂停自动回复，只生成草稿。每条回复都要人工批准后才会发出。
  zh-Hant: 機器人已暫停自動回覆，只產生草稿。每則回覆都要經人員核准才會送出。
banner.change: {en: Change this, zh-Hans: 去修改, zh-Hant: 前往變更}
banner.broken_edit:
  en: An edit of the desk's files has a mistake and was not loaded. The last working version still answers.
  zh-Hans: 配置文件的修改有误，没有生效。目前仍由上一个可用的版本回答。
  zh-Hant: 設定檔的修改有誤，尚未生效。目前仍由上一個可用的版本回答。
undo: {en: Undo, zh-Hans: 撤销, zh-Hant: 復原}
undone: {en: Undone., zh-Hans: 已撤销。, zh-Hant: 已復原。}
and_more: {en: "…and {{ count }} more.", zh-Hans: "……另有 {{ count }} 项。", zh-Hant: "……另有 {{ count }} 項。"}
back: {en: Go back, zh-Hans: 返回, zh-Hant: 返回}
search: {en: Search, zh-Hans: 搜索, zh-Hant: 搜尋}
any: {en: Any, zh-Hans: 全部, zh-Hant: 全部}
newest: {en: Newest, zh-Hans: 回到最新, zh-Hant: 回到最新}
older: {en: Older, zh-Hans: 更早, zh-Hant: 更早}
time: {en: Time, zh-Hans: 时间, zh-Hant: 時間}
customer: {en: Customer, zh-Hans: 顾客, zh-Hant: 顧客}
intent: {en: Intent, zh-Hans: 意图, zh-Hant: 意圖}
outcome: {en: Outcome, zh-Hans: 结果, zh-Hant: 結果}
language: {en: Language, zh-Hans: 语言, zh-Hant: 語言}
minutes: {en: "{{ count }} min", zh-Hans: "{{ count }} 分钟", zh-Hant: "{{ count }} 分鐘"}
hours: {en: "{{ count }} h", zh-Hans: "{{ count }} 小时", zh-Hant: "{{ count }} 小時"}
days: {en: "{{ count }} days", zh-Hans: "{{ count }} 天", zh-Hant: "{{ count }} 天"}

language.en: {en: English, zh-Hans: 英文, zh-Hant: 英文}
language.zh-Hans: {en: Simplified Chinese, zh-Hans: 简体中文, zh-Hant: 簡體中文}
language.zh-Hant: {en: Traditional Chinese, zh-Hans: 繁体中文, zh-Hant: 繁體中文}

role.agent: {en: Agent, zh-Hans: 客服, zh-Hant: 客服}
role.lead: {en: Lead, zh-Hans: 主管, zh-Hant: 主管}
role.admin: {en: Admin, zh-Hans: 管理员, zh-Hant: 管理員}

outcome.answered: {en: Answered, zh-Hans: 已回答, zh-Hant: 已回答}
outcome.asked: {en: Asked back, zh-Hans: 追问, zh-Hant: 追問}
outcome.confirm: {en: Awaits a yes, zh-Hans: 待确认, zh-Hant: 待確認}
outcome.done: {en: Done, zh-Hans: 已办理, zh-Hant: 已辦理}
outcome.handoff: {en: To staff, zh-Hans: 转人工, zh-Hant: 轉專人}
outcome.no_answer: {en: No answer, zh-Hans: 未能回答, zh-Hant: 未能回答}
outcome.refused: {en: Refused, zh-Hans: 已拒绝, zh-Hant: 已拒絕}
outcome.error: {en: Error, zh-Hans: 出错, zh-Hant: 發生錯誤}

problem.title: {en: That didn't work, zh-Hans: 操作没有成功, zh-Hant: 操作未成功}
problem.missing: {en: Not found, zh-Hans: 没有找到, zh-Hant: 找不到}
problem.not_found: {en: There is nothing at this address., zh-Hans: 这个地址下没有内容。, zh-Hant: 這個網址沒有內容。}
problem.needs_role:
  en: "This needs the role “{{ role }}”. An admin can change your role."
  zh-Hans: "这需要“{{ role }}”角色，可以请管理员调整您的角色。"
  zh-Hant: "這需要「{{ role }}」角色，可以請管理員調整您的角色。"
problem.parameter:
  en: "“{{ name }}” won't do: {{ why }}."
  zh-Hans: "参数“{{ name }}”有误：{{ why }}。"
  zh-Hant: "參數「{{ name }}」有誤：{{ why }}。"
problem.stale_form:
  en: "This form is out of date, or cookies are blocked. Reload the page and try again."
  zh-Hans: 表单已失效，或浏览器禁用了 Cookie。请刷新页面后重试。
  zh-Hant: 表單已失效，或瀏覽器封鎖了 Cookie。請重新整理頁面後再試。
problem.too_big:
  en: "That is over the limit of {{ megabytes }} MB."
  zh-Hans: "超过了 {{ megabytes }} MB 的上限。"
  zh-Hant: "超過 {{ megabytes }} MB 的上限。"
problem.too_long:
  en: "That is over the limit of {{ most }} characters."
  zh-Hans: "超过了 {{ most }} 字的上限。"
  zh-Hant: "超過 {{ most }} 字的上限。"
problem.no_token:
  en: "Send `Authorization: Bearer TOKEN`, with a token from `frontdesk staff token NAME`."
  zh-Hans: "请用 `frontdesk staff token NAME` 生成令牌，并放在 `Authorization: Bearer TOKEN` 里。"
  zh-Hant: "請以 `frontdesk staff token NAME` 產生權杖，並放在 `Authorization: Bearer TOKEN` 中。"
