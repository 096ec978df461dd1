# Why a source can't be read.
broken:
  en: "It is broken, or not a {{ kind }} file. Open it and save it again."
  zh-Hans: "文件已损坏，或不是 {{ kind }} 文件。请打开后重新保存。"
  zh-Hant: "檔案已損毀，或不是 {{ kind }} 檔案。請開啟後重新儲存。"
too_big:
  en: "It is over {{ megabytes }} MB. Split it, or raise `knowledge.max_megabytes`."
  zh-Hans: "超过 {{ megabytes }} MB。请拆分，或调高 knowledge.max_megabytes。"
  zh-Hant: "超過 {{ megabytes }} MB。請分割，或調高 knowledge.max_megabytes。"
needs_ocr:
  en: "It is scanned or a picture, which needs the extra frontdesk[ocr]. Run `pip install '.[ocr]'` in Frontdesk's folder."
  zh-Hans: "这是扫描件或图片，需要 frontdesk[ocr] 扩展。请在 Frontdesk 的目录运行 pip install '.[ocr]'。"
  zh-Hant: "這是掃描檔或圖片，需要 frontdesk[ocr] 擴充套件。請在 Frontdesk 的資料夾執行 pip install '.[ocr]'。"
too_many_pixels:
  en: "The picture has over {{ megapixels }} megapixels. Save a smaller copy."
  zh-Hans: "图片超过 {{ megapixels }} 百万像素。请另存一份较小的。"
  zh-Hant: "圖片超過 {{ megapixels }} 百萬像素。請另存一份較小的。"
