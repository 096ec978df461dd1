reports.title: {en: Reports, zh-Hans: 报表, zh-Hant: 報表}
reports.lead:
  en: "{{ first }} to {{ last }}, {{ zone }}"
  zh-Hans: "{{ first }} 至 {{ last }}（{{ zone }}）"
  zh-Hant: "{{ first }} 至 {{ last }}（{{ zone }}）"
reports.download: {en: Download CSV, zh-Hans: 下载 CSV, zh-Hant: 下載 CSV}
reports.from: {en: First day, zh-Hans: 开始日期, zh-Hant: 開始日期}
reports.to: {en: Last day, zh-Hans: 结束日期, zh-Hant: 結束日期}
reports.show: {en: Show, zh-Hans: 查看, zh-Hant: 檢視}
reports.none: {en: Nobody wrote in these days, zh-Hans: 这段时间没有顾客来询, zh-Hant: 這段期間沒有顧客來訊}
reports.none_hint:
  en: Choose other days, or come back once customers have written.
  zh-Hans: 换一个时间段，或等有顾客咨询后再来看。
  zh-Hant: 請改選其他期間，或等顧客來訊後再查看。
reports.nothing: {en: None in these days., zh-Hans: 这段时间没有。, zh-Hant: 這段期間沒有。}

reports.conversations: {en: Conversations, zh-Hans: 会话数, zh-Hant: 對話數}
reports.volume:
  en: "Customers: {{ customers }} · Turns: {{ turns }}"
  zh-Hans: "{{ customers }} 位顾客 · {{ turns }} 轮"
  zh-Hant: "{{ customers }} 位顧客 · {{ turns }} 輪"
reports.confirmed: {en: Resolved by the bot, zh-Hans: 机器人解决率, zh-Hant: 機器人解決率}
reports.confirmed_hint: {en: The customer said so, zh-Hans: 经顾客本人确认, zh-Hant: 經顧客本人確認}
reports.went_quiet: {en: Went quiet, zh-Hans: 答后未回应, zh-Hant: 答後未回應}
reports.went_quiet_hint: {en: "Answered, but not confirmed", zh-Hans: 已回答，不计入解决, zh-Hant: 已回答，不計入解決}
reports.handoff: {en: Hand-off rate, zh-Hans: 转人工率, zh-Hant: 轉專人率}
reports.tickets: {en: "Tickets: {{ count }}", zh-Hans: "{{ count }} 张工单", zh-Hant: "{{ count }} 件案件"}

reports.endings: {en: How conversations ended, zh-Hans: 会话结果, zh-Hant: 對話結果}
reports.days_a_column:
  en: "Each column is {{ count }} days; the last may be fewer."
  zh-Hans: "每根柱子为 {{ count }} 天，最后一根可能不足。"
  zh-Hant: "每根長條為 {{ count }} 天，最後一根可能不足。"
ending.confirmed: {en: "Resolved, confirmed", zh-Hans: 已解决，顾客确认, zh-Hant: 已解決，顧客確認}
ending.went_quiet: {en: "Answered, then went quiet", zh-Hans: 已回答，顾客未再回应, zh-Hant: 已回答，顧客未再回應}
ending.left_midway: {en: Left in mid-task, zh-Hans: 中途离开, zh-Hant: 中途離開}
ending.unresolved: {en: Not resolved, zh-Hans: 未解决, zh-Hant: 未解決}
ending.staff_confirmed: {en: "To staff, confirmed", zh-Hans: 转人工，顾客确认解决, zh-Hant: 轉專人，顧客確認解決}
ending.handed_off: {en: "To staff, not confirmed", zh-Hans: 转人工，未确认, zh-Hant: 轉專人，未確認}
ending.small_talk: {en: Asked for nothing, zh-Hans: 仅寒暄, zh-Hant: 僅寒暄}
ending.open: {en: Still under way, zh-Hans: 进行中, zh-Hant: 進行中}

reports.worst: {en: Where the bot fails most, zh-Hans: 最需改进的意图, zh-Hant: 最需改善的意圖}
reports.worst_hint:
  en: Ranked by how surely each fails, so one failure in one is not the worst. Open one to read its turns.
  zh-Hans: 排序兼顾失败率和样本量，偶尔一次失败不会排在最前。点击可查看对应的追踪记录。
  zh-Hant: 排序兼顧失敗率與樣本數，偶爾一次失敗不會排在最前。點選可檢視對應的追蹤紀錄。
reports.no_failure: {en: No request failed in these days., zh-Hans: 这段时间没有失败的请求。, zh-Hant: 這段期間沒有失敗的請求。}
reports.failed: {en: Failed, zh-Hans: 失败率, zh-Hant: 失敗率}
reports.requests: {en: Requests, zh-Hans: 请求数, zh-Hant: 請求數}
reports.unhelpful: {en: Unhelpful, zh-Hans: 没帮助, zh-Hant: 沒幫助}
reports.escalated: {en: Then to staff, zh-Hans: 随后转人工, zh-Hant: 隨後轉專人}

reports.reasons: {en: Hand-off reasons, zh-Hans: 转人工事由, zh-Hant: 轉專人事由}
reports.in_time:
  en: "Answered within {{ minutes }} min"
  zh-Hans: "{{ minutes }} 分钟内响应"
  zh-Hant: "{{ minutes }} 分鐘內回覆"
reports.unanswered: {en: With no reply, zh-Hans: 无人回复, zh-Hant: 無人回覆}
reports.times: {en: Speed, zh-Hans: 响应速度, zh-Hant: 回覆速度}
reports.median: {en: Median, zh-Hans: 中位数, zh-Hant: 中位數}
reports.p95: {en: 95% within, zh-Hans: 95% 分位, zh-Hant: 95% 分位}
reports.bot_reply: {en: "First reply, bot", zh-Hans: 机器人首次响应, zh-Hant: 機器人首次回覆}
reports.staff_reply: {en: "First reply, staff", zh-Hans: 人工首次响应, zh-Hant: 專人首次回覆}
reports.latency: {en: A turn, zh-Hans: 每轮处理耗时, zh-Hant: 每輪處理時間}
reports.ratings: {en: Ratings, zh-Hans: 顾客评价, zh-Hant: 顧客評價}
reports.helpful: {en: Helpful answers, zh-Hans: 回答有帮助, zh-Hant: 回答有幫助}
reports.staff_mean: {en: "Staff's help, out of 5", zh-Hans: 人工服务评分（满分 5）, zh-Hant: 專人服務評分（滿分 5）}
reports.outcomes: {en: Outcomes of turns, zh-Hans: 每轮结果, zh-Hant: 每輪結果}
reports.courtesies:
  en: "Not counted as answered: small talk {{ small_talk }}, ratings {{ rating }}, notices of what staff did {{ staff_notice }}."
  zh-Hans: "不计入“已回答”：寒暄 {{ small_talk }} 次，评价 {{ rating }} 次，人工处理通知 {{ staff_notice }} 次。"
  zh-Hant: "不計入「已回答」：寒暄 {{ small_talk }} 次，評價 {{ rating }} 次，真人處理通知 {{ staff_notice }} 次。"
reports.tiers: {en: Routed by, zh-Hans: 意图判定方式, zh-Hant: 意圖判定方式}
reports.audience: {en: Channels and languages, zh-Hans: 渠道与语言, zh-Hant: 管道與語言}
reports.channel.slack: {en: Slack, zh-Hans: Slack, zh-Hant: Slack}
reports.channel.telegram: {en: Telegram, zh-Hans: Telegram, zh-Hant: Telegram}
reports.channel.web: {en: Web chat, zh-Hans: 网页, zh-Hant: 網頁}
reports.channel.terminal: {en: Terminal, zh-Hans: 终端, zh-Hant: 終端機}
reports.cost: {en: Cost of models, zh-Hans: 模型费用, zh-Hant: 模型費用}
reports.no_model: {en: No model was called in these days., zh-Hans: 这段时间没有调用模型。, zh-Hant: 這段期間沒有呼叫模型。}
reports.total: {en: In all, zh-Hans: 合计, zh-Hant: 合計}
reports.per_conversation: {en: A conversation, zh-Hans: 平均每个会话, zh-Hant: 平均每個對話}
reports.model: {en: Model, zh-Hans: 模型, zh-Hant: 模型}
reports.purpose: {en: Purpose, zh-Hans: 用途, zh-Hant: 用途}
reports.calls: {en: Calls, zh-Hans: 调用次数, zh-Hant: 呼叫次數}
reports.tokens: {en: Tokens, zh-Hans: Token 数, zh-Hant: Token 數}

reports.overfixed:
  en: Give no more than two of the first day, the last day and the number of days.
  zh-Hans: 开始日期、结束日期和天数，最多填两项。
  zh-Hant: 開始日期、結束日期與天數，最多填兩項。
reports.far_off: {en: Choose days in the years 2000 to 2999., zh-Hans: 日期须在 2000 年至 2999 年之间。, zh-Hant: 日期須在 2000 年至 2999 年之間。}
reports.backwards: {en: The first day is after the last., zh-Hans: 开始日期晚于结束日期。, zh-Hant: 開始日期晚於結束日期。}
reports.length:
  en: "A report covers from 1 to {{ most }} days."
  zh-Hans: "报表的时间段须为 1 至 {{ most }} 天。"
  zh-Hant: "報表的期間須為 1 至 {{ most }} 天。"

action.read_report: {en: Viewed the report, zh-Hans: 查看报表, zh-Hant: 檢視報表}
action.download_report: {en: Downloaded, zh-Hans: 下载报表, zh-Hant: 下載報表}
action.post_digest: {en: Posted the digest for the week of, zh-Hans: 发送周报, zh-Hant: 傳送週報}
