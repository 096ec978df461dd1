# The staff help desk of Larkspur Studio, an invented company. Employees ask it in Slack.
name: {en: Larkspur Help Desk, zh-Hans: 飞燕员工服务台, zh-Hant: 飛燕員工服務台}
languages: [en, zh-Hans, zh-Hant]
timezone: Asia/Singapore
web_chat: true

synonyms:
  annual leave: [vacation, pto, holiday allowance]
  年假: [特休, 大假]

staff:
  hours: Mon-Fri 08:30-17:30
  holidays: [2027-01-01]
  # Give a team its own Slack channel, or leave it to SLACK_STAFF_CHANNEL.
  teams: {it: {}, hr: {}}

agents:
  last_resort: policy_reader
