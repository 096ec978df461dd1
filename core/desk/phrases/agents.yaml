agent_in_part:
  en: I couldn't find an answer to the rest. Our staff can help with that.
  zh-Hans: 其余的问题我没有查到答案，可以请人工客服帮忙。
  zh-Hant: 其餘的問題我沒有查到答案，可以請真人客服協助。
agent_advice:
  en: "A model's advice, which decides nothing: {{ choice }}. {{ reason }}"
  zh-Hans: "模型的建议（仅供参考）：{{ choice }}。{{ reason }}"
  zh-Hant: "模型的建議（僅供參考）：{{ choice }}。{{ reason }}"
