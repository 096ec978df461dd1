# Regular expressions over folded text: lower case, and in either script of Chinese.

# A clause with one of these is no question.
abuse:
  - '\b(?:f+u+c+k\w*|shit\w*|bitch\w*|asshole|bastards?|idiots?|morons?|stupid|dumb|wtf|shut up|screw you|go to hell|you suck|useless (?:bot|robot|machine)|(?:bot|you)(?: is| are|''re) useless)\b'
  - '傻[逼比b瓜子叉]|[煞沙]笔|白痴|智障|脑残|废物|蠢|笨[蛋死]|去死|滚[开蛋吧]|^滚|[操草干屌]你|[他你]妈的|尼玛|神经病|混蛋|王八蛋|[扑仆]街|垃圾(?!袋|桶|分类|邮件|短信|箱)|\b(?:sb|tmd|cnm)\b'

# In a request for a person, what follows this is its subject.
about:
  - '\b(?:about|regarding|concerning)\b'
  - '关于|咨询一?下?|问一?下|问问'

# A clause of staff's that is wholly one of these tells the next customer nothing.
pleasantry:
  - '(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))(?: there| again)?'
  - '(?:many )?(?:thanks|thank you)(?: (?:so|very) much| a lot| again)?(?: for(?: \S+){1,6})?'
  - '(?:(?:i''?m|i am|we''?re|we are) )?(?:so |very |really )?(?:sorry|apologies)(?: (?:for|about|to keep|to hear)(?: \S+){1,3})?'
  - '(?:this is|my name is|i''?m|i am)(?: (?:from|with|at)(?: \S+){1,4})?|here(?: from(?: \S+){1,4})?'
  - '(?:please )?(?:one|just a|give me a|wait a) (?:moment|minute|sec|second)(?: please)?|(?:please )?(?:hold|hang) on|bear with me'
  - '(?:let me|i''?ll|i will) (?:just |quickly )?(?:check|look|see|find out|have a look|take a look|help)(?: \S+){0,5}'
  - '(?:please )?(?:let (?:me|us) know|feel free|do not hesitate|don''?t hesitate) (?:if|to (?:ask|contact|reach|get in)).*|if (?:you have|you need|there''?s|there is) any(?:thing)? ?(?:else|other|more|further|questions?).*|(?:just )?let (?:me|us) know'
  - '(?:i )?hope (?:this|that|it) helps|(?:happy|glad) (?:to|i could) help|you''?re (?:very )?welcome|you are welcome|no (?:problem|worries)|my pleasure|(?:good|great) question'
  - '(?:have a|enjoy your) (?:\w+ ){0,2}(?:day|evening|weekend|one)|(?:best|kind|warm) (?:regards|wishes)|regards|best|cheers|take care|(?:good)?bye|ok(?:ay)?|alright|got it|i see'
  - '(?:亲+|亲爱的|尊敬的.{0,4})? ?(?:[你您]好[呀啊]?|哈[喽啰罗]|嗨|早上好|下午好|晚上好|早安|午安|在的?[呢哦]?)?'
  - '(?:非常|十分)?(?:感谢|谢谢|多谢|唔该).{0,10}|(?:非常|十分|很|实在)?(?:抱歉|不好意思|对不起|唔好意思)(?:让.{1,6}|给.{1,10})?|让?[你您]?久等[了啦]'
  - '我是.{0,4}(?:客服|专员).{0,4}|我是|很高兴.{0,8}|请?[你您]?稍[等候后].{0,3}|我(?:这边|来|先|马上)?(?:[帮为给][你您])?(?:查|看|确认|核实|问).{0,4}'
  - '祝.{1,12}|不用?客气[哦哈]?|再见|拜拜|好的[呢哦]?|收到|嗯+|了解|明白了?|希望.{0,4}帮.{1,5}|(?:如果?|若)?还?有(?:其他|别的|任何)(?:问题|疑问|需要).*|(?:欢迎|请)?随时.{0,6}(?:联系|联络|咨询|找).{0,3}'

# A sentence of staff's that ends like this asks the customer something.
asking:
  - '\?\W*$|吗\W*$|^请问'
