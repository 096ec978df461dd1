# Above a quote from a document that isn't in the customer's language.
only_in_another_language:
  en: "I have this only in Chinese:"
  zh-Hans: 这部分资料只有英文版：
  zh-Hant: 這部分的資料只有英文版：
