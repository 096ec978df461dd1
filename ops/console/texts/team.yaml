team.title: {en: Team, zh-Hans: 成员, zh-Hant: 成員}
team.lead:
  en: Who can sign in, and what each may do. An API token has its account's role.
  zh-Hans: 谁可以登录，各自能做什么。API 令牌的权限与所属账号相同。
  zh-Hant: 誰可以登入，各自能做什麼。API 權杖的權限與所屬帳號相同。
team.role: {en: Role, zh-Hans: 角色, zh-Hant: 角色}
team.may_agent: {en: Tickets and traces., zh-Hans: 处理工单，查看追踪记录。, zh-Hant: 處理案件，檢視追蹤紀錄。}
team.may_lead:
  en: Also approvals, knowledge, reports and alerts.
  zh-Hans: 还可以审批、维护知识库、查看报表和告警。
  zh-Hant: 還可以審核、維護知識庫、檢視報表與警示。
team.may_admin:
  en: Also versions, the team and the audit log.
  zh-Hans: 还可以管理版本和成员，查看审计记录。
  zh-Hant: 還可以管理版本與成員，檢視稽核紀錄。
team.invite: {en: Invite, zh-Hans: 邀请, zh-Hant: 邀請}
team.you: {en: This is you, zh-Hans: 您本人, zh-Hant: 您本人}
team.no_password: {en: No password yet, zh-Hans: 未设密码, zh-Hant: 尚未設定密碼}
team.tokens: {en: "API tokens: {{ count }}", zh-Hans: "{{ count }} 个 API 令牌", zh-Hant: "{{ count }} 個 API 權杖"}
team.set_role: {en: Change, zh-Hans: 修改, zh-Hant: 變更}
team.new_link: {en: New sign-in link, zh-Hans: 生成登录链接, zh-Hant: 產生登入連結}
team.remove: {en: Remove, zh-Hans: 移除, zh-Hant: 移除}
team.really_remove:
  en: "Remove {{ name }}? They are signed out, their API tokens end, and their tickets go back to the queue."
  zh-Hans: "确定移除 {{ name }} 吗？对方会退出登录，API 令牌随之失效，负责的工单会放回队列。"
  zh-Hant: "確定要移除 {{ name }} 嗎？對方會被登出，API 權杖隨之失效，負責的案件會放回佇列。"
team.invited:
  en: "Send this link to {{ name }}, who chooses a password with it. It works once within three days, and is shown only now."
  zh-Hans: "请把下面的链接发给 {{ name }}，用来设置密码。链接三天内有效，只能用一次，也只显示这一次。"
  zh-Hant: "請把下方的連結傳給 {{ name }}，用來設定密碼。連結三天內有效，只能使用一次，也只會顯示這一次。"
team.linked:
  en: "Send this link to {{ name }}, who can sign in and set a new password with it. It works once within an hour, and is shown only now."
  zh-Hans: "请把下面的链接发给 {{ name }}，可用来登录和重设密码。链接一小时内有效，只能用一次，也只显示这一次。"
  zh-Hant: "請把下方的連結傳給 {{ name }}，可用來登入和重設密碼。連結一小時內有效，只能使用一次，也只會顯示這一次。"
team.role_set: {en: "{{ name }} now has the role “{{ role }}”.", zh-Hans: "{{ name }} 的角色已改为“{{ role }}”。", zh-Hant: "{{ name }} 的角色已改為「{{ role }}」。"}
team.removed: {en: "{{ name }} has been removed.", zh-Hans: "已移除 {{ name }}。", zh-Hant: "已移除 {{ name }}。"}
team.bad_name:
  en: "“{{ name }}” can't be a name. Use up to 40 letters, digits, dots, hyphens and underscores."
  zh-Hans: "“{{ name }}”不能用作账号。请使用文字、数字、点、连字符或下划线，最多 40 个字符。"
  zh-Hant: "「{{ name }}」不能當作帳號。請使用文字、數字、點、連字號或底線，最多 40 個字元。"
team.taken: {en: "{{ name }} has an account already.", zh-Hans: "账号 {{ name }} 已存在。", zh-Hant: "帳號 {{ name }} 已存在。"}
team.gone: {en: "{{ name }} no longer has an account.", zh-Hans: "账号 {{ name }} 已不存在。", zh-Hant: "帳號 {{ name }} 已不存在。"}
team.not_yourself:
  en: Only another admin can change your own account here.
  zh-Hans: 您自己的账号只能由其他管理员在这里修改。
  zh-Hant: 您自己的帳號只能由其他管理員在這裡變更。

action.read_team: {en: Viewed the team, zh-Hans: 查看成员, zh-Hant: 檢視成員}
action.set_role: {en: Changed the role of, zh-Hans: 修改角色, zh-Hant: 變更角色}
