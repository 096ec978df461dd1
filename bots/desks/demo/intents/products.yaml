# Questions about products, answered from the shop's API.
# The examples are model-written and model-labelled.

product_info:
  flow: product_facts
  title: {en: About a product, zh-Hans: 商品信息, zh-Hant: 商品資訊}
  description: The price, battery, weight, stock or anything else about a named product.
  examples:
    - AirLite 13 多少钱
    - Voyager 14 续航多久
    - Titan 16 有货吗
    - Basic 15 多重
    - Quiet Max 能降噪吗
    - Fit Watch 2 防水吗
    - Pods Mini 什么价
    - 介绍一下 Voyager
    - 这款有现货吗
    - 它多少钱
    - 续航怎么样
    - 有多重
    - 手表能戴着游泳吗
    - airlite有什么颜色
    - titan啥时候补货
    - 那个降噪耳机卖多少
    - basic15配置怎么样
    - quiet max充一次电用多久
    - Voyager 内存多大
    - 还有库存不
    - 泰坦16能打游戏吗
    - 手表电池能撑几天
    - 价格呢
    - pods mini是入耳式的吗
    - 請問 AirLite 13 售價多少
    - Voyager 14 電池可以撐多久
    - Titan 16 還有現貨嗎
    - Quiet Max 有抗噪嗎
    - Fit Watch 2 的規格
    - 這台筆電多重
    - Pods Mini 有哪些顏色
    - Basic 15 螢幕多大
    - 那支手錶多少錢
    - Quiet Max 幾錢
    - Titan 16 有冇貨
    - AirLite 有幾重
    - 隻錶防唔防水
    - Voyager 粒電用到幾耐
    - 呢部賣幾多錢
    - how much is the AirLite 13
    - Voyager 14 battery life
    - is the Titan 16 in stock
    - what does the Basic 15 weigh
    - does Quiet Max have noise cancelling
    - is the Fit Watch 2 waterproof
    - tell me about Pods Mini
    - price of quiet max
    - how heavy is it
    - is it available
    - what colours does the voyager come in
    - specs for the airlite
    - how long does the watch battery last
    - how much RAM does the Titan have
    - can I swim with the fit watch
    - whats the price
    - pods mini cost?
    - when is the titan back in stock

compare_products:
  flow: product_facts
  title: {en: Compare products, zh-Hans: 商品对比, zh-Hant: 商品比較}
  description: How two or more named products differ, or which of them is better at something.
  examples:
    - AirLite 13 和 Voyager 14 哪个好
    - 对比一下 Basic 15 和 Voyager 14
    - Pods Mini 跟 Quiet Max 有什么区别
    - 这两款差在哪
    - airlite和titan哪个轻
    - Voyager 比 Basic 贵多少
    - 两个耳机哪个续航长
    - 帮我比较下这两台
    - Titan 16 vs AirLite 13
    - 纠结 voyager 还是 airlite
    - 它和 Basic 15 比呢
    - 哪个更便宜，basic还是voyager
    - 这俩有啥不一样
    - 几款笔记本对比一下
    - quiet max和pods选哪个
    - AirLite 13 跟 Voyager 14 差在哪
    - 請幫我比較 Basic 15 和 Titan 16
    - 這兩台哪一台比較輕
    - Pods Mini 和 Quiet Max 的差別
    - Voyager 跟 AirLite 誰比較省電
    - 兩款耳機有什麼不同
    - 跟 Titan 比起來如何
    - AirLite 同 Voyager 邊部好啲
    - Basic 15 同 Voyager 14 有咩分別
    - 兩部邊部平啲
    - 幫我比較下兩隻耳機
    - Quiet Max 定 Pods Mini 好
    - compare the AirLite 13 and Voyager 14
    - what's the difference between Pods Mini and Quiet Max
    - AirLite vs Titan
    - which is lighter, the Basic 15 or the Voyager
    - is the Voyager better than the Basic
    - how do these two compare
    - voyager or airlite?
    - which of the two has the longer battery
    - compair basic 15 with titan 16
    - how does it stack up against the AirLite
    - is quiet max worth it over the pods
    - side by side of your laptops
    - which one is cheaper, airlite or voyager

recommend_product:
  flow: recommend
  title: {en: Recommend something, zh-Hans: 帮我推荐, zh-Hant: 幫我推薦}
  description: The customer wants help choosing, by need or budget, or asks for the cheapest, lightest or longest-lasting.
  examples:
    - 推荐一款笔记本
    - 预算4000买什么电脑
    - 有没有轻一点的本子
    - 最便宜的笔记本是哪款
    - 想买个降噪耳机
    - 五千以内续航长的电脑
    - 打游戏买哪台
    - 学生用什么笔记本好
    - 有啥耳机推荐
    - 经常出差，要轻便的
    - 哪款续航最长
    - 三百块以内的耳机有吗
    - 帮我挑个手表
    - 你们卖哪些电脑
    - 最轻的是哪个
    - 预算不多，求推荐
    - 想给我爸买块运动手表
    - 有便宜点的吗
    - 办公用哪款合适
    - 你们都有什么产品
    - 推建个电脑
    - 预算只有两千
    - 請推薦一台筆電
    - 預算六千有什麼選擇
    - 想找輕薄的筆電
    - 最便宜的耳機是哪一款
    - 有適合打電動的嗎
    - 通勤用的耳機買哪個好
    - 續航最久的是哪台
    - 四千以下有推薦的嗎
    - 你們有賣哪些手錶
    - 有冇平啲嘅手提電腦
    - 想買部輕嘅notebook
    - budget五千有咩好介紹
    - 邊部最抵買
    - 打機用邊部好
    - 有咩耳機推介
    - recommend a laptop
    - what's your cheapest laptop
    - I need a light laptop for travel
    - best laptop under 4000
    - which headphones should I buy
    - looking for a gaming laptop
    - my budget is 6000, what do you suggest
    - which laptop has the longest battery
    - any earphones below 300
    - help me pick a watch
    - what laptops do you sell
    - something cheaper?
    - reccomend me noise cancelling headphones
    - what's the lightest one you have
    - I want a computer for uni, not too pricey
    - what products do you have
