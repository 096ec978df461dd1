# Reports of a product that doesn't work.
# The examples are model-written and model-labelled.

report_fault:
  flow: report_fault
  gives_way_to: [return_order, faulty_goods_policy, warranty_policy]
  title: {en: Something isn't working, zh-Hans: 商品故障, zh-Hant: 商品故障}
  description: The customer's own product is broken or misbehaves, and they want it working or repaired.
  examples:
    - 耳机连不上
    - 蓝牙配对不了
    - 笔记本开不了机
    - 电脑按电源没反应
    - 手表同步不了
    - 手表数据传不到手机上
    - 耳机一边没声音
    - 屏幕一直闪
    - 充不进电
    - 我的电脑黑屏了
    - 东西坏了
    - 我要报修
    - 耳机搜不到设备怎么办
    - 手表连不上app
    - 键盘有几个键失灵
    - 电池鼓包了
    - 充电的时候冒烟了
    - 用着用着就死机
    - 耳机有杂音
    - 刚买的本子启动不了，急
    - Pods Mini 配不上对
    - Fit Watch 2 步数不更新
    - 机器烫得厉害还有焦味
    - 出故障了
    - 耳机连不上手机咋整
    - 电脑无法开机怎么处理
    - 耳機無法配對
    - 筆電開不了機
    - 手錶沒辦法同步
    - 藍牙一直連不上
    - 螢幕不會亮
    - 我的筆電一直當機
    - 耳機左邊沒有聲音
    - 想要送修
    - 充電沒反應
    - 手錶跟手機連不起來
    - Voyager 14 無法開機
    - 耳機連唔到
    - 部電腦開唔到機
    - 隻錶sync唔到
    - 叉唔到電
    - 部機壞咗
    - 耳機冇聲
    - 個mon著唔到
    - my earphones won't pair
    - laptop won't turn on
    - my watch isn't syncing
    - bluetooth can't find the earbuds
    - the screen is flickering
    - it won't charge
    - no sound from the left side
    - my laptop is dead
    - it's broken
    - I need a repair
    - the watch doesn't connect to the app
    - keyboard stopped working
    - the battery is swollen and smells burnt
    - headphones keep disconnecting
    - my AirLite doesnt boot
    - pods not conecting to my phone
    - it keeps crashing
    - report a fault
    - how do I fix earbuds that won't connect
    - nothing happens when I press the power button
