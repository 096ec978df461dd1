source.lead:
  en: "What customers can be told from this source. Passages: {{ count }}."
  zh-Hans: "顾客可能从这份资料得到的内容，共 {{ count }} 段。"
  zh-Hant: "顧客可能從這份資料得到的內容，共 {{ count }} 段。"
source.left_out: {en: Left out, zh-Hans: 未收录的内容, zh-Hant: 未收錄的內容}
source.left_out_one: {en: "Left out: {{ what }}", zh-Hans: "未收录：{{ what }}", zh-Hant: "未收錄：{{ what }}"}
source.tables: {en: How its tables were read, zh-Hans: 表格的读取方式, zh-Hant: 表格的讀取方式}
source.save: {en: Save and read again, zh-Hans: 保存并重新读取, zh-Hant: 儲存並重新讀取}
source.reset: {en: Go by the headers, zh-Hans: 按表头自动判断, zh-Hant: 依標題自動判斷}
source.more: {en: More passages, zh-Hans: 更多段落, zh-Hant: 更多段落}
source.stale:
  en: Nothing was saved, as the columns have changed since you opened this page. Check them again.
  zh-Hans: 您打开页面之后，这些列有了变化，所以没有保存。请重新检查。
  zh-Hant: 您開啟頁面之後，這些欄位有了變動，所以沒有儲存。請重新檢查。
table_kind.faq: {en: Questions and answers, zh-Hans: 问答, zh-Hant: 問答}
table_kind.rows: {en: A passage for each row, zh-Hans: 每行一段, zh-Hant: 每列一段}
table_kind.pairs: {en: Labels and values, zh-Hans: 项目与内容, zh-Hant: 項目與內容}
column_role.question: {en: Question, zh-Hans: 问题, zh-Hant: 問題}
column_role.answer: {en: Answer, zh-Hans: 答案, zh-Hant: 答案}
column_role.category: {en: Category, zh-Hans: 分类, zh-Hant: 分類}
column_role.public: {en: Shown to customers, zh-Hans: 对顾客公开, zh-Hant: 對顧客公開}
column_role.private: {en: Private, zh-Hans: 不公开, zh-Hant: 不公開}
