# What a model's text may claim. An entry between slashes is a pattern over the folded text.

# Only a template may say these.
actions:
  ["/\\b(?:i|we)(?:'ve| have| just)+ \\w+(?:ed|sent|made|done|set)\\b/",
   "/\\b(?:i|we) (?:cancel+ed|refunded|changed|updated|approved|deleted|booked|issued|processed)\\b/",
   '/已经?(?:为|帮|给|替)[您你]/', '/[帮给为替][您你].{0,8}了/']
reports:
  ["/\\b(?:has|have) (?:now |just |already )?been \\w+/",
   "/\\b(?:is|are|was|were) (?:now |already )?(?:cancel+ed|refunded|changed|updated|approved|accepted|deleted|erased|booked|issued|processed|confirmed|done)\\b/",
   successfully, '/已经?(?:取消|退款|退回|退货|修改|更改|批准|受理|删除|办理|办好|提交|开具|预订|处理)/', 成功]
verdicts:
  ["/\\byou(?:'re| are| will| may| can| cannot| can't| qualify|'ll)\\b/", "/\\b(?:i|we)(?:'ll| will| promise)\\b/",
   "/\\byour \\w+(?: \\w+)? (?:can|cannot|can't|will|qualifies|is (?:not )?(?:eligible|covered))\\b/",
   '/[您你].{0,10}(?:可以|不能|无法|符合|有资格|将会|会收到)/', '/我们?(?:会|将|保证|承诺)/']
approvals: [shall i, should i, do you confirm, confirm, go ahead, 确认, 确定要, 要我帮, 是否同意]
secrets: [password, passcode, pin, cvv, card number, verification code, one-time code, id number, 密码, 验证码, 卡号, 身份证, 身分证, 安全码]

# These give a figure as the customer's own, unless one of `prices` stands in or just before them.
theirs:
  ['/\b(?:your|budget of|you (?:mentioned|said|gave|bought|ordered|received|want|have)) (?:[a-z-]+ ){0,4}[^\w ]?[a-z-]*\d[\w,.]*/',
   '/\d[\d,.]* (?:\w+ )?(?:budget|you (?:mentioned|said|gave))\b/',
   '/(?:[您你](?:的|说|提到|买了|想买)|预算)[^\d,。;]{0,8}\d[\w,.]*/', '/\d[\d,.]*[^\d,。;]{0,4}预算/']
prices: [price, prices, cost, costs, total, fee, refund, pay, for, at, only, is, 价, 费, 退款, 只要, 只需, 仅, 合计, 总共]
