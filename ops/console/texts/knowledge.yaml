knowledge.title: {en: Knowledge, zh-Hans: 知识库, zh-Hant: 知識庫}
knowledge.lead:
  en: The documents that answers are quoted from. A change goes live at once.
  zh-Hans: 回答所引用的资料，改动立即生效。
  zh-Hant: 回答所引用的資料，變更會立即生效。
knowledge.sync: {en: Sync now, zh-Hans: 立即同步, zh-Hant: 立即同步}
knowledge.unchanged:
  en: Everything was already up to date.
  zh-Hans: 所有内容都已是最新。
  zh-Hant: 所有內容皆為最新。
knowledge.sources: {en: Sources, zh-Hans: 资料, zh-Hant: 資料來源}
knowledge.source: {en: Source, zh-Hans: 资料, zh-Hant: 資料來源}
knowledge.passages: {en: Passages, zh-Hans: 段落, zh-Hant: 段落}
knowledge.problems: {en: With problems, zh-Hans: 有问题, zh-Hant: 有問題}
knowledge.threshold: {en: Confidence needed, zh-Hans: 回答门槛, zh-Hant: 回答門檻}
knowledge.read: {en: Read, zh-Hans: 读取时间, zh-Hant: 讀取時間}
knowledge.kept:
  en: Its last good version is still in use.
  zh-Hans: 仍在使用上一个正常的版本。
  zh-Hant: 仍沿用上一個正常的版本。
knowledge.add: {en: Add documents, zh-Hans: 添加文档, zh-Hant: 新增文件}
knowledge.add_hint:
  en: "PDF, Word, Excel, PowerPoint, CSV, HTML or text, up to {{ megabytes }} MB. A file replaces one of the same name."
  zh-Hans: "支持 PDF、Word、Excel、PowerPoint、CSV、HTML 和文本，不超过 {{ megabytes }} MB。同名文件会被替换。"
  zh-Hant: "支援 PDF、Word、Excel、PowerPoint、CSV、HTML 與純文字，上限 {{ megabytes }} MB。同名檔案會被取代。"
knowledge.upload: {en: Upload, zh-Hans: 上传, zh-Hant: 上傳}
knowledge.remove: {en: Remove, zh-Hans: 移除, zh-Hant: 移除}
knowledge.remove_sure:
  en: "Stop answering from {{ name }}? A copy is kept in data/removed."
  zh-Hans: "不再用 {{ name }} 回答问题？副本会保留在 data/removed。"
  zh-Hant: "不再以 {{ name }} 回答問題？副本會保留在 data/removed。"
knowledge.stale:
  en: "{{ name }} was not removed, as it has changed since you opened this page. Check it first."
  zh-Hans: "没有移除 {{ name }}：您打开页面后它被修改过，请先查看。"
  zh-Hant: "尚未移除 {{ name }}：您開啟頁面後它被修改過，請先查看。"
knowledge.no_file: {en: Choose a file first., zh-Hans: 请先选择文件。, zh-Hant: 請先選擇檔案。}
knowledge.bad_name:
  en: "Rename it: the name is too long, has control characters, or starts with “.”, “~$” or “__”."
  zh-Hans: 请改名后再上传：文件名过长、含控制字符，或以“.”“~$”“__”开头。
  zh-Hant: 請改名後再上傳：檔名過長、含控制字元，或以「.」「~$」「__」開頭。
knowledge.still_reading:
  en: The files are still being read. This page shows them when they are done.
  zh-Hans: 文件还在读取中，完成后会显示在本页。
  zh-Hant: 檔案還在讀取中，完成後會顯示在本頁。
knowledge.scanning:
  en: "Reading the scans of {{ name }}: {{ done }} of {{ total }} pages."
  zh-Hans: "正在识别 {{ name }} 的扫描页：{{ done }} / {{ total }}。"
  zh-Hant: "正在辨識 {{ name }} 的掃描頁：{{ done }} / {{ total }}。"
knowledge.missing:
  en: "Most sources have gone missing at once, which may be an accident. Their last good versions are still in use."
  zh-Hans: 大部分资料同时不见了，可能是误操作。目前仍在使用它们最后的可用版本。
  zh-Hant: 大部分資料同時不見了，可能是誤操作。目前仍在使用它們最後的可用版本。
knowledge.confirm_removal: {en: Remove them, zh-Hans: 确认移除, zh-Hant: 確認移除}
knowledge.unwritable:
  en: "docs/ can't be changed: {{ why }}."
  zh-Hans: "无法修改 docs/ 目录：{{ why }}。"
  zh-Hant: "無法變更 docs/ 資料夾：{{ why }}。"
knowledge.none: {en: No documents yet, zh-Hans: 还没有文档, zh-Hant: 還沒有文件}
knowledge.none_hint:
  en: "Add your policies and FAQs to the knowledge base, and the bot will quote them."
  zh-Hans: 把政策和常见问题加入知识库，机器人就会引用它们来回答。
  zh-Hant: 將政策與常見問題加入知識庫，機器人就會引用它們來回答。
knowledge.version: {en: "Version {{ version }}", zh-Hans: "版本 {{ version }}", zh-Hant: "版本 {{ version }}"}
knowledge.empty_scope:
  en: "{{ owner }} looks for its answers in “{{ entry }}”, which is no longer there, so all the documents are searched instead. Put back that file or heading, or have the scope corrected."
  zh-Hans: "{{ owner }} 的答案应在“{{ entry }}”中查找，但它已不存在，目前改为检索全部文档。请恢复该文件或标题，或修改检索范围。"
  zh-Hant: "{{ owner }} 的答案應在「{{ entry }}」中尋找，但它已不存在，目前改為檢索全部文件。請還原該檔案或標題，或修改檢索範圍。"
knowledge.no_encoder:
  en: "No encoder: search goes by words alone"
  zh-Hans: 未启用编码器，仅按字词检索
  zh-Hant: 未啟用編碼器，僅依字詞檢索

change.added: {en: Added, zh-Hans: 已添加, zh-Hant: 已新增}
change.updated: {en: Updated, zh-Hans: 已更新, zh-Hant: 已更新}
change.removed: {en: Removed, zh-Hans: 已移除, zh-Hant: 已移除}
change.skipped: {en: Skipped, zh-Hans: 已跳过, zh-Hant: 已略過}
change.failed: {en: Failed, zh-Hans: 失败, zh-Hant: 失敗}
