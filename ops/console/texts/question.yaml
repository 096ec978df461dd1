question.title: {en: Try a question, zh-Hans: 试问, zh-Hant: 試問}
question.lead:
  en: "See which passages a question finds, and why they rank as they do."
  zh-Hans: 看看一个问题会找到哪些段落，以及为什么这样排序。
  zh-Hant: 看看一個問題會找到哪些段落，以及為何如此排序。
question.ask: {en: Ask as a customer would, zh-Hans: 像顾客那样提问, zh-Hant: 像顧客一樣發問}
question.answerable: {en: Answerable., zh-Hans: 可以回答。, zh-Hant: 可以回答。}
question.unanswerable: {en: Not sure enough to answer., zh-Hans: 把握不足，无法回答。, zh-Hant: 把握不足，無法回答。}
question.verdict:
  en: "The first passage is {{ confidence }} likely to answer it; {{ least }} is needed. Found in {{ took }}."
  zh-Hans: "第一个段落能回答的把握为 {{ confidence }}，门槛是 {{ least }}。用时 {{ took }}。"
  zh-Hant: "第一個段落能回答的把握為 {{ confidence }}，門檻是 {{ least }}。耗時 {{ took }}。"
question.points: {en: "{{ points }} points", zh-Hans: "{{ points }} 分", zh-Hant: "{{ points }} 分"}
question.none: {en: Nothing was found, zh-Hans: 没有找到段落, zh-Hant: 找不到段落}
question.start: {en: "Ask anything, in English or Chinese", zh-Hans: 用中文或英文随便问, zh-Hant: 用中文或英文隨意發問}
question.start_hint:
  en: Only the knowledge base is searched. Nothing is sent to a customer.
  zh-Hans: 这里只检索知识库，不会向顾客发送任何内容。
  zh-Hant: 這裡只檢索知識庫，不會傳送任何內容給顧客。

signal.bm25: {en: "Word match, as a share", zh-Hans: 字词匹配比例, zh-Hant: 字詞相符比例}
signal.bm25_total: {en: "Word match, in all", zh-Hans: 字词匹配总量, zh-Hant: 字詞相符總量}
signal.words: {en: Words it holds, zh-Hans: 包含的字词, zh-Hant: 包含的字詞}
signal.window_words: {en: Words close together, zh-Hans: 字词集中出现, zh-Hant: 字詞集中出現}
signal.heading_words: {en: Words in its heading, zh-Hans: 标题含问题字词, zh-Hant: 標題含問題字詞}
signal.heading_asked: {en: Heading is what's asked, zh-Hans: 问题覆盖标题, zh-Hant: 問題涵蓋標題}
signal.length: {en: Length, zh-Hans: 篇幅, zh-Hant: 篇幅}
signal.meaning: {en: "Meaning, as a whole", zh-Hans: 整体语义, zh-Hant: 整體語意}
signal.heading_meaning: {en: Meaning of its heading, zh-Hans: 标题语义, zh-Hant: 標題語意}
signal.window_meaning: {en: Meaning of its best part, zh-Hans: 最相关句子的语义, zh-Hant: 最相關句子的語意}
signal.other_language: {en: Across languages, zh-Hans: 跨语言匹配, zh-Hant: 跨語言比對}
signal.precedent_words: {en: Similarly worded cases, zh-Hans: 措辞相近的先例, zh-Hant: 用詞相近的先例}
signal.precedent_meaning: {en: Cases of like meaning, zh-Hans: 意思相近的先例, zh-Hant: 意思相近的先例}
signal.reranker: {en: Reranker, zh-Hans: 重排模型, zh-Hant: 重新排序模型}
signal.endpoint: {en: Rerank endpoint, zh-Hans: 重排服务, zh-Hant: 重新排序服務}
