# Sunhill Electronics, an invented shop. Change anything here to make the desk your own.
name: {zh-Hans: 晴山数码, zh-Hant: 晴山數碼, en: Sunhill Electronics}
languages: [zh-Hans, zh-Hant, en]
timezone: Asia/Shanghai
web_chat: true

# What this shop's customers call things. General regional words are built in.
synonyms:
  积分: [点数, 红利点数, 红利]
  保修: [保养]
  价格保护: [保价]
