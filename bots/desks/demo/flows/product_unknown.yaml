# For what the catalogue doesn't list. A policy page may still answer it; the steps for mending a fault never do.
steps:
  - search: request
    check: not output.sources[0].startswith('troubleshooting')
    fallback:
      - outcome: no_answer
        reply:
          en: I don't have that detail, and I'd rather not guess. I can tell you a product's price, stock and battery life, or fetch a person.
          zh-Hans: 这项信息我没有查到，不敢随便回答。我可以告诉您商品的价格、库存和续航，也可以为您转人工。
          zh-Hant: 這項資訊我沒有查到，不敢隨便回答。我可以告訴您商品的價格、庫存和續航，也可以為您轉真人客服。
