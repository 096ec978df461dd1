# What the customers of the context benchmark say besides their questions. Model-written.
# A fact's {} is filled from its list, or with a random figure, and is what the benchmark then looks for.
en:
  facts:
    "My budget is {} yuan": []
    "I can spend about {} on this, not more": []
    "We need {} units for the office": []
    "It's a present for my {}": [goddaughter, stepfather, roommate]
    "I'm allergic to {}": [nickel, latex, silicone]
    "I'll be taking it to {} for a field trip": [Qinghai, Hualien, Mongolia]
    "The main thing I run is {}": [Blender, AutoCAD, Ableton]
    "My desk faces the window so {} bothers me": [glare, sunlight]
    "I'd like it in {}. Do you wrap gifts?": [teal, burgundy, olive]
    "My flat is on floor {}, is delivery to the door?": []
  asides:
    [thanks, ok, got it, I see, that makes sense, sorry for all the questions, I'm still comparing a few shops, my friend said you were reliable,
     I was on the train just now, let me think about that, good to know, I haven't bought from you before, the page took a while to load,
     that sounds fair enough, it's been a long day]
zh:
  facts:
    "我的预算是{}元": []
    "大概能花{}，再多就不行了": []
    "公司一共要{}台": []
    "这是送给我{}的礼物": [外甥女, 岳父, 室友]
    "我對{}過敏": [鎳, 乳膠, 矽膠]
    "下個月要帶去{}出差": [青海, 花蓮, 蒙古]
    "主要拿来跑{}": [Blender, AutoCAD, Ableton]
    "家里有只{}老是咬线": [兔子, 鹦鹉, 柴犬]
    "我想要{}的，可以礼品包装吗？": [墨绿色, 酒红色, 藏青色]
    "我家在{}号院，能送上门吗？": []
  asides:
    [谢谢, 好的, 明白了, 原来如此, 有道理, 不好意思问题有点多, 我还在比较几家店, 朋友说你们挺靠谱, 刚才在地铁上, 让我想一想, 了解了, 第一次在你们这里买,
     刚才页面有点卡, 聽起來還算合理, 今天忙了一整天]
