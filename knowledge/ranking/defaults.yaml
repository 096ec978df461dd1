# The weights of a desk with no calibration questions, and the ones that a few questions can only nudge.
reranked:
  rank: {endpoint: 10}
  answer: {base: -5, endpoint: 10, lead: 0}
hybrid:
  rank: {bm25: 8, words: 3, window_words: 3, heading_words: 1, heading_asked: 1, meaning: 4, heading_meaning: 3, window_meaning: 4, other_language: 3}
  answer: {base: -4.5, lead: 4, bm25: 2, words: 2, window_words: 1, heading_words: 0, heading_asked: 0.5, meaning: 2, heading_meaning: 1, window_meaning: 2, other_language: 2}
lexical:
  rank: {bm25: 10, words: 3, window_words: 3, heading_words: 2, heading_asked: 2}
  answer: {base: -2.5, lead: 4, bm25: 2, words: 3, window_words: 1, heading_words: 0, heading_asked: 1}
