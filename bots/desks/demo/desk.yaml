# Sunhill Electronics, an invented shop. Change anything here to make the desk your own.
name: {zh-Hans: 晴山数码, zh-Hant: 晴山數碼, en: Sunhill Electronics}
languages: [zh-Hans, zh-Hant, en]
timezone: Asia/Shanghai
web_chat: true

