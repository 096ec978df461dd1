# Words that make a sentence a question without saying what it is about. In a small set of documents they are rare,
# and would otherwise count as the very words to look for. They are matched against the folded question.
en: >-
  a about am an and any anyone are as at be been but by can could d did do does for from get got had has have hello hey
  hi how i if in into is it its just know let like ll m may me might must my need of on or our please possible re s
  should so some t tell thank thanks that the their them there these they this those to us ve want was way we were what
  whats when where which who whom why will with wondering would you your
zh: >-
  请问 想问 问一下 问下 一下 你好 您好 谢谢 麻烦 你们 我们 我想 我要 想要 知道 告诉 什么 为什么 为何 怎么 怎么办 怎么样 怎样 如何
  是否 是不是 有没有 能不能 可不可以 会不会 能否 可否 可以 需要 应该 哪些 哪个 哪里 哪儿 哪一个 哪一 多少 多久 几多 这个 那个 的话
  如果 吗 呢 啊 呀 嘛 啦 哦 喔 咧 谁 哪 我 你 您
# These are also parts of words, such as 目的 and 会员, so they are passed over only as single characters.
weak: 的 了 是 有 在 要 能 会 吧 和 与 或 就 都 也 还 几 何 这 那 个
