versions.title: {en: Versions, zh-Hans: 版本, zh-Hant: 版本}
versions.following:
  en: Edits to the desk's files go live as they are saved.
  zh-Hans: 配置文件保存后立即对所有顾客生效。
  zh-Hant: 設定檔儲存後會立即對所有顧客生效。
versions.awaiting:
  en: The live version is held. The next edit becomes the candidate.
  zh-Hans: 线上版本已固定，下一次修改将成为候选版本。
  zh-Hant: 正式版本已固定，下一次修改會成為候選版本。
versions.held:
  en: Edits change the candidate, until you promote it or restore the live version to the files.
  zh-Hans: 在全量发布或把线上版本恢复到文件之前，修改只影响候选版本。
  zh-Hant: 在全面上線或把正式版本還原到檔案之前，修改只會影響候選版本。
versions.weaker_lead:
  en: No customer gets the candidate unless you promote it. If the edit was a mistake, mend it or restore the live version.
  zh-Hans: 候选版本只有全量发布后才会对顾客生效。如果是误改，请改回来，或把线上版本恢复到文件。
  zh-Hant: 候選版本要全面上線後才會對顧客生效。若是誤改，請改回來，或把正式版本還原到檔案。
versions.weaker: {en: The candidate weakens identity checks or approval, zh-Hans: 候选版本削弱了身份验证或审批, zh-Hant: 候選版本削弱了身分驗證或審核}
versions.live: {en: Live, zh-Hans: 线上版本, zh-Hant: 正式版本}
versions.candidate: {en: Candidate, zh-Hans: 候选版本, zh-Hant: 候選版本}
versions.broken: {en: Has a mistake, zh-Hans: 有错误, zh-Hant: 有錯誤}
versions.share: {en: The candidate's users, zh-Hans: 灰度比例, zh-Hant: 試行比例}
versions.version: {en: Version, zh-Hans: 版本, zh-Hant: 版本}
versions.changed: {en: Changed, zh-Hans: 改动的文件, zh-Hant: 變更的檔案}
versions.stored: {en: Stored, zh-Hans: 保存时间, zh-Hant: 儲存時間}

versions.trial: {en: Try edits on some users first, zh-Hans: 先让部分顾客试用, zh-Hant: 先讓部分顧客試用}
versions.trial_hint:
  en: Set a share, then edit the desk. Everyone else keeps the live version.
  zh-Hans: 先设好比例再修改配置，其余顾客继续使用线上版本。
  zh-Hant: 先設好比例再修改設定，其餘顧客繼續使用正式版本。
versions.differing: {en: "The candidate differs in: {{ files }}", zh-Hans: "候选版本改动了：{{ files }}", zh-Hant: "候選版本變更了：{{ files }}"}
versions.try: {en: Set the share (%), zh-Hans: 设置比例（%）, zh-Hant: 設定比例（%）}
versions.bad_share: {en: The share is a whole number from 0 to 100., zh-Hans: 比例须是 0 到 100 的整数。, zh-Hant: 比例必須是 0 到 100 的整數。}

versions.promote: {en: Promote, zh-Hans: 全量发布, zh-Hant: 全面上線}
versions.promote_sure: {en: "Give {{ version }} to every customer?", zh-Hans: "让所有顾客使用 {{ version }}？", zh-Hant: "要讓所有顧客使用 {{ version }} 嗎？"}
versions.end_trial: {en: Roll back, zh-Hans: 回滚, zh-Hant: 退回}
versions.end_trial_sure:
  en: "End the trial, and give {{ version }} to every customer? The files stay as they are."
  zh-Hans: "结束灰度，让所有顾客使用 {{ version }}？文件不会改动。"
  zh-Hant: "要結束試行，讓所有顧客使用 {{ version }} 嗎？檔案不會變動。"
versions.roll_back: {en: Roll back, zh-Hans: 回滚, zh-Hant: 退回}
versions.roll_back_sure:
  en: "Go back to {{ version }}? The files stay as they are."
  zh-Hans: "回滚到 {{ version }}？文件不会改动。"
  zh-Hant: "要退回 {{ version }} 嗎？檔案不會變動。"
versions.restore: {en: Restore to the files, zh-Hans: 恢复到文件, zh-Hant: 還原到檔案}
versions.restore_sure:
  en: "Write {{ version }} to the desk's files? What they hold now is stored first."
  zh-Hans: "把 {{ version }} 写回配置文件？现有内容会先存为一个版本。"
  zh-Hant: "要把 {{ version }} 寫回設定檔嗎？現有內容會先存成一個版本。"

versions.since: {en: Since, zh-Hans: 起始时间, zh-Hant: 起始時間}
versions.too_few:
  en: "Too early to tell: each version needs {{ users }} users."
  zh-Hans: "还无法判断：每个版本至少需要 {{ users }} 位顾客。"
  zh-Hant: "還無法判斷：每個版本至少需要 {{ users }} 位顧客。"
versions.unclear: {en: No difference is larger than chance would make., zh-Hans: 各项差异都在随机波动范围内。, zh-Hant: 各項差異都在隨機波動的範圍內。}
versions.better:
  en: The candidate is clearly better in something, and clearly worse in nothing.
  zh-Hans: 候选版本有指标明显更好，且没有指标明显变差。
  zh-Hant: 候選版本有指標明顯較好，而且沒有指標明顯變差。
versions.worse: {en: The candidate is clearly worse in something., zh-Hans: 候选版本有指标明显变差。, zh-Hant: 候選版本有指標明顯變差。}
trial.better: {en: better, zh-Hans: 更好, zh-Hant: 較好}
trial.worse: {en: worse, zh-Hans: 更差, zh-Hant: 較差}
figure.users: {en: Users, zh-Hans: 顾客数, zh-Hant: 顧客數}
figure.turns: {en: Turns, zh-Hans: 对话轮数, zh-Hant: 對話輪數}
figure.no_answer: {en: Had no answer, zh-Hans: 无法回答, zh-Hant: 無法回答}
figure.handoff: {en: Went to staff, zh-Hans: 转人工, zh-Hant: 轉真人}
figure.error: {en: Met a fault, zh-Hans: 出错, zh-Hant: 發生錯誤}
figure.refused: {en: Refused, zh-Hans: 拒绝处理, zh-Hant: 拒絕處理}
figure.unhelpful: {en: Rated unhelpful, zh-Hans: 被评为没帮助, zh-Hant: 被評為沒幫助}
figure.ms: {en: Time a turn (ms), zh-Hans: 每轮耗时（毫秒）, zh-Hant: 每輪耗時（毫秒）}

versions.mode: {en: Who replies, zh-Hans: 由谁回复, zh-Hant: 由誰回覆}
mode.auto: {en: The bot, zh-Hans: 机器人, zh-Hant: 機器人}
mode.auto_hint: {en: The bot replies by itself., zh-Hans: 机器人自动回复。, zh-Hant: 機器人自動回覆。}
mode.drafts: {en: Drafts only, zh-Hans: 仅生成草稿, zh-Hant: 僅產生草稿}
mode.drafts_hint: {en: Each reply waits for staff's approval., zh-Hans: 每条回复都要人工批准后才会发出。, zh-Hant: 每則回覆都要人員核准後才會送出。}
mode.staff: {en: Staff only, zh-Hans: 全部转人工, zh-Hant: 全部轉真人}
mode.staff_hint: {en: Every message goes to staff., zh-Hans: 所有消息都转给人工客服。, zh-Hant: 所有訊息都轉給真人客服。}
tickets.draft: {en: Draft reply, zh-Hans: 回复草稿, zh-Hant: 回覆草稿}

scenario.make: {en: Make a scenario, zh-Hans: 生成测试场景, zh-Hant: 產生測試情境}
scenario.title: {en: Scenario, zh-Hans: 测试场景, zh-Hant: 測試情境}
scenario.lead:
  en: "Saved as {{ file }}, with stand-ins for personal details. frontdesk eval runs it from now on."
  zh-Hans: "已保存为 {{ file }}，个人信息已替换。今后 frontdesk eval 都会运行它。"
  zh-Hant: "已儲存為 {{ file }}，個人資料已替換。之後 frontdesk eval 都會執行它。"
scenario.back: {en: Back to the reply, zh-Hans: 返回该回复, zh-Hant: 回到該回覆}
scenario.drifted:
  en: "Turn {{ turn }} now has another intent or outcome than the customer got. Check it."
  zh-Hans: "第 {{ turn }} 轮现在的意图或结果与顾客当时得到的不同，请核对。"
  zh-Hant: "第 {{ turn }} 輪現在的意圖或結果與顧客當時得到的不同，請確認。"

action.read_versions: {en: Viewed the versions, zh-Hans: 查看版本, zh-Hant: 檢視版本}
action.try_version: {en: Set the candidate's share against, zh-Hans: 设置灰度比例, zh-Hant: 設定試行比例}
action.promote_version: {en: Promoted version, zh-Hans: 全量发布版本, zh-Hant: 全面上線版本}
action.roll_back: {en: Rolled back to version, zh-Hans: 回滚到版本, zh-Hant: 退回版本}
action.restore_version: {en: Restored the files of version, zh-Hans: 恢复版本文件, zh-Hant: 還原版本檔案}
action.switch_mode: {en: Changed who replies, zh-Hans: 切换回复方式, zh-Hant: 切換回覆方式}
action.make_scenario: {en: Made a scenario of, zh-Hans: 生成测试场景, zh-Hant: 產生測試情境}
alert.protection_weakened: {en: An edit that weakens protection is held, zh-Hans: 修改会削弱保护，未上线, zh-Hant: 修改會削弱保護，未上線}
alert.broken_edit: {en: An edit was not loaded, zh-Hans: 修改有误，未加载, zh-Hant: 修改有誤，未載入}
alert.version_failed: {en: A version can't be loaded, zh-Hans: 版本无法加载, zh-Hant: 版本無法載入}
alert.restart_needed: {en: A setting needs a restart, zh-Hans: 有设置需要重启后生效, zh-Hant: 有設定需重新啟動才會生效}
