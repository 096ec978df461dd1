# What a new shop starts with. Days are counted back from its first start; delete data/shop.db to start again.

products:
  - name: AirLite 13
    kind: laptop
    price: 5499
    in_stock: true
    battery_hours: 12
    weight_kg: 0.98
    features: [light]
    strength:
      en: light, at 0.98 kg, with a 12-hour battery
      zh-Hans: 轻薄，仅重 0.98 kg，续航 12 小时
      zh-Hant: 輕薄，僅重 0.98 kg，續航 12 小時
  - name: Voyager 14
    kind: laptop
    price: 3999
    in_stock: true
    battery_hours: 20
    weight_kg: 1.5
    features: [long_battery]
    strength:
      en: a 20-hour battery, and weighs 1.5 kg
      zh-Hans: 续航长达 20 小时，重 1.5 kg
      zh-Hant: 續航長達 20 小時，重 1.5 kg
  - name: Basic 15
    kind: laptop
    price: 3199
    in_stock: true
    battery_hours: 8
    weight_kg: 1.8
    features: [cheapest]
    strength:
      en: our cheapest laptop, with an 8-hour battery, and weighs 1.8 kg
      zh-Hans: 最实惠的笔记本，续航 8 小时，重 1.8 kg
      zh-Hant: 最平價的筆電，續航 8 小時，重 1.8 kg
  - name: Titan 16
    kind: laptop
    price: 8999
    in_stock: false
    battery_hours: 5
    weight_kg: 2.4
    features: [gaming]
    strength:
      en: built for gaming, with a 5-hour battery, and weighs 2.4 kg
      zh-Hans: 游戏本，续航 5 小时，重 2.4 kg
      zh-Hant: 電競筆電，續航 5 小時，重 2.4 kg
  - name: Pods Mini
    kind: earphones
    price: 199
    in_stock: true
    battery_hours: 24
    weight_kg: null
    features: [cheapest]
    strength:
      en: in-ear, and lasts 24 hours with the case
      zh-Hans: 入耳式，配合充电盒续航 24 小时
      zh-Hant: 入耳式，搭配充電盒續航 24 小時
  - name: Quiet Max
    kind: headphones
    price: 899
    in_stock: true
    battery_hours: 40
    weight_kg: null
    features: [noise_cancelling, long_battery]
    strength:
      en: over-ear and noise cancelling, with a 40-hour battery
      zh-Hans: 头戴式，支持降噪，续航 40 小时
      zh-Hant: 耳罩式，支援降噪，續航 40 小時
  - name: Fit Watch 2
    kind: watch
    price: 699
    in_stock: true
    battery_hours: 336
    weight_kg: null
    features: [long_battery, water_resistant]
    strength:
      en: a 14-day battery, and water resistant to 50 m
      zh-Hans: 续航 14 天，50 米防水
      zh-Hant: 續航 14 天，防水 50 公尺

phones: {C1: "1357", C2: "2468", C3: "9753", C4: "8642"}

# `ordered`, `shipped`, `delivered` and `cancelled` are days ago; `arrives` is days ahead.
orders:
  "202600000101": {customer: C1, item: Quiet Max, ordered: 2, shipped: 1, arrives: 2}
  "202600000102": {customer: C1, item: Fit Watch 2, ordered: 0}
  "202600000103": {customer: C1, item: Quiet Max, ordered: 7, shipped: 6, delivered: 3}
  "202600000201": {customer: C2, item: Voyager 14, ordered: 6, shipped: 5, delivered: 2}
  "202600000202": {customer: C2, item: Fit Watch 2, ordered: 14, shipped: 13, delivered: 10}
  "202600000203": {customer: C2, item: Pods Mini, ordered: 5, shipped: 4, delivered: 1, opened: true}
  "202600000301": {customer: C3, item: Basic 15, ordered: 44, shipped: 43, delivered: 40}
  "202600000302": {customer: C3, item: Pods Mini, ordered: 0}
  "202600000303": {customer: C3, item: AirLite 13, ordered: 6, cancelled: 5}

  # One on each side of every limit: a return with no reason, faulty goods, an invoice, staff approval.
  "202600000401": {customer: C4, item: Quiet Max, ordered: 11, shipped: 10, delivered: 7}
  "202600000402": {customer: C4, item: Quiet Max, ordered: 12, shipped: 11, delivered: 8}
  "202600000403": {customer: C4, item: Fit Watch 2, ordered: 19, shipped: 18, delivered: 15}
  "202600000404": {customer: C4, item: Fit Watch 2, ordered: 20, shipped: 19, delivered: 16}
  "202600000405": {customer: C4, item: Pods Mini, ordered: 90, shipped: 89, delivered: 86}
  "202600000406": {customer: C4, item: Pods Mini, ordered: 91, shipped: 90, delivered: 87}
  "202600000407": {customer: C4, item: Basic 15, price: 2000, ordered: 5, shipped: 4, delivered: 1}
  "202600000408": {customer: C4, item: Basic 15, price: 2001, ordered: 5, shipped: 4, delivered: 1}
  # What a return with no reason turns on besides the day, and a cancellation that staff must approve.
  "202600000409": {customer: C4, item: Gift Card, kind: gift_card, price: 500, ordered: 5, shipped: 4, delivered: 1}
  "202600000410": {customer: C4, item: Pods Mini, ordered: 5, shipped: 4, delivered: 1}
  "202600000411": {customer: C4, item: Voyager 14, ordered: 0}
