name: {en: Spoke Hire, zh-Hans: 辐条租车, zh-Hant: 輻條租車}
languages: [en, zh-Hans, zh-Hant]
timezone: Asia/Taipei
encoder: {model: none}
autonomy: {approval_above: 100}
synonyms: {bike: bicycle}
staff: {hours: Mon-Sun 08:00-20:00}
