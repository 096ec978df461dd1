# The weekly digest, for the staff channel. `week` and `before` hold that week's figures and those of the week before.
staff_digest:
  en: |
    **{{ desk }}: the week of {{ first }} to {{ last }}**

    - Conversations: {{ week.conversations }}{{ ' (the week before: ' ~ before.conversations ~ ')' if before else '' }}
    - Resolved by the bot, as the customer confirmed: {{ week.confirmed }}{{ ' (' ~ before.confirmed ~ ')' if before else '' }}
    - Answered, then went quiet: {{ week.went_quiet }}{{ ' (' ~ before.went_quiet ~ ')' if before else '' }}
    - Went to staff: {{ week.handoff }}{{ ' (' ~ before.handoff ~ ')' if before else '' }}
    {% if reasons %}
    - Tickets: {{ tickets }}, of which {{ unanswered }} had no reply. Chief reasons: {{ reasons | join(', ') }}
    {% endif %}
    - First reply, median: the bot {{ bot_reply }}, staff {{ staff_reply }}
    {% if marks %}
    - Answers marked helpful: {{ helpful }} of {{ marks }}
    {% endif %}
    {% if staff_ratings %}
    - Staff's help: {{ staff_mean }} out of 5 (ratings: {{ staff_ratings }})
    {% endif %}
    {% if cost %}
    - Models cost {{ cost }}
    {% endif %}
    {% if worst %}
    - Failed most: {{ worst | join(', ') }}
    {% endif %}

    The console's Reports page has the rest.
  zh-Hans: |
    **{{ desk }}周报：{{ first }} 至 {{ last }}**

    - 会话数：{{ week.conversations }}{{ '（前一周：' ~ before.conversations ~ '）' if before else '' }}
    - 机器人解决且顾客已确认：{{ week.confirmed }}{{ '（' ~ before.confirmed ~ '）' if before else '' }}
    - 已回答但顾客未再回应：{{ week.went_quiet }}{{ '（' ~ before.went_quiet ~ '）' if before else '' }}
    - 转人工：{{ week.handoff }}{{ '（' ~ before.handoff ~ '）' if before else '' }}
    {% if reasons %}
    - 工单 {{ tickets }} 张，其中 {{ unanswered }} 张无人回复。主要事由：{{ reasons | join('、') }}
    {% endif %}
    - 首次响应中位数：机器人 {{ bot_reply }}，人工 {{ staff_reply }}
    {% if marks %}
    - 回答评价 {{ marks }} 条，其中 {{ helpful }} 条认为有帮助
    {% endif %}
    {% if staff_ratings %}
    - 人工服务评分：{{ staff_mean }} 分（满分 5 分，共 {{ staff_ratings }} 条）
    {% endif %}
    {% if cost %}
    - 模型费用：{{ cost }}
    {% endif %}
    {% if worst %}
    - 最需改进：{{ worst | join('、') }}
    {% endif %}

    详情见工作台的“报表”页。
  zh-Hant: |
    **{{ desk }}週報：{{ first }} 至 {{ last }}**

    - 對話數：{{ week.conversations }}{{ '（前一週：' ~ before.conversations ~ '）' if before else '' }}
    - 機器人解決且顧客已確認：{{ week.confirmed }}{{ '（' ~ before.confirmed ~ '）' if before else '' }}
    - 已回答但顧客未再回應：{{ week.went_quiet }}{{ '（' ~ before.went_quiet ~ '）' if before else '' }}
    - 轉專人：{{ week.handoff }}{{ '（' ~ before.handoff ~ '）' if before else '' }}
    {% if reasons %}
    - 案件 {{ tickets }} 件，其中 {{ unanswered }} 件無人回覆。主要事由：{{ reasons | join('、') }}
    {% endif %}
    - 首次回覆中位數：機器人 {{ bot_reply }}，專人 {{ staff_reply }}
    {% if marks %}
    - 回答評價 {{ marks }} 則，其中 {{ helpful }} 則認為有幫助
    {% endif %}
    {% if staff_ratings %}
    - 專人服務評分：{{ staff_mean }} 分（滿分 5 分，共 {{ staff_ratings }} 則）
    {% endif %}
    {% if cost %}
    - 模型費用：{{ cost }}
    {% endif %}
    {% if worst %}
    - 最需改善：{{ worst | join('、') }}
    {% endif %}

    詳情請見工作台的「報表」頁。
report_no_intent: {en: No intent, zh-Hans: 未识别意图, zh-Hant: 未辨識意圖}
