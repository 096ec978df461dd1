greeting: {en: Welcome to Spoke Hire., zh-Hans: 欢迎光临辐条租车。, zh-Hant: 歡迎光臨輻條租車。}
