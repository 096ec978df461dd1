# Sunhill Electronics, an invented shop. Change anything here to make the desk your own.
name: {zh-Hans: 晴山数码, zh-Hant: 晴山數碼, en: Sunhill Electronics}
languages: [zh-Hans, zh-Hant, en]
timezone: Asia/Shanghai
web_chat: true

# What this shop's customers call things. General regional words are built in.
synonyms:
  积分: [点数, 红利点数, 红利]
  保修: [保养]
  价格保护: [保价]
  顺丰: [顺风]

# A refund above this needs staff's approval as well as the customer's yes.
autonomy:
  approval_above: 2000

# When staff are at work. Outside these hours a customer is told when they are back: see docs/handoff.md.
staff:
  hours: Mon-Fri 09:00-18:00

# With a model, give its price for a million tokens to cap what a day may cost: see docs/models.md.
# models:
#   prices: {my-model: {input: 0.3, output: 1.2}}
#   daily_budget: 5

# With a model, this agent takes up what no intent or document covers: see docs/agents.md.
agents:
  last_resort: shop_assistant

guard:
  banned_words: [刷单, 套现, 假发票, fake invoice]

# Who may see an order: see docs/identity.md.
identity:
  record: order_id
  proof: phone_digits
  verify: check_phone
  owner: order_owner

# The shop's stand-in back end starts with the desk, and its tools find it at SHOP_URL. Set that in .env to use yours.
services:
  SHOP_URL: backend/shop.py
