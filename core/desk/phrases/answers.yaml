# Above a quote from a document that isn't in the customer's language.
only_in_another_language:
  en: "I have this only in Chinese:"
  zh-Hans: 这部分资料只有英文版：
  zh-Hant: 這部分的資料只有英文版：
which_section:
  en: I'm not sure I have the exact answer. Does one of these help?
  zh-Hans: 我不太确定哪一条能解答您的问题，您看看是不是下面这些？
  zh-Hant: 我不太確定哪一則能解答您的問題，您看看是不是以下這些？
published_answers: {en: Common questions, zh-Hans: 常见问题, zh-Hant: 常見問題}
button_none: {en: None of these, zh-Hans: 都不是, zh-Hant: 都不是}
none_of_these:
  en: Sorry, then I don't have that information. You could put it another way, or I can fetch a person.
  zh-Hans: 抱歉，那我这里没有相关资料。您可以换个说法，或者转人工客服。
  zh-Hant: 抱歉，那我這裡沒有相關資料。您可以換個說法，或是轉真人客服。
