draft_held:
  en: Our staff are checking my reply. It will follow here.
  zh-Hans: 人工客服正在核对我的回复，稍后会发到这里。
  zh-Hant: 真人客服正在確認我的回覆，稍後會傳到這裡。

staff_draft: {en: the draft reply, zh-Hans: 回复草稿, zh-Hant: 回覆草稿}
staff_draft_approval:
  en: "**Draft reply.** Approve it to send it, or reject it to answer yourself.\n\n{{ description }}"
  zh-Hans: "**回复草稿**：批准即发送，驳回则转由人工回复。\n\n{{ description }}"
  zh-Hant: "**回覆草稿**：核准就會送出，駁回則改由真人回覆。\n\n{{ description }}"
staff_reason_draft_rejected: {en: The bot's draft was rejected, zh-Hans: 回复草稿被驳回, zh-Hant: 回覆草稿遭駁回}
staff_reason_switched: {en: Everything goes to staff, zh-Hans: 已切换为全部转人工, zh-Hant: 已切換為全部轉真人}
