steps:
  - call: erase_my_data # built in
    confirm:
      en: Shall I erase your chats, memories, traces and order proofs here? This can't be undone. The shop's orders are kept.
      zh-Hans: 确认删除您在这里的聊天记录、记忆、处理记录和订单验证吗？删除后无法恢复，店铺的订单不受影响。
      zh-Hant: 確定要刪除您在這裡的聊天紀錄、記憶、處理紀錄和訂單驗證嗎？刪除後無法復原，商店的訂單不受影響。
    done: {en: Your data has been erased., zh-Hans: 您的数据已删除。, zh-Hant: 您的資料已刪除。}
