# Words for places that places.tsv lacks, or that it takes for ordinary words. They are matched against folded text.
aliases:
  AS/CN: [mainland china, china mainland, chinese mainland, mainland, 中国大陆, 中国内地, 大陆, 内地]
  AS/MO: [macau, 澳门]
  AS/HK AS/MO: [港澳]
  AS/HK AS/MO AS/TW: [港澳台]
  AS/TW: [中国台湾]
  AS/KR: [korea]
  AS/AE: [uae]
  AM/US: [usa, the us, u.s, the states]
  AM: [america]
  EU/GB: [uk, u.k, britain, england, scotland, wales]
  EU: [eu, european, eea]
  # These name no place: 工作日本店 is cut into words as if it named Japan.
  " ": [日本店]
  # The desk's own country, and any country but that.
  home: [domestic, domestically, nationwide, 国内, 境内, 全国]
  abroad:
    [overseas, abroad, international, internationally, worldwide, other country, other countries, rest of the world,
     海外, 国外, 境外, 外国, 国际, 跨国, 跨境, 其他国家]
# What comes before a place. A name that may be an ordinary word counts only after one of these.
before: '(?:\b(?:to|in|from) |[到往去至在住寄发送嚟、])$'
