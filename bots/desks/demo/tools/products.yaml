products:
  description: Every product on sale, with its price, stock, battery life, weight and strengths.
  risk: read
  public: true
  http:
    url: "{{ env.SHOP_URL }}/products"
    take: body.products
  result:
    - name: text
      kind: {type: text, choices: [laptop, earphones, headphones, watch]}
      price: number
      in_stock: boolean
      battery_hours: number
      weight_kg: number?
      features: [{type: text, choices: [light, long_battery, cheapest, gaming, noise_cancelling, water_resistant]}]
      strength: {en: text, zh-Hans: text, zh-Hant: text}
  cache_seconds: 300
