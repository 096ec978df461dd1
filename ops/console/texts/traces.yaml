traces.title: {en: Traces, zh-Hans: 回复追踪, zh-Hant: 回覆追蹤}
traces.lead:
  en: "Every reply can explain itself. Start from the ID in its footer, or search."
  zh-Hans: 每条回复都有据可查。粘贴回复末尾的 ID，或按条件搜索。
  zh-Hant: 每則回覆都有跡可循。貼上回覆末尾的 ID，或依條件搜尋。
traces.paste: {en: Paste an ID or a whole footer, zh-Hans: 粘贴 ID 或整段落款, zh-Hant: 貼上 ID 或整段頁尾}
traces.explain: {en: Explain, zh-Hans: 查看依据, zh-Hant: 查看依據}
traces.words: {en: Words in the message or reply, zh-Hans: 消息或回复中的字词, zh-Hant: 訊息或回覆中的字詞}
traces.record: {en: Order or record, zh-Hans: 订单或记录编号, zh-Hant: 訂單或紀錄編號}
traces.which_intent:
  en: "“{{ typed }}” fits several intents. Search for one of these: {{ names }}."
  zh-Hans: "“{{ typed }}”对应多个意图，请选其中一个搜索：{{ names }}。"
  zh-Hant: "「{{ typed }}」對應多個意圖，請選其中一個搜尋：{{ names }}。"
traces.since: {en: From, zh-Hans: 开始时间, zh-Hant: 開始時間}
traces.before: {en: Before, zh-Hans: 结束时间, zh-Hant: 結束時間}
traces.exchange: {en: Conversation, zh-Hans: 对话, zh-Hant: 對話}
traces.none: {en: No turns found, zh-Hans: 没有找到对话, zh-Hant: 找不到對話}
traces.none_hint:
  en: Try fewer words or filters. Words and numbers must be whole.
  zh-Hans: 试试减少字词或筛选条件。英文单词和编号需要输入完整。
  zh-Hant: 請試著減少字詞或篩選條件。英文單字與編號須完整輸入。
traces.unknown:
  en: "No reply has the ID “{{ id }}”. Look for “ID:” in the reply's last line."
  zh-Hans: "没有 ID 为“{{ id }}”的回复。请查看回复最后一行“ID:”后面的内容。"
  zh-Hant: "沒有 ID 為「{{ id }}」的回覆。請查看回覆最後一行「ID:」後面的內容。"

trace.title: {en: Trace, zh-Hans: 追踪记录, zh-Hant: 追蹤紀錄}
trace.same_customer: {en: This customer's turns, zh-Hans: 这位顾客的对话, zh-Hant: 這位顧客的對話}
trace.steps: {en: How it was decided, zh-Hans: 处理过程, zh-Hant: 處理過程}
trace.details: {en: More, zh-Hans: 更多, zh-Hant: 更多}
trace.silent: {en: The bot said nothing., zh-Hans: 机器人没有回复。, zh-Hant: 機器人沒有回覆。}
trace.took: {en: Took, zh-Hans: 耗时, zh-Hant: 耗時}
trace.cost: {en: Cost, zh-Hans: 费用, zh-Hant: 費用}
trace.tokens: {en: Tokens, zh-Hans: Token 用量, zh-Hant: Token 用量}
trace.in_out:
  en: "{{ read }} in, {{ written }} out"
  zh-Hans: "输入 {{ read }}，输出 {{ written }}"
  zh-Hant: "輸入 {{ read }}，輸出 {{ written }}"
trace.desk_version: {en: Desk version, zh-Hans: 配置版本, zh-Hant: 設定版本}
trace.delivery: {en: Delivery, zh-Hans: 送达情况, zh-Hant: 送達狀況}
trace.failures: {en: "failed tries: {{ count }}", zh-Hans: "失败 {{ count }} 次", zh-Hant: "失敗 {{ count }} 次"}
trace.after: {en: "after {{ step }}", zh-Hans: "上一步 {{ step }}", zh-Hant: "上一步 {{ step }}"}
trace.version: {en: "version {{ version }}", zh-Hans: "版本 {{ version }}", zh-Hant: "版本 {{ version }}"}
trace.sees: {en: "sees {{ names }}", zh-Hans: "可见 {{ names }}", zh-Hant: "可見 {{ names }}"}
trace.input_hash: {en: "input #{{ hash }}", zh-Hans: "输入 #{{ hash }}", zh-Hant: "輸入 #{{ hash }}"}
trace.output_length:
  en: "output {{ count }} characters"
  zh-Hans: "输出 {{ count }} 字"
  zh-Hant: "輸出 {{ count }} 字"
trace.instruction: {en: Instruction, zh-Hans: 系统指令, zh-Hant: 系統指令}
trace.lacks: {en: "It does not name {{ names }}", zh-Hans: "没有提到 {{ names }}", zh-Hant: "沒有提到 {{ names }}"}
trace.passed_over: {en: "Passed over: {{ why }}", zh-Hans: "未采用：{{ why }}", zh-Hant: "未採用：{{ why }}"}
trace.first_way: {en: First way, zh-Hans: 首选路径, zh-Hant: 首選路徑}

helped.1: {en: Helpful, zh-Hans: 有帮助, zh-Hant: 有幫助}
helped.0: {en: Not helpful, zh-Hans: 没帮助, zh-Hant: 沒有幫助}
kind.reply: {en: Reply, zh-Hans: 回复, zh-Hant: 回覆}
kind.notice: {en: Notice, zh-Hans: 提示, zh-Hant: 提示}
kind.staff: {en: Hand-off, zh-Hans: 人工消息, zh-Hant: 專人訊息}
delivery.waiting: {en: Waiting, zh-Hans: 待发送, zh-Hant: 待傳送}
delivery.sent: {en: Sent, zh-Hans: 已发送, zh-Hant: 已傳送}
delivery.failed: {en: Failed, zh-Hans: 发送失败, zh-Hant: 傳送失敗}
delivery.dropped: {en: Dropped, zh-Hans: 已取消, zh-Hant: 已取消}
step.cached: {en: cached, zh-Hans: 缓存, zh-Hant: 快取}
step.failed: {en: failed, zh-Hans: 失败, zh-Hant: 失敗}
condition.kept: {en: held, zh-Hans: 成立, zh-Hant: 成立}
condition.not_met: {en: did not hold, zh-Hans: 不成立, zh-Hant: 不成立}
path.kept: {en: kept, zh-Hans: 采用, zh-Hant: 採用}
path.unsound: {en: unsound, zh-Hans: 依据不足, zh-Hant: 依據不足}
tier.rule: {en: A rule, zh-Hans: 规则, zh-Hant: 規則}
tier.vector: {en: The classifier, zh-Hans: 分类器, zh-Hant: 分類器}
tier.llm: {en: A model, zh-Hans: 大模型, zh-Hant: 語言模型}
tier.cache: {en: The cache, zh-Hans: 缓存, zh-Hant: 快取}

note.text: {en: Text, zh-Hans: 文本, zh-Hant: 文字}
note.intent: {en: Intent, zh-Hans: 意图, zh-Hant: 意圖}
note.confidence: {en: Confidence, zh-Hans: 置信度, zh-Hant: 信心度}
note.tier: {en: Decided by, zh-Hans: 判定方式, zh-Hant: 判定方式}
note.candidates: {en: Candidates, zh-Hans: 候选意图, zh-Hant: 候選意圖}
note.chances: {en: Chances, zh-Hans: 概率, zh-Hant: 機率}
note.out_of_scope: {en: Out of scope, zh-Hans: 超出范围, zh-Hant: 超出範圍}
note.torn: {en: Too close, zh-Hans: 难以区分, zh-Hant: 難以區分}
note.group: {en: Group, zh-Hans: 分组, zh-Hant: 群組}
note.why: {en: Why, zh-Hans: 原因, zh-Hant: 原因}
note.commands: {en: Understood as, zh-Hans: 理解为, zh-Hant: 理解為}
note.language: {en: Language, zh-Hans: 语言, zh-Hant: 語言}
note.knowledge_version: {en: Knowledge, zh-Hans: 知识库版本, zh-Hant: 知識庫版本}
note.query: {en: Searched for, zh-Hans: 检索词, zh-Hant: 檢索詞}
note.passages: {en: Passages, zh-Hans: 段落, zh-Hant: 段落}
note.words: {en: Key words, zh-Hans: 关键词, zh-Hant: 關鍵字}
note.kinds: {en: Asks for, zh-Hans: 问题类型, zh-Hant: 問題類型}
note.follows: {en: Follows, zh-Hans: 承接上文, zh-Hant: 承接上文}
note.quotes: {en: Quotes, zh-Hans: 引文, zh-Hant: 引文}
note.model: {en: Model, zh-Hans: 模型, zh-Hant: 模型}
note.prompt: {en: Prompt, zh-Hans: 提示词, zh-Hant: 提示詞}
note.output: {en: Output, zh-Hans: 输出, zh-Hant: 輸出}
note.tool: {en: Tool, zh-Hans: 工具, zh-Hant: 工具}
note.arguments: {en: Arguments, zh-Hans: 参数, zh-Hant: 參數}
note.result: {en: Result, zh-Hans: 返回值, zh-Hant: 回傳值}
note.attempts: {en: Attempts, zh-Hans: 尝试次数, zh-Hant: 嘗試次數}
note.declined: {en: Declined, zh-Hans: 被拒绝, zh-Hant: 遭拒絕}
note.key: {en: Idempotency key, zh-Hans: 幂等键, zh-Hant: 冪等鍵}
note.fetched_by: {en: Fetched by, zh-Hans: 缓存来源, zh-Hant: 快取來源}
note.record: {en: Record, zh-Hans: 记录, zh-Hant: 紀錄}
note.verdict: {en: Verdict, zh-Hans: 核验结果, zh-Hant: 核對結果}
note.state: {en: State, zh-Hans: 状态, zh-Hant: 狀態}
note.waiting_for: {en: Waits for, zh-Hans: 等待, zh-Hant: 等候}
note.missing: {en: Missing, zh-Hans: 缺少, zh-Hant: 缺少}
note.so: {en: So, zh-Hans: 因此, zh-Hant: 因此}
note.stopped: {en: Paused by, zh-Hans: 暂停原因, zh-Hant: 暫停原因}
note.conclusion: {en: Conclusion, zh-Hans: 结论, zh-Hant: 結論}
note.evidence: {en: Evidence, zh-Hans: 依据, zh-Hant: 依據}
note.alternatives: {en: Alternatives, zh-Hans: 其他可能, zh-Hant: 其他可能}
note.unverified: {en: Unverified, zh-Hans: 未经核实, zh-Hant: 未經查證}
note.conditions: {en: Conditions, zh-Hans: 条件, zh-Hant: 條件}
note.choices: {en: Choices, zh-Hans: 改选, zh-Hant: 改選}
note.paths: {en: Paths, zh-Hans: 路径, zh-Hant: 路徑}
note.end_differently: {en: Ends differ, zh-Hans: 结论不一, zh-Hant: 結論不一}
note.objection: {en: Objection, zh-Hans: 异议, zh-Hant: 異議}
note.actions: {en: Actions, zh-Hans: 处理, zh-Hant: 處置}
note.size: {en: Size, zh-Hans: 长度, zh-Hant: 長度}
note.shortened: {en: Shortened, zh-Hans: 已缩短, zh-Hant: 已縮短}
note.left_out: {en: Left out, zh-Hans: 已省略, zh-Hant: 已省略}
