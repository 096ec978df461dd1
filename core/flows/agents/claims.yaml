# What only a template may say. An entry between slashes is a pattern over the folded text.

reports:
  ["/\\b(?:i|we)(?:'ve| have| just)+ \\w+(?:ed|sent|made|done|set)\\b/", "/\\b(?:has|have) (?:now |just |already )?been \\w+/",
   "/\\b(?:is|are|was|were) (?:now |already )?(?:cancel+ed|refunded|changed|updated|approved|accepted|deleted|erased|booked|issued|processed|confirmed|done)\\b/",
   "/\\b(?:i|we) (?:cancel+ed|refunded|changed|updated|approved|deleted|booked|issued|processed)\\b/", successfully,
   '/已经?(?:为|帮|给|替)[您你]/', '/已经?(?:取消|退款|退回|退货|修改|更改|批准|受理|删除|办理|办好|提交|开具|预订|处理)/', '/[帮给为替][您你].{0,8}了/', 成功]
verdicts:
  ["/\\byou(?:'re| are| will| may| can| cannot| can't| qualify|'ll)\\b/", "/\\b(?:i|we)(?:'ll| will| promise)\\b/",
   "/\\byour \\w+(?: \\w+)? (?:can|cannot|can't|will|qualifies|is (?:not )?(?:eligible|covered))\\b/",
   '/[您你].{0,10}(?:可以|不能|无法|符合|有资格|将会|会收到)/', '/我们?(?:会|将|保证|承诺)/']
approvals: [shall i, should i, do you confirm, confirm, go ahead, 确认, 确定要, 要我帮, 是否同意]
secrets: [password, passcode, pin, cvv, card number, verification code, one-time code, id number, 密码, 验证码, 卡号, 身份证, 身分证, 安全码]
