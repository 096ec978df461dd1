account.title: {en: Your account, zh-Hans: 我的账号, zh-Hant: 我的帳號}
account.lead:
  en: "Signed in as {{ name }} ({{ role }})."
  zh-Hans: "当前登录：{{ name }}（{{ role }}）"
  zh-Hant: "目前登入：{{ name }}（{{ role }}）"
account.sign_in: {en: Sign in, zh-Hans: 登录, zh-Hant: 登入}
account.sign_out: {en: Sign out, zh-Hans: 退出登录, zh-Hant: 登出}
account.name: {en: Name, zh-Hans: 账号, zh-Hant: 帳號}
account.password: {en: Password, zh-Hans: 密码, zh-Hant: 密碼}
account.continue:
  en: "Continue as {{ name }}"
  zh-Hans: "以 {{ name }} 的身份进入"
  zh-Hant: "以 {{ name }} 的身分進入"
account.link_lead:
  en: This link works once. With it, you can set a new password without the old one.
  zh-Hans: 这个链接只能用一次。通过它可以直接设置新密码，不需要旧密码。
  zh-Hant: 這個連結只能使用一次。透過它可以直接設定新密碼，不需要舊密碼。
account.reset: {en: Set a new password, zh-Hans: 设置新密码, zh-Hant: 設定新密碼}
account.invitation_lead:
  en: "You are invited as {{ name }}. Choose the password that you will sign in with."
  zh-Hans: "您受邀加入，账号是 {{ name }}。请设置以后登录用的密码。"
  zh-Hant: "您受邀加入，帳號是 {{ name }}。請設定日後登入用的密碼。"
account.no_password:
  en: "Forgot your password? Ask an admin for a link, or run:"
  zh-Hans: 忘记密码？请向管理员索取登录链接，或运行：
  zh-Hant: 忘記密碼？請向管理員索取登入連結，或執行：
account.dead_link:
  en: That link has been used or has expired.
  zh-Hans: 这个链接已经用过或已过期。
  zh-Hant: 這個連結已使用過或已逾期。
account.wrong: {en: The name or the password is wrong., zh-Hans: 账号或密码不正确。, zh-Hant: 帳號或密碼不正確。}
account.locked:
  en: "Too many tries. Wait {{ minutes }} minutes, or use a sign-in link."
  zh-Hans: "尝试次数过多。请 {{ minutes }} 分钟后再试，或使用登录链接。"
  zh-Hant: "嘗試次數過多。請於 {{ minutes }} 分鐘後再試，或使用登入連結。"
account.set: {en: Set a password, zh-Hans: 设置密码, zh-Hant: 設定密碼}
account.change: {en: Change your password, zh-Hans: 修改密码, zh-Hant: 變更密碼}
account.current: {en: Current password, zh-Hans: 当前密码, zh-Hant: 目前的密碼}
account.new:
  en: "New password, {{ least }} characters or more"
  zh-Hans: "新密码（至少 {{ least }} 位）"
  zh-Hant: "新密碼（至少 {{ least }} 個字元）"
account.again: {en: The same again, zh-Hans: 再输入一次, zh-Hant: 再輸入一次}
account.save: {en: Save, zh-Hans: 保存, zh-Hant: 儲存}
account.saved:
  en: Saved. Your other browsers are signed out.
  zh-Hans: 已保存，其他浏览器上的登录已退出。
  zh-Hant: 已儲存，其他瀏覽器皆已登出。
account.bad_length:
  en: "A password has {{ least }} to {{ most }} characters."
  zh-Hans: "密码长度应为 {{ least }} 到 {{ most }} 位。"
  zh-Hant: "密碼長度須為 {{ least }} 到 {{ most }} 個字元。"
account.differ:
  en: The two new passwords differ.
  zh-Hans: 两次输入的新密码不一致。
  zh-Hant: 兩次輸入的新密碼不一致。
account.wrong_current: {en: The current password is wrong., zh-Hans: 当前密码不正确。, zh-Hant: 目前的密碼不正確。}
