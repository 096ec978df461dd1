# Every setting is optional. docs/desk.md in Frontdesk's manual lists them all.
name: My desk
# languages: [en, zh-Hans, zh-Hant]   # those it replies in; the first is the default
# timezone: Asia/Shanghai
web_chat: true

# What your customers call things: the word in your documents, then the others.
# synonyms:
#   membership: [subscription, plan]

# guard:
#   banned_words: [a rival's name]
