document.edit: {en: Edit, zh-Hans: 编辑, zh-Hant: 編輯}
document.download: {en: Download, zh-Hans: 下载, zh-Hant: 下載}
document.text: {en: The document's text, zh-Hans: 文档内容, zh-Hant: 文件內容}
document.save: {en: Save, zh-Hans: 保存, zh-Hant: 儲存}
document.save_hint:
  en: Customers get it at once. The old version is kept in data/removed.
  zh-Hans: 保存后立即生效，旧版本会保留在 data/removed。
  zh-Hant: 儲存後立即生效，舊版本會保留在 data/removed。
document.current: {en: The saved version, zh-Hans: 当前已保存的版本, zh-Hant: 目前已儲存的版本}
document.unknown:
  en: There is no such document. It may have been removed.
  zh-Hans: 没有这份文档，可能已被移除。
  zh-Hant: 沒有這份文件，可能已被移除。
document.not_text:
  en: Only text files of up to 500 kB can be edited here. Download this one, change it, and upload it under the same name.
  zh-Hans: 这里只能编辑 500 kB 以内的文本文件。请下载修改后，用同一个文件名上传。
  zh-Hant: 這裡只能編輯 500 kB 以內的純文字檔。請下載修改後，以相同檔名上傳。
document.empty:
  en: Nothing was saved, as the text is empty. To stop answering from it, remove it on the Knowledge page.
  zh-Hans: 内容为空，没有保存。如果不再需要这份文档，请到“知识库”页移除。
  zh-Hant: 內容是空的，尚未儲存。如果不再需要這份文件，請到「知識庫」頁移除。
document.too_long:
  en: Nothing was saved, as the text is too long. Split it into several files and upload them.
  zh-Hans: 内容太长，没有保存。请拆成几个文件后上传。
  zh-Hant: 內容太長，尚未儲存。請拆成幾個檔案後上傳。
document.stale:
  en: Nothing was saved, as someone changed this document after you opened it. Their version is below. Add their changes to yours, and save again.
  zh-Hans: 没有保存：您打开后，有人修改了这份文档。对方的版本在下方，请合并后再保存。
  zh-Hant: 尚未儲存：您開啟後，有人修改了這份文件。對方的版本在下方，請合併後再儲存。

action.read_document: {en: Viewed a document, zh-Hans: 查看文档, zh-Hant: 檢視文件}
action.read_document_file: {en: Downloaded, zh-Hans: 下载文档, zh-Hant: 下載文件}
action.edit_document: {en: Edited, zh-Hans: 编辑文档, zh-Hant: 編輯文件}
detail.source: {en: Source, zh-Hans: 资料, zh-Hant: 資料來源}
