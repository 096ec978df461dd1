question.title: {en: Try a question, zh-Hans: 试问, zh-Hant: 試問}
question.lead:
  en: See what a customer would be told, and why.
  zh-Hans: 看看顾客会得到什么回复，以及原因。
  zh-Hant: 看看顧客會得到什麼回覆，以及原因。
question.ask: {en: Ask as a customer would, zh-Hans: 像顾客那样提问, zh-Hant: 像顧客一樣發問}
question.reply: {en: The customer would get, zh-Hans: 顾客会收到, zh-Hant: 顧客會收到}
question.reason: {en: "Why:", zh-Hans: 原因：, zh-Hant: 原因：}
question.why.sure:
  en: "The first passage is {{ chance }} likely to answer it, and {{ least }} is enough."
  zh-Hans: "第一个段落能回答的把握为 {{ chance }}，达到了 {{ least }} 的门槛。"
  zh-Hant: "第一個段落能回答的把握為 {{ chance }}，達到 {{ least }} 的門檻。"
question.why.unsure:
  en: "The first passage is {{ chance }} likely to answer it, and {{ least }} is needed, so the customer gets a choice."
  zh-Hans: "第一个段落能回答的把握为 {{ chance }}，没有达到 {{ least }} 的门槛，所以请顾客选择。"
  zh-Hant: "第一個段落能回答的把握為 {{ chance }}，未達 {{ least }} 的門檻，所以請顧客選擇。"
question.why.missing_name:
  en: "The question names {{ missing }} and the first passage does not, so the customer gets a choice."
  zh-Hans: "问题提到了 {{ missing }}，而第一个段落没有提到，所以请顾客选择。"
  zh-Hant: "問題提到了 {{ missing }}，而第一個段落沒有提到，所以請顧客選擇。"
question.why.lost:
  en: "No passage is more than {{ chance }} likely to answer it, which is too little to offer."
  zh-Hans: "所有段落能回答的把握都不超过 {{ chance }}，不值得让顾客选择。"
  zh-Hant: "所有段落能回答的把握都不超過 {{ chance }}，不值得讓顧客選擇。"
question.why.worded:
  en: A model read the passages below and worded the answer from them.
  zh-Hans: 模型阅读了下面的段落，并据此写出回答。
  zh-Hant: 模型閱讀了以下段落，並據此寫出回答。
question.why.declined_by_model:
  en: A model read the passages below and found no answer in them.
  zh-Hans: 模型阅读了下面的段落，没有从中找到答案。
  zh-Hant: 模型閱讀了以下段落，沒有從中找到答案。
question.why.intent:
  en: "It was taken for the request “{{ intent }}”, which is not answered from the documents."
  zh-Hans: "这句话被理解为“{{ intent }}”，不由文档回答。"
  zh-Hant: "這句話被理解為「{{ intent }}」，不由文件回答。"
question.why.no_question:
  en: It was not taken for a question, so the documents were not searched.
  zh-Hans: 这句话没有被当作提问，所以没有检索文档。
  zh-Hant: 這句話沒有被當作提問，所以沒有檢索文件。
question.chance: {en: "{{ chance }} likely", zh-Hans: "把握 {{ chance }}", zh-Hant: "把握 {{ chance }}"}
question.signals: {en: Why the search found it, zh-Hans: 检索到它的原因, zh-Hant: 檢索到它的原因}
question.mark: {en: This answers it, zh-Hans: 这段能回答, zh-Hant: 這段能回答}
question.marked:
  en: Saved. That question now gets this section, and similar ones are more likely to.
  zh-Hans: 已保存。这个问题今后由这一节回答，相似的问题也更容易找到它。
  zh-Hant: 已儲存。這個問題今後由這一節回答，相似的問題也更容易找到它。
question.passage_gone:
  en: That passage is no longer in the documents. Try the question again.
  zh-Hans: 文档里已经没有这个段落了，请重新试问。
  zh-Hant: 文件裡已經沒有這個段落了，請重新試問。
question.write: {en: Write an answer, zh-Hans: 撰写答案, zh-Hant: 撰寫答案}
question.question: {en: Question, zh-Hans: 问题, zh-Hant: 問題}
question.publish: {en: Publish, zh-Hans: 发布, zh-Hant: 發布}
question.published: {en: "Published as {{ file }}.", zh-Hans: "已发布为 {{ file }}。", zh-Hant: "已發布為 {{ file }}。"}
question.incomplete: {en: The question or its answer is empty., zh-Hans: 问题或答案是空的。, zh-Hant: 問題或答案是空的。}
question.try_it: {en: Find its passage, zh-Hans: 查找对应段落, zh-Hant: 尋找對應段落}
question.choices: {en: Sections that customers chose, zh-Hans: 顾客选择的章节, zh-Hant: 顧客選擇的章節}
question.none: {en: Nothing was found, zh-Hans: 没有找到段落, zh-Hant: 找不到段落}
question.start: {en: "Ask anything, in English or Chinese", zh-Hans: 用中文或英文随便问, zh-Hant: 用中文或英文隨意發問}
question.start_hint:
  en: It is answered as for a new customer. Nothing is sent or changed.
  zh-Hans: 会像对待新顾客一样作答，不会发送或更改任何内容。
  zh-Hant: 會像對待新顧客一樣作答，不會傳送或更改任何內容。

action.mark_passage: {en: Marked as an answer, zh-Hans: 标记为答案, zh-Hant: 標記為答案}
action.skip_choice: {en: Skipped the customer's choice in, zh-Hans: 跳过顾客的选择, zh-Hant: 略過顧客的選擇}
action.write_answer: {en: Wrote the answer, zh-Hans: 撰写答案, zh-Hant: 撰寫答案}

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
signal.first_stage: {en: First search, zh-Hans: 初步检索, zh-Hant: 初步檢索}
signal.reranker: {en: Reranker, zh-Hans: 重排模型, zh-Hant: 重新排序模型}
signal.endpoint: {en: Rerank endpoint, zh-Hans: 重排服务, zh-Hant: 重新排序服務}
