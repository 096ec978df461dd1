book:
  flow: book
  patterns: ['^book\b', 我要租车]
