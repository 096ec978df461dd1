# The weights of a desk with no calibration questions, and where fitting starts from. A weight of 0 is there for
# fitting to move. The first stage uses `hybrid`, or `lexical` if there is no encoder. If it leaves doubt,
# `cross_encoder` orders its best few again, by the log-odds that the first stage and the reranker give each of them.
# A desk with a rerank endpoint uses `endpoint` for that, whose scale is not known here.
endpoint:
  rank: {first_stage: 0, reranker: 2.5}
  answer: {base: 0.4, first_stage: 0, reranker: 1, lead: 0}

cross_encoder:
  rank: {first_stage: 2.5, reranker: 1.5}
  answer: {base: 1, first_stage: 0.15, reranker: 0.37, lead: 0.5, page_lead: 1.5}

hybrid:
  rank:
    bm25: 4
    bm25_total: 7
    words: 0.5
    window_words: 2.5
    heading_words: 3.5
    heading_asked: 0.5
    length: -2
    meaning: 4
    heading_meaning: 1
    window_meaning: 5.5
    other_language: 6
    precedent_words: 3
    precedent_meaning: 3
  answer:
    base: -3
    lead: 3.5
    bm25: 0
    bm25_total: 0
    words: 1.2
    window_words: 0
    heading_words: 0
    heading_asked: 0.7
    length: 0
    meaning: 0
    heading_meaning: 0
    window_meaning: 3.2
    other_language: 2
    precedent_words: 1.5
    precedent_meaning: 1.5
    precedent_elsewhere: -1.5
    precedent_declined: -2

lexical:
  rank:
    bm25: 7.5
    bm25_total: 7
    words: 1
    window_words: 2
    heading_words: 5.5
    heading_asked: 1
    length: -3.5
    precedent_words: 5
  answer:
    base: -2.1
    lead: 3
    bm25: 0
    bm25_total: 0
    words: 2.6
    window_words: 0
    heading_words: 1
    heading_asked: 0.8
    length: 0
    precedent_words: 2.5
    precedent_elsewhere: -2
    precedent_declined: -3
