# Why a source can't be read.
broken:
  en: "It is broken, or not a {{ kind }} file. Open it and save it again."
  zh-Hans: "文件已损坏，或不是 {{ kind }} 文件。请打开后重新保存。"
  zh-Hant: "檔案已損毀，或不是 {{ kind }} 檔案。請開啟後重新儲存。"
encrypted:
  en: It is encrypted. Save a copy without a password.
  zh-Hans: 文件已加密。请另存一份不带密码的。
  zh-Hant: 檔案已加密。請另存一份沒有密碼的。
save_as:
  en: "{{ kind }} files are not read: save it as {{ better }}."
  zh-Hans: "不支持 {{ kind }} 文件，请另存为 {{ better }}。"
  zh-Hant: "不支援 {{ kind }} 檔案，請另存為 {{ better }}。"
unknown_kind:
  en: This kind of file is not read. Save it as PDF, Word, Excel, PowerPoint, HTML or text.
  zh-Hans: 不支持这种文件，请另存为 PDF、Word、Excel、PowerPoint、HTML 或文本。
  zh-Hant: 不支援這種檔案，請另存為 PDF、Word、Excel、PowerPoint、HTML 或純文字。
no_access:
  en: It can't be opened. Check its permissions.
  zh-Hans: 无法打开，请检查文件权限。
  zh-Hant: 無法開啟，請檢查檔案權限。
bad_encoding:
  en: This is not a text file in a known encoding. Save it as UTF-8.
  zh-Hans: 无法识别文本编码，请另存为 UTF-8。
  zh-Hant: 無法辨識文字編碼，請另存為 UTF-8。
open_quote:
  en: "Line {{ line }}: This row can't be read. A cell that starts with a quote must end with one, and have \"\" for each inside it."
  zh-Hans: "第 {{ line }} 行无法读取。以引号开头的单元格须以引号结尾，其中的引号要写两次。"
  zh-Hant: "第 {{ line }} 行無法讀取。以引號開頭的儲存格須以引號結尾，其中的引號要寫兩次。"
extra_cells:
  en: "Line {{ line }}: This row has more cells than the header. Put double quotes around a cell that holds the separator."
  zh-Hans: "第 {{ line }} 行的单元格比表头多。含分隔符的单元格请加上英文双引号。"
  zh-Hant: "第 {{ line }} 行的儲存格比標題列多。含分隔符號的儲存格請加上半形雙引號。"
bad_row:
  en: "Line {{ line }}: {{ problem }}. Write one object a line, with the keys id, title, text."
  zh-Hans: "第 {{ line }} 行格式有误。每行应是一个 JSON 对象，含 id、title 和 text。"
  zh-Hant: "第 {{ line }} 行格式有誤。每行應是一個 JSON 物件，含 id、title 與 text。"
too_big:
  en: "It is over {{ megabytes }} MB. Split it, or raise `knowledge.max_megabytes`."
  zh-Hans: "超过 {{ megabytes }} MB。请拆分，或调高 knowledge.max_megabytes。"
  zh-Hant: "超過 {{ megabytes }} MB。請分割，或調高 knowledge.max_megabytes。"
unpacks_too_big:
  en: "It unpacks to over {{ megabytes }} MB. Split it into smaller files."
  zh-Hans: "解压后超过 {{ megabytes }} MB，请拆分成较小的文件。"
  zh-Hant: "解壓縮後超過 {{ megabytes }} MB，請分割成較小的檔案。"
too_deep:
  en: Its markup nests too deeply. Save it as PDF or text.
  zh-Hans: 标记嵌套过深，请另存为 PDF 或文本。
  zh-Hant: 標記的巢狀層數過多，請另存為 PDF 或純文字。
too_slow:
  en: "Reading it took over {{ seconds }} s. Split it, or raise `knowledge.parse_seconds`."
  zh-Hans: "读取超过 {{ seconds }} 秒。请拆分，或调高 knowledge.parse_seconds。"
  zh-Hant: "讀取超過 {{ seconds }} 秒。請分割，或調高 knowledge.parse_seconds。"
too_much_memory:
  en: "Reading it needs over {{ megabytes }} MB of memory. Split it, or raise `knowledge.parse_megabytes`."
  zh-Hans: "读取需要超过 {{ megabytes }} MB 内存。请拆分，或调高 knowledge.parse_megabytes。"
  zh-Hant: "讀取需要超過 {{ megabytes }} MB 記憶體。請分割，或調高 knowledge.parse_megabytes。"
crashed:
  en: "It crashed its reader, or needed over {{ megabytes }} MB of memory. Save it again, split it, or raise `knowledge.parse_megabytes`."
  zh-Hans: "读取时程序崩溃，或内存超过 {{ megabytes }} MB。请重新保存、拆分，或调高 knowledge.parse_megabytes。"
  zh-Hant: "讀取時程式當掉，或記憶體超過 {{ megabytes }} MB。請重新儲存、分割，或調高 knowledge.parse_megabytes。"
needs_ocr:
  en: "It is scanned or a picture, which needs the extra frontdesk[ocr]. Run `pip install '.[ocr]'` in Frontdesk's folder."
  zh-Hans: "这是扫描件或图片，需要 frontdesk[ocr] 扩展。请在 Frontdesk 的目录运行 pip install '.[ocr]'。"
  zh-Hant: "這是掃描檔或圖片，需要 frontdesk[ocr] 擴充套件。請在 Frontdesk 的資料夾執行 pip install '.[ocr]'。"
blank_pages:
  en: "Its pages hold no text, as if they were scanned blank. Export it again from its source."
  zh-Hans: 页面上没有任何文字，请从原始文件重新导出。
  zh-Hant: 頁面上沒有任何文字，請從原始檔案重新匯出。
too_many_scans:
  en: "It has over {{ most }} scanned pages. Split it, or raise `knowledge.ocr_pages`."
  zh-Hans: "扫描页超过 {{ most }} 页。请拆分，或调高 knowledge.ocr_pages。"
  zh-Hant: "掃描頁超過 {{ most }} 頁。請分割，或調高 knowledge.ocr_pages。"
too_many_pixels:
  en: "The picture has over {{ megapixels }} megapixels. Save a smaller copy."
  zh-Hans: "图片超过 {{ megapixels }} 百万像素。请另存一份较小的。"
  zh-Hant: "圖片超過 {{ megapixels }} 百萬像素。請另存一份較小的。"

# Why a web page can't be read.
no_reply:
  en: "It did not arrive within {{ seconds }} s. Check its server."
  zh-Hans: "{{ seconds }} 秒内未能下载，请检查网站。"
  zh-Hant: "{{ seconds }} 秒內未能下載，請檢查網站。"
unreachable:
  en: It can't be fetched. Check its address, its certificate and the network.
  zh-Hans: 无法下载，请检查网址、证书和网络。
  zh-Hant: 無法下載，請檢查網址、憑證與網路。
http_status:
  en: "Its server answered {{ status }} {{ reason }}. Check that it opens without signing in."
  zh-Hans: "服务器返回 {{ status }}。请确认不登录也能打开。"
  zh-Hant: "伺服器回應 {{ status }}。請確認不登入也能開啟。"
leads_away:
  en: "It leads to {{ url }}, on a host that desk.yaml doesn't list. List that address."
  zh-Hans: "它跳转到 {{ url }}，desk.yaml 未列出该主机。请改列这个网址。"
  zh-Hant: "它轉址到 {{ url }}，desk.yaml 未列出該主機。請改列這個網址。"
redirect_loop:
  en: "It redirects more than {{ most }} times. List its final address."
  zh-Hans: "跳转超过 {{ most }} 次，请改列最终网址。"
  zh-Hant: "轉址超過 {{ most }} 次，請改列最終網址。"
other_host:
  en: Its host is not one that desk.yaml lists.
  zh-Hans: desk.yaml 未列出它的主机。
  zh-Hant: desk.yaml 未列出它的主機。
beyond_max_pages:
  en: It is beyond `knowledge.max_pages`.
  zh-Hans: 超出 knowledge.max_pages 的上限。
  zh-Hant: 超出 knowledge.max_pages 的上限。
disallowed:
  en: The site's robots.txt disallows it. If the site is yours, list it under `knowledge.pages`.
  zh-Hans: 网站的 robots.txt 不允许抓取。如果网站是您的，请把它列在 knowledge.pages。
  zh-Hant: 網站的 robots.txt 不允許擷取。如果網站是您的，請將它列在 knowledge.pages。
no_robots:
  en: The site's robots.txt can't be fetched, so its pages are not asked for. Check its server.
  zh-Hans: 无法下载网站的 robots.txt，因此暂不抓取。请检查网站。
  zh-Hant: 無法下載網站的 robots.txt，因此暫不擷取。請檢查網站。
needs_javascript:
  en: It shows no text without JavaScript. Export the page into `docs/` instead.
  zh-Hans: 不运行 JavaScript 就没有文字。请把页面导出到 docs/。
  zh-Hant: 不執行 JavaScript 就沒有文字。請將頁面匯出到 docs/。
not_a_sitemap:
  en: This is not a sitemap. Check its address under `knowledge.sitemaps`.
  zh-Hans: 这不是站点地图，请检查 knowledge.sitemaps 中的网址。
  zh-Hant: 這不是網站地圖，請檢查 knowledge.sitemaps 中的網址。

# A removal that waits to be confirmed.
gone:
  en: "It is gone, with most other sources. Bring them back, or confirm on the Knowledge page or with `frontdesk kb sync --allow-removal`."
  zh-Hans: 它和大部分资料一起不见了。请恢复它们，或在知识库页面、或用 frontdesk kb sync --allow-removal 确认移除。
  zh-Hant: 它和大部分資料一起不見了。請還原它們，或在知識庫頁面、或用 frontdesk kb sync --allow-removal 確認移除。
sitemap_shrank:
  en: "It lists only {{ now }} of its {{ before }} addresses. Mend it, or confirm on the Knowledge page or with `frontdesk kb sync --allow-removal`."
  zh-Hans: "原有 {{ before }} 个网址，现在只剩 {{ now }} 个。请修复，或在知识库页面、或用 frontdesk kb sync --allow-removal 确认移除。"
  zh-Hant: "原有 {{ before }} 個網址，現在只剩 {{ now }} 個。請修復，或在知識庫頁面、或用 frontdesk kb sync --allow-removal 確認移除。"

# Warnings about a source that was read. Their keys are listed in notices.py.
no_passages:
  en: It gave no passages, so nothing is answered from it.
  zh-Hans: 没有读到任何段落，不会用于回答。
  zh-Hant: 沒有讀到任何段落，不會用於回答。
near_copy:
  en: "It is nearly the same as {{ other }}, but says “{{ here }}” where that says “{{ there }}”. Remove the one that is out of date."
  zh-Hans: "与 {{ other }} 几乎相同，但这里写“{{ here }}”，那里写“{{ there }}”。请移除过时的一份。"
  zh-Hant: "與 {{ other }} 幾乎相同，但這裡寫「{{ here }}」，那裡寫「{{ there }}」。請移除過時的一份。"
encoding:
  en: "It is not UTF-8, and was read as {{ encoding }}. If it looks garbled, save it as UTF-8."
  zh-Hans: "不是 UTF-8，已按 {{ encoding }} 读取。如有乱码，请另存为 UTF-8。"
  zh-Hant: "不是 UTF-8，已依 {{ encoding }} 讀取。如有亂碼，請另存為 UTF-8。"
scanned:
  en: "Pages read by OCR: {{ count }}. Check their numbers."
  zh-Hans: "有 {{ count }} 页由文字识别读取，请核对其中的数字。"
  zh-Hant: "有 {{ count }} 頁由文字辨識讀取，請核對其中的數字。"
scans_unread:
  en: "Scanned pages that were not read: {{ count }}. The extra frontdesk[ocr] reads a file with up to {{ most }} (`knowledge.ocr_pages`)."
  zh-Hans: "有 {{ count }} 页扫描页未读取。frontdesk[ocr] 扩展可读取不超过 {{ most }} 页扫描页的文件（knowledge.ocr_pages）。"
  zh-Hant: "有 {{ count }} 頁掃描頁未讀取。frontdesk[ocr] 擴充套件可讀取不超過 {{ most }} 頁掃描頁的檔案（knowledge.ocr_pages）。"
unsaved_formulas:
  en: "Formulas without a saved result: {{ count }}. Open the workbook in Excel and save it."
  zh-Hans: "有 {{ count }} 个公式没有保存结果。请用 Excel 打开后保存。"
  zh-Hant: "有 {{ count }} 個公式沒有儲存結果。請用 Excel 開啟後儲存。"
unused_choices:
  en: "It no longer has these columns, which were given a role: {{ names }}. Choose its columns again."
  zh-Hans: "找不到已设置用途的列：{{ names }}。请重新设置。"
  zh-Hant: "找不到已設定用途的欄：{{ names }}。請重新設定。"

# What was left out.
placeholder: {en: The example text of a blank desk, zh-Hans: 空白模板的示例文字, zh-Hant: 空白範本的範例文字}
private_columns:
  en: "Private columns: {{ names }}"
  zh-Hans: "不公开的列：{{ names }}"
  zh-Hant: "不公開的欄：{{ names }}"
private_rows:
  en: "Private rows: {{ names }}"
  zh-Hans: "不公开的行：{{ names }}"
  zh-Hant: "不公開的列：{{ names }}"
private_sheets:
  en: "Hidden or internal sheets: {{ names }}"
  zh-Hans: "隐藏或内部的工作表：{{ names }}"
  zh-Hant: "隱藏或內部的工作表：{{ names }}"
hidden_columns:
  en: "Hidden columns: {{ names }}"
  zh-Hans: "隐藏的列：{{ names }}"
  zh-Hant: "隱藏的欄：{{ names }}"
hidden_rows: {en: "Hidden rows: {{ count }}", zh-Hans: "隐藏的行：{{ count }}", zh-Hant: "隱藏的列：{{ count }}"}
hidden_text: {en: "Hidden text: {{ count }}", zh-Hans: "隐藏的文字：{{ count }} 处", zh-Hant: "隱藏的文字：{{ count }} 處"}
hidden_slides: {en: "Hidden slides: {{ count }}", zh-Hans: "隐藏的幻灯片：{{ count }}", zh-Hant: "隱藏的投影片：{{ count }}"}
speaker_notes: {en: "Speaker's notes: {{ count }}", zh-Hans: "演讲者备注：{{ count }}", zh-Hant: "演講者備忘稿：{{ count }}"}
comments: {en: Comments, zh-Hans: 批注和注释, zh-Hant: 註解}
struck: {en: "Struck-out text: {{ count }}", zh-Hans: "删除线文字：{{ count }} 处", zh-Hant: "刪除線文字：{{ count }} 處"}
staff_remarks:
  en: "Remarks for staff, or in a table's margin: {{ count }}"
  zh-Hans: "给员工的或写在表格旁的备注：{{ count }}"
  zh-Hant: "給員工的或寫在表格旁的備註：{{ count }}"
title_rows:
  en: "Rows above an FAQ's header: {{ count }}"
  zh-Hans: "问答表头上方的行：{{ count }}"
  zh-Hant: "問答標題列上方的列：{{ count }}"
page_margins:
  en: "Lines of page headers and footers: {{ count }}"
  zh-Hans: "页眉页脚：{{ count }} 行"
  zh-Hant: "頁首頁尾：{{ count }} 行"
