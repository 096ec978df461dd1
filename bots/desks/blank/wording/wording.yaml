# Any built-in text can be replaced under its key, for one language or for all.
#
# welcome:
#   en: Hello from {{ desk }}! What can I do for you?
#   zh-Hans: 您好，这里是{{ desk }}，请问有什么可以帮您？
