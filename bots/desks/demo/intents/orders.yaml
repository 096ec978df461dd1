# Requests about the customer's own orders and data.
# The examples are model-written and model-labelled.

order_status:
  flow: my_orders
  gives_way_to: [cancel_order, change_address, return_order]
  title: {en: Track my order, zh-Hans: 查订单, zh-Hant: 查訂單}
  description: Where the customer's own order is, whether it has been sent, when it will arrive, or its tracking number.
  examples:
    - 我的订单到哪了
    - 查下物流
    - 帮我查一下订单
    - 我的快递怎么还没到
    - 发货了没
    - 我买的东西发了吗
    - 快递单号多少
    - 查订单
    - 订单状态
    - 我那单啥时候能到
    - 都三天了还没收到货
    - 怎么还不发货
    - 催一下发货
    - 物流好几天没更新了
    - 我的包裹呢
    - 这单现在什么情况
    - 前天买的耳机寄出来没有
    - 到哪儿了
    - 麻烦看看我的货走到哪里了
    - 查快第
    - 这个订单什么时候送到
    - 我不是要取消，只想看看到哪了
    - 我的退款到哪一步了
    - 把运单号给我
    - 订单签收了吗
    - 帮我看看这单
    - 我的手表还要几天到
    - 我的訂單出貨了嗎
    - 想查詢訂單進度
    - 請問我的包裹到哪了
    - 幫我查一下貨態
    - 我訂的東西怎麼還沒來
    - 可以給我物流單號嗎
    - 這筆訂單什麼時候會到
    - 查詢訂單
    - 上禮拜買的筆電寄了沒
    - 訂單目前的狀態
    - 我張單去到邊
    - 件貨寄咗未
    - 點解仲未收到貨
    - 幫我check下張單
    - 我件貨幾時到
    - 想睇下個order點樣
    - 出咗貨未呀
    - 我嘅速遞單號係幾多
    - where is my order
    - track my package
    - has my order shipped yet
    - order status
    - when will my order arrive
    - I still haven't received my parcel
    - what's my tracking number
    - check my order
    - any update on my order
    - wheres my stuff
    - can you look up an order for me
    - has it been sent
    - my headphones haven't turned up yet
    - trak order
    - status of order
    - is my package on its way
    - I ordered three days ago and heard nothing
    - when is it getting here
    - I don't want to cancel, just see where it is
    - was my order delivered
    - has my refund gone through
    - what's happening with this order

cancel_order:
  flow: cancel_order
  title: {en: Cancel my order, zh-Hans: 取消订单, zh-Hant: 取消訂單}
  description: The customer wants their own order cancelled.
  examples:
    - 取消订单
    - 我要取消订单
    - 帮我把这单取消了
    - 这单不要了
    - 拍错了，取消吧
    - 别发货了我不买了
    - 下错单了能帮我撤掉吗
    - 刚下的单想取消
    - 取消
    - 把那个订单退掉，还没发货
    - 买重复了，麻烦取消一个
    - 不想买了
    - 我的订单可以取消吗
    - 撤单
    - 取肖订单
    - 手表那单给我取消
    - 先别寄了，订单作废吧
    - 请帮我关闭这个订单
    - 我反悔了，这单撤了吧
    - 申请取消
    - 这个也取消掉
    - 我要取消訂單
    - 麻煩幫我取消這筆
    - 訂錯了想取消
    - 這筆訂單不要了
    - 請不要出貨，我不買了
    - 可以幫我取消嗎
    - 剛剛下的單想撤銷
    - 重複下單了請取消一筆
    - 幫我棄單
    - 我想cancel張單
    - 唔要喇，幫我取消
    - 落錯單想取消
    - 張單唔使寄喇
    - 唔該取消咗佢
    - 我唔想買住
    - cancel my order
    - I want to cancel
    - please cancel this order
    - I ordered by mistake, cancel it
    - don't ship it, I changed my mind
    - can you cancel my order
    - cancel order
    - cancle it please
    - I placed the order twice, drop one
    - stop my order
    - I no longer want this order, it hasn't shipped
    - call off my purchase
    - need to cancel the watch I just bought
    - scrap that order
    - cancel it
    - void my order pls
    - can I cancel my order
    - I'd like to withdraw my order

change_address:
  flow: change_address
  title: {en: Change my address, zh-Hans: 修改收货地址, zh-Hant: 修改收件地址}
  description: The customer wants their own order sent to another address.
  examples:
    - 改地址
    - 我要修改收货地址
    - 地址填错了
    - 帮我换个地址
    - 能帮我把地址改一下吗
    - 这单改寄到公司
    - 我想把这个订单寄去
    - 幫我把這筆送到
    - 我搬家了，寄到新地址吧
    - 收货地址写错了麻烦改下
    - 地址改成上海市浦东新区
    - 门牌号写错了
    - 别寄老家了，换个地方收
    - 订单地址要改
    - 修改配送地址
    - 改下地止
    - 我的订单还能改地址吗
    - 改送到杭州市西湖区文三路
    - 想换收件地址
    - 地址不对
    - 把这单的地址换掉
    - 寄到另一个地址
    - 我要改收件地址
    - 地址打錯了可以幫我改嗎
    - 麻煩更改寄送地址
    - 這筆改寄到公司
    - 想變更配送地址
    - 搬家了要換地址
    - 請改寄台北市信義區
    - 收件地址有誤
    - 幫我修改地址
    - 我想改送貨地址
    - 填錯咗地址
    - 唔該幫我轉個地址
    - 改送去旺角得唔得
    - 搬咗屋要改地址
    - 張單想改address
    - change my address
    - I need to update the delivery address
    - I entered the wrong address
    - can you send my order somewhere else
    - please ship it to my office instead
    - change address
    - I've moved, update the address on my order
    - wrong adress on my order
    - redirect my parcel
    - the flat number is wrong on my order
    - edit shipping address
    - deliver it to a different address
    - change the address to 20 Nathan Road, Kowloon
    - can I change the address on my order
    - fix my delivery address pls
    - new address for this order
    - just send it to this place instead
    - ship it to instead
    - can you deliver it to instead
    - 那就改寄到这里吧
    - 直接帮我送到这个地方
    - 改寄去呢度得唔得

return_order:
  flow: return_order
  title: {en: Return or refund my order, zh-Hans: 申请退换货, zh-Hant: 申請退換貨}
  description: The customer wants to return or exchange their own purchase, or wants its money back.
  examples:
    - 我要退货
    - 申请退款
    - 帮我退了吧
    - 这个我想退掉
    - 退钱
    - 收到了不喜欢，想退
    - 我要换货
    - 给我换一个新的
    - 耳机坏了我要退货
    - 东西有质量问题，给我退款
    - 我这单还能退吗
    - 买的手表不合适，要退
    - 退货退款
    - 帮我办一下退货
    - 不想要了，已经收到货了
    - 麻烦把钱退给我
    - 音质不太好，想退了
    - 电脑用不惯可以帮我退吗
    - 我要退贷
    - 这单退款
    - 发错货了要换
    - 昨天到的，想七天无理由退
    - 屏幕有坏点，申请换货
    - 我想把它寄回去
    - 退一下
    - 我买的这个怎么退
    - 我要辦退貨
    - 想申請退款
    - 這個我想退掉
    - 收到不喜歡想退
    - 麻煩幫我換貨
    - 商品有瑕疵我要退
    - 我這筆還可以退嗎
    - 請退費給我
    - 耳機壞了想換一副新的
    - 幫我退刷
    - 我想退貨呀
    - 件貨唔啱想退
    - 唔該退錢畀我
    - 部機壞咗我要換過部
    - 我要refund
    - 收到貨唔鍾意，幫我退
    - 我要回水
    - I want to return my order
    - refund please
    - I'd like a refund
    - I want my money back
    - return this
    - start a return
    - can I return my headphones
    - I need to exchange my watch
    - it's faulty and I want a refund
    - don't like it, want to send it back
    - please replace it with a new one
    - retrun my order
    - I got it yesterday and changed my mind
    - refund my order
    - the sound isn't great, I'd like to return them
    - you sent the wrong item, I want an exchange
    - how do I send back what I bought
    - can this order still be returned
    - give me a refund for this
    - I want to swap it
    - I want it replaced
    - send me a replacement
    - 退货
    - 不想要了 退货
    - 壞咗 要換
    - 有一邊沒聲音 想換新的
    - 给我换一个

request_invoice:
  flow: request_invoice
  title: {en: Get an invoice, zh-Hans: 申请发票, zh-Hant: 申請發票}
  description: The customer wants an invoice issued for their own order.
  examples:
    - 我要开发票
    - 帮我开张发票
    - 这单开票
    - 麻烦开个电子发票
    - 给我补开发票
    - 开公司抬头的发票
    - 开个人发票
    - 申请发票
    - 我要报销，发票给我开一下
    - 发票开一下谢谢
    - 上次买的电脑还没开票，帮我开
    - 开票
    - 我的订单能开发票吗，帮我开了
    - 需要一张发票
    - 帮忙开发漂
    - 抬头写公司，税号我发你
    - 这个订单要发票
    - 把发票发给我
    - 我要申請發票
    - 麻煩幫我開發票
    - 這筆要打統編
    - 請幫我補開發票
    - 我需要發票報帳
    - 開個人的發票就好
    - 幫我開公司發票
    - 這張訂單想索取發票
    - 請開立電子發票給我
    - 唔該開張發票畀我
    - 我想攞返張發票
    - 幫我出張invoice
    - 張單要開公司發票
    - 我要收據claim錢
    - I need an invoice
    - please issue an invoice for my order
    - send me the invoice
    - can I get an invoice for this order
    - invoice please
    - I need a company invoice
    - make out an invoice to my company
    - personal invoice for my purchase
    - I need a receipt for my expenses
    - request invoice
    - need an invoce for the laptop I bought
    - could you invoice this order
    - get me a fapiao
    - generate a tax invoice for my order
    - I'd like the receipt for that one

erase_data:
  flow: erase_data
  title: {en: Erase my data, zh-Hans: 删除我的数据, zh-Hant: 刪除我的資料}
  description: The customer wants their chats and personal data erased.
  examples:
    - 删除我的数据
    - 把我的个人信息删掉
    - 清除我的聊天记录
    - 我要删除所有资料
    - 请抹掉关于我的一切记录
    - 别保存我的信息，全删了
    - 忘掉我吧，把记录清空
    - 我要求删除个人数据
    - 清空对话历史
    - 你们存的我的东西都删了
    - 注销并删除我的信息
    - 把我的隐私数据清掉
    - 删记录
    - 不想让你们留着我的资料
    - 帮我把咱俩的对话删除
    - 請刪除我的個資
    - 我要刪除我的資料
    - 把我的對話紀錄清掉
    - 請移除所有跟我有關的紀錄
    - 我不想留下個人資料，請刪除
    - 清除聊天紀錄
    - 我要行使刪除權
    - 麻煩銷毀我的個人資訊
    - 幫我刪晒我啲資料
    - 唔該delete我嘅紀錄
    - 唔好留低我嘅個人資料
    - 洗咗我啲對話記錄佢
    - delete my data
    - erase everything you have on me
    - forget me
    - please remove my personal information
    - wipe my chat history
    - I want my data deleted
    - GDPR erasure request
    - clear all my records
    - delete our conversations
    - right to be forgotten
    - stop storing my info and delete it
    - remove all my details from your system
    - purge my data pls
    - delet my info
    - erase my history
