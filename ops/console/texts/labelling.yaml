labelling.title: {en: Labelling, zh-Hans: 意图标注, zh-Hant: 意圖標註}
labelling.lead:
  en: Messages that the bot was unsure about. Say what each one asks for, and it learns.
  zh-Hans: 机器人拿不准的消息。标出每条消息的意图，它就会学会。
  zh-Hant: 機器人沒把握的訊息。標出每則訊息的意圖，它就會學起來。
labelling.text: {en: The message, zh-Hans: 消息内容, zh-Hant: 訊息內容}
labelling.outside: {en: Out of scope, zh-Hans: 不在服务范围, zh-Hant: 不在服務範圍}
labelling.other: {en: Another intent…, zh-Hans: 其他意图…, zh-Hant: 其他意圖…}
labelling.save: {en: Save, zh-Hans: 保存, zh-Hant: 儲存}
labelling.skip: {en: Skip, zh-Hans: 跳过, zh-Hant: 略過}
labelling.done:
  en: Saved. The bot learns it as a new version of the desk, which the Versions page shows once it has loaded.
  zh-Hans: 已保存。机器人学习后会生成新版本，加载完成即可在“版本”页看到。
  zh-Hant: 已儲存。機器人學習後會產生新版本，載入完成即可在「版本」頁看到。
labelling.skipped: {en: Skipped., zh-Hans: 已跳过。, zh-Hant: 已略過。}
labelling.latest: {en: Done lately, zh-Hans: 最近处理的消息, zh-Hant: 最近處理的訊息}
labelling.stale:
  en: Nothing was changed, as this message was dealt with after you opened the page. To change a label, undo it below first.
  zh-Hans: 没有改动：您打开页面后，这条消息已被处理。如需修改标注，请先在下方撤销。
  zh-Hant: 尚未變更：您開啟頁面後，這則訊息已被處理。如需修改標註，請先在下方復原。
labelling.incomplete:
  en: Nothing was saved. Keep the message's text, and pick one of the desk's intents.
  zh-Hans: 尚未保存。请保留消息内容，并选择一个现有的意图。
  zh-Hant: 尚未儲存。請保留訊息內容，並選擇一個現有的意圖。
labelling.more: {en: "{{ count }} more are waiting.", zh-Hans: "还有 {{ count }} 条待标注。", zh-Hant: "還有 {{ count }} 則待標註。"}
labelling.none: {en: Nothing to label, zh-Hans: 没有待标注的消息, zh-Hant: 沒有待標註的訊息}
labelling.none_hint:
  en: Messages that the bot was unsure about are gathered every hour.
  zh-Hans: 系统每小时汇总一次机器人拿不准的消息。
  zh-Hant: 系統每小時彙整一次機器人沒把握的訊息。

action.read_labelling: {en: Viewed unsure messages, zh-Hans: 查看待标注消息, zh-Hant: 檢視待標註訊息}
action.label_routing: {en: Labelled the message of, zh-Hans: 标注消息, zh-Hant: 標註訊息}
action.undo_label: {en: Undid the label of, zh-Hans: 撤销标注, zh-Hant: 復原標註}
