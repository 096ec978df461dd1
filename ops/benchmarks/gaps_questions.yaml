# Subjects that the demo desk's documents leave out. Model-written and model-labelled.
# In each language, the first two wordings stand for a gap's own questions and the rest for later customers'.
subjects:
  gift wrap:
    en:
      answer: Yes, we gift wrap any item for ¥10. Tick "Gift wrap" at checkout.
      asked:
        - Do you offer gift wrapping?
        - Can you wrap it as a present?
        - Is gift wrap available?
        - can I get my order gift wrapped
        - It's a birthday gift, could you wrap it?
    zh:
      answer: 可以，所有商品都能礼品包装，每件 10 元，结算时勾选“礼品包装”即可。
      asked: [可以礼品包装吗, 送人的能帮忙包装一下吗, 有没有礼品包装服务, 請問有禮物包裝嗎, 能不能包装成礼物]
  engraving:
    en:
      answer: We engrave up to 20 letters on watches and earphone cases for free. Write the text in the order remarks.
      asked:
        - Can you engrave a name on the watch?
        - Do you do engraving?
        - Is engraving possible on the earphone case?
        - I'd like my initials engraved
        - can I have a message etched on it
    zh:
      answer: 手表和耳机盒可以免费刻字，最多 10 个字，下单时写在备注里即可。
      asked: [手表可以刻字吗, 能不能刻名字, 你们提供刻字服务吗, 耳機盒可以刻字嗎, 想在上面刻几个字]
  student discount:
    en:
      answer: Students get 8% off laptops after verifying a student card on the account page.
      asked:
        - Is there a student discount?
        - Do students get a lower price?
        - any discount for university students
        - I'm a student, do I get money off?
        - do you have education pricing
    zh:
      answer: 学生在账户页面认证学生证后，购买笔记本电脑可享 92 折优惠。
      asked: [有学生优惠吗, 学生买有没有折扣, 大学生有优惠吗, 學生有打折嗎, 凭学生证能便宜点吗]
  trade-in:
    en:
      answer: We take old laptops and watches in part exchange. Get a quote on the Trade-in page, and we deduct it from the new one.
      asked:
        - Can I trade in my old laptop?
        - Do you buy back used devices?
        - Do you have a trade-in programme?
        - can I trade my old watch for a new one
        - will you take my used laptop in part exchange
    zh:
      answer: 支持以旧换新。在“以旧换新”页面估价后，旧机回收款会直接抵扣新机价格。
      asked: [支持以旧换新吗, 旧电脑可以回收吗, 有以旧换新活动吗, 舊機可以折抵嗎, 你们回收旧手表吗]
  showroom:
    en:
      answer: Our one showroom is at 88 Huaihai Road, Shanghai. It is open daily from 10:00 to 20:00.
      asked:
        - Do you have a physical store?
        - Is there a showroom I can visit?
        - Where is your showroom?
        - do you have a real shop I can go to
        - can I visit a store to try things
    zh:
      answer: 我们在上海市淮海路 88 号有一家实体门店，每天 10:00 到 20:00 营业。
      asked: [你们有实体店吗, 有没有线下门店, 实体店在哪里, 請問有實體門市嗎, 可以去门店体验吗]
  password:
    en:
      answer: Choose "Forgot password" on the sign-in page, and we text you a code to reset it.
      asked:
        - How do I reset my password?
        - I forgot my account password
        - forgot my password, what now?
        - how can I get a new password
        - I can't remember my login password
    zh:
      answer: 在登录页点“忘记密码”，用短信验证码就能重置密码。
      asked: [忘记密码怎么办, 怎么重置登录密码, 密码忘了, 密碼忘記了要怎麼找回, 账号密码想不起来了]
  bulk:
    en:
      answer: Bulk orders of 20 units or more get wholesale prices. Ask for a quote on the Business page.
      asked:
        - Do you offer wholesale prices?
        - Is there a discount for bulk orders?
        - can my company buy in bulk
        - do you sell wholesale
        - I need a quote for a bulk purchase
    zh:
      answer: 批量采购 20 件以上可享批发价，请在“企业团购”页面询价。
      asked: [批量采购有优惠吗, 可以批发吗, 公司团购有优惠吗, 大量採購有批發價嗎, 批发怎么拿货]
  extended warranty:
    en:
      answer: You can buy an extended warranty of one more year within 30 days of delivery, for 5% of the price.
      asked:
        - Can I buy an extended warranty?
        - Can I extend the warranty by a year?
        - do you sell extended warranties
        - how much is the extended warranty
        - is it possible to extend my warranty
    zh:
      answer: 签收后 30 天内可以购买延保，延长保修一年，费用为售价的 5%。
      asked: [可以购买延保吗, 能延长保修吗, 有延保服务吗, 可以加購延長保固嗎, 延保多少钱]

# Close to those subjects, but answered by none of them.
near_misses:
  - Do you sell gift cards?
  - Can I add a greeting card?
  - Is there a discount for teachers?
  - Is there a discount for pensioners?
  - How do I delete my account?
  - How do I change my username?
  - Can I rent a laptop?
  - Do you sell used laptops?
  - Do you have a repair shop near me?
  - Can I buy theft insurance?
  - Can I choose the strap colour?
  - Are you hiring in your store?
  - 有礼品卡卖吗
  - 包装盒可以回收吗
  - 老师买有折扣吗
  - 军人有优惠吗
  - 怎么注销账号
  - 怎么修改用户名
  - 可以租电脑吗
  - 有二手电脑卖吗
  - 可以加盟开店吗
  - 可以买碎屏险吗
  - 手表可以换表带吗
  - 笔记本的开机密码是多少
