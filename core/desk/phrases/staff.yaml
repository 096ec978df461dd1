# What staff read in their channel or group.

staff_title:
  en: "[{{ priority }}] {{ reason }} · {{ customer }}"
  zh-Hans: "【{{ priority }}】{{ reason }} · {{ customer }}"
  zh-Hant: "【{{ priority }}】{{ reason }} · {{ customer }}"
staff_card:
  en: |
    **Ticket {{ id }}: {{ reason }}**
    Customer: {{ customer }} ({{ platform }}, {{ language }})
    Priority: {{ priority }}{{ ' · Team: ' ~ team if team else '' }}
    Verified: {{ records | join(', ') or 'nothing' }}
    Summary: {{ summary }}

    {{ recent }}
  zh-Hans: |
    **人工工单 {{ id }}：{{ reason }}**
    顾客：{{ customer }}（{{ platform }}，{{ language }}）
    优先级：{{ priority }}{{ ' · 团队：' ~ team if team else '' }}
    已核实：{{ records | join('、') or '无' }}
    摘要：{{ summary }}

    {{ recent }}
  zh-Hant: |
    **客服案件 {{ id }}：{{ reason }}**
    顧客：{{ customer }}（{{ platform }}，{{ language }}）
    優先順序：{{ priority }}{{ ' · 團隊：' ~ team if team else '' }}
    已核對：{{ records | join('、') or '無' }}
    摘要：{{ summary }}

    {{ recent }}
staff_help:
  en: >-
    What you write in a ticket's thread goes to the customer. !note stays private, !close ends it, !trace ID explains a reply.
    Also: !claim, !takeover, !release, !assign NAME, !reopen.
  zh-Hans: 在工单里发的消息会直接发给顾客。!note 写内部备注，!close 结单，!trace ID 查看某条回复的依据。还有：!claim 接单，!takeover 接管，!release 放回队列，!assign 账号 转派，!reopen 重开。
  zh-Hant: 在案件裡傳的訊息會直接送給顧客。!note 寫內部備註，!close 結案，!trace ID 查看某則回覆的依據。還有：!claim 接手，!takeover 接管，!release 放回佇列，!assign 帳號 指派，!reopen 重開。
staff_reject_help:
  en: To tell the customer why not, write !reject and the reason.
  zh-Hans: 驳回时如需告知顾客原因，请发送 !reject 加上原因。
  zh-Hant: 駁回時如需告知顧客原因，請傳送 !reject 加上原因。
staff_which_approval:
  en: That works when exactly one request is pending. Use the buttons under the request, or the console.
  zh-Hans: 只有恰好一项申请待审批时才能这样操作。请使用申请下方的按钮或客服工作台。
  zh-Hant: 只有恰好一項申請待審核時才能這樣操作。請使用申請下方的按鈕或客服工作台。
staff_ask_take_over:
  en: "Take over?{{ '' if is_claim else ' Then send your message or command again.' }}"
  zh-Hans: "要接管吗？{{ '' if is_claim else '接管后请重新发送刚才的消息或指令。' }}"
  zh-Hant: "要接管嗎？{{ '' if is_claim else '接管後請重新傳送剛才的訊息或指令。' }}"
staff_approval:
  en: |
    **Approval needed: {{ tool }}**
    {% for name, value in arguments | dictsort %}
    - {{ name }}: {{ value }}
    {% endfor %}

    The customer said yes to: {{ description }}
  zh-Hans: |
    **待审批：{{ tool }}**
    {% for name, value in arguments | dictsort %}
    - {{ name }}：{{ value }}
    {% endfor %}

    顾客已确认：{{ description }}
  zh-Hant: |
    **待審核：{{ tool }}**
    {% for name, value in arguments | dictsort %}
    - {{ name }}：{{ value }}
    {% endfor %}

    顧客已確認：{{ description }}

staff_reason_asked: {en: Asked for a person, zh-Hans: 要求转人工, zh-Hant: 要求真人客服}
staff_reason_needs_staff: {en: The documents leave it to staff, zh-Hans: 需要人工处理, zh-Hant: 需要專人處理}
staff_reason_anger: {en: Upset customer, zh-Hans: 顾客情绪激动, zh-Hant: 顧客情緒激動}
staff_reason_fault: {en: A fault, zh-Hans: 故障报修, zh-Hant: 故障報修}
staff_reason_approval: {en: Approval, zh-Hans: 待审批, zh-Hant: 待審核}
staff_reason_released: {en: Handed back by staff, zh-Hans: 客服放回队列, zh-Hant: 客服放回佇列}
staff_reason_flow_failed: {en: A task kept failing, zh-Hans: 自动处理多次失败, zh-Hant: 自動處理多次失敗}
staff_reason_unclear_outcome: {en: A change needs checking, zh-Hans: 操作结果待核对, zh-Hant: 操作結果待確認}
staff_priority_low: {en: low, zh-Hans: 低, zh-Hant: 低}
staff_priority_normal: {en: normal, zh-Hans: 普通, zh-Hant: 一般}
staff_priority_high: {en: high, zh-Hans: 高, zh-Hant: 高}
staff_priority_urgent: {en: urgent, zh-Hans: 紧急, zh-Hant: 緊急}
staff_button_claim: {en: Claim, zh-Hans: 接单, zh-Hant: 接手}
staff_button_takeover: {en: Take over, zh-Hans: 接管, zh-Hant: 接管}
staff_button_close: {en: Close, zh-Hans: 结单, zh-Hant: 結案}
staff_button_approve: {en: Approve, zh-Hans: 批准, zh-Hant: 核准}
staff_button_reject: {en: Reject, zh-Hans: 驳回, zh-Hant: 駁回}

staff_line_customer: {en: "**Customer:** {{ text }}", zh-Hans: "**顾客：** {{ text }}", zh-Hant: "**顧客：** {{ text }}"}
staff_line_bot: {en: "**Bot:** {{ text }}", zh-Hans: "**机器人：** {{ text }}", zh-Hant: "**機器人：** {{ text }}"}
staff_line_staff: {en: "**{{ name }}:** {{ text }}", zh-Hans: "**{{ name }}：** {{ text }}", zh-Hant: "**{{ name }}：** {{ text }}"}
staff_line_note:
  en: "**Note by {{ name }}:** {{ text }}"
  zh-Hans: "**{{ name }} 的备注：** {{ text }}"
  zh-Hant: "**{{ name }} 的備註：** {{ text }}"
staff_line_event: {en: "ℹ️ {{ text }}", zh-Hans: "ℹ️ {{ text }}", zh-Hant: "ℹ️ {{ text }}"}

staff_claimed:
  en: "{{ name }} has this ticket. The bot is silent until it is closed."
  zh-Hans: "{{ name }} 已接单，结单前机器人不再回复。"
  zh-Hant: "{{ name }} 已接手，結案前機器人不會再回覆。"
staff_took_over:
  en: "{{ name }} took over from {{ holder }}."
  zh-Hans: "{{ name }} 已从 {{ holder }} 手中接管。"
  zh-Hant: "{{ name }} 已從 {{ holder }} 手上接管。"
staff_assigned:
  en: "{{ name }} assigned the ticket to {{ holder }}."
  zh-Hans: "{{ name }} 已将工单转派给 {{ holder }}。"
  zh-Hant: "{{ name }} 已將案件指派給 {{ holder }}。"
staff_released:
  en: "{{ name }} put the ticket back in the queue."
  zh-Hans: "{{ name }} 已将工单放回队列。"
  zh-Hant: "{{ name }} 已將案件放回佇列。"
staff_reopened:
  en: "{{ name }} reopened the ticket and has it. The bot is silent until it is closed."
  zh-Hans: "{{ name }} 已重开工单并接单，结单前机器人不再回复。"
  zh-Hant: "{{ name }} 已重開案件並接手，結案前機器人不會再回覆。"
staff_quoted:
  en: "The customer quoted the reply with ID {{ id }}."
  zh-Hans: "顾客引用了 ID 为 {{ id }} 的回复。"
  zh-Hant: "顧客引用了 ID 為 {{ id }} 的回覆。"
staff_proved:
  en: "Now verified: {{ records | join(', ') }}."
  zh-Hans: "新核实：{{ records | join('、') }}。"
  zh-Hant: "新核對：{{ records | join('、') }}。"
staff_closed: {en: "{{ name }} closed the ticket.", zh-Hans: "{{ name }} 已结单。", zh-Hant: "{{ name }} 已結案。"}
staff_closed_idle: {en: Closed after a long silence., zh-Hans: 长时间没有新消息，已自动结单。, zh-Hant: 長時間沒有新訊息，已自動結案。}
staff_withdrawn: {en: The customer no longer needs a person., zh-Hans: 顾客已取消转人工。, zh-Hant: 顧客已取消真人客服。}
staff_approved: {en: "{{ name }} approved {{ tool }}.", zh-Hans: "{{ name }} 已批准 {{ tool }}。", zh-Hant: "{{ name }} 已核准 {{ tool }}。"}
staff_rejected: {en: "{{ name }} rejected {{ tool }}.", zh-Hans: "{{ name }} 已驳回 {{ tool }}。", zh-Hant: "{{ name }} 已駁回 {{ tool }}。"}
staff_asked_again:
  en: "Also: {{ reason }} ({{ priority }}). {{ note }}"
  zh-Hans: "新情况：{{ reason }}（{{ priority }}）。{{ note }}"
  zh-Hant: "新狀況：{{ reason }}（{{ priority }}）。{{ note }}"
staff_erased:
  en: The customer had their data erased, and this ticket went with it. Nothing written here reaches them, and no approval can be given.
  zh-Hans: 顾客删除了自己的数据，这张工单也随之删除。在这里回复不会再送达，待审批的事项也已作废。
  zh-Hant: 顧客已刪除自己的資料，這張工單也一併刪除。在這裡回覆不會再送達，待核准的事項也已作廢。
staff_flood:
  en: The customer is sending too fast, so some messages are not passed on.
  zh-Hans: 顾客发送过于频繁，部分消息没有转发。
  zh-Hant: 顧客傳送太頻繁，部分訊息沒有轉送。
staff_overdue:
  en: The customer has waited {{ minutes }} minutes for a first reply.
  zh-Hans: 顾客已等待 {{ minutes }} 分钟，还没有人回复。
  zh-Hant: 顧客已等候 {{ minutes }} 分鐘，還沒有人回覆。
staff_undelivered:
  en: "A message did not reach the customer: {{ why }}"
  zh-Hans: "有一条消息没能送达顾客：{{ why }}"
  zh-Hant: "有一則訊息沒能送達顧客：{{ why }}"
staff_file_lost:
  en: "A file could not be brought here: {{ why }}"
  zh-Hans: "有一个文件没能转发过来：{{ why }}"
  zh-Hant: "有一個檔案沒能轉送過來：{{ why }}"
staff_alert:
  en: "⚠️ **{{ kind }}** ({{ subject }}, {{ count }}×): {{ text }}"
  zh-Hans: "⚠️ **{{ kind }}**（{{ subject }}，{{ count }} 次）：{{ text }}"
  zh-Hant: "⚠️ **{{ kind }}**（{{ subject }}，{{ count }} 次）：{{ text }}"
staff_trace:
  en: "**{{ trace_id }}** · {{ intent or 'no intent' }} · {{ outcome }} · {{ ms | round }} ms\nCustomer: {{ input }}\nBot: {{ reply }}"
  zh-Hans: "**{{ trace_id }}** · {{ intent or '未识别意图' }} · {{ outcome }} · {{ ms | round }} 毫秒\n顾客：{{ input }}\n机器人：{{ reply }}"
  zh-Hant: "**{{ trace_id }}** · {{ intent or '未辨識意圖' }} · {{ outcome }} · {{ ms | round }} 毫秒\n顧客：{{ input }}\n機器人：{{ reply }}"

staff_refused_unknown: {en: Nothing has that ID., zh-Hans: 没有找到这个 ID。, zh-Hant: 找不到這個 ID。}
staff_refused_empty: {en: There is nothing to send., zh-Hans: 内容是空的。, zh-Hant: 內容是空的。}
staff_refused_closed:
  en: This ticket is closed, so nothing was sent to the customer.
  zh-Hans: 这张工单已经结单，没有向顾客发送任何内容。
  zh-Hant: 這個案件已經結案，沒有傳送任何內容給顧客。
staff_refused_not_closed: {en: This ticket is open already., zh-Hans: 这张工单还没有结单。, zh-Hant: 這個案件尚未結案。}
staff_refused_held:
  en: "{{ holder }} has this ticket, so nothing was sent or changed."
  zh-Hans: "这张工单由 {{ holder }} 负责，因此没有发送或更改任何内容。"
  zh-Hant: "這個案件由 {{ holder }} 負責，因此沒有傳送或更改任何內容。"
staff_refused_moved:
  en: A new message has come in, so nothing was sent or changed. Read it, then try again.
  zh-Hans: 刚刚有新消息，因此没有发送或更改任何内容。请先查看，再重新操作。
  zh-Hant: 剛剛有新訊息，因此沒有傳送或更改任何內容。請先查看，再重新操作。
staff_refused_already_claimed: {en: You have this ticket already., zh-Hans: 这张工单已经由您负责。, zh-Hant: 這個案件已經由您負責。}
staff_refused_not_claimed: {en: Nobody has this ticket., zh-Hans: 这张工单还没有人接。, zh-Hant: 這個案件還沒有人接手。}
staff_refused_no_account:
  en: No console account has that name.
  zh-Hans: 客服工作台里没有这个账号。
  zh-Hant: 客服工作台裡沒有這個帳號。
staff_refused_newer_ticket:
  en: This customer has another ticket open in the same chat. Write to them there.
  zh-Hans: 这位顾客在同一个对话里还有未结单的工单，请到那张工单里回复。
  zh-Hant: 這位顧客在同一個對話裡還有未結案的案件，請到那個案件裡回覆。
staff_refused_not_approver:
  en: "You may not approve or reject here. An admin can add {{ id }} to staff.approvers in desk.yaml."
  zh-Hans: "您没有在这里审批的权限。管理员可以把 {{ id }} 加入 desk.yaml 的 staff.approvers。"
  zh-Hant: "您沒有在這裡審核的權限。管理員可以把 {{ id }} 加入 desk.yaml 的 staff.approvers。"
staff_refused_already_decided:
  en: That was decided already, and the first decision stands.
  zh-Hans: 这项申请已经处理过了，以第一次的决定为准。
  zh-Hant: 這項申請已經處理過了，以第一次的決定為準。
staff_refused_approval_pending:
  en: Approve or reject the pending request before closing.
  zh-Hans: 还有待审批的申请，请先批准或驳回再结单。
  zh-Hant: 還有待審核的申請，請先核准或駁回再結案。
