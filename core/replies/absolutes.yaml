# Absolute claims and what to say in their place, tried in order. `find` is a regular expression,
# in which <name> stands for one of the language's `terms`.
# Warnings ("绝对不要加热") and terms ("绝对值", "保证金", "money-back guarantee") are no claims.

en:
  trigger: 'guarantee|absolutely|definitely|certain|doubt|for sure|without fail|promise|100|hundred'
  hedges: "(?:\\b(?:not|no|never|cannot|nothing|none|unable|isnt|whether|if|almost|nearly|up to)|n['’]t)(?:[ *_]+(?:be|been|always|to|is|are|can|fully|really|quite|yet|100%|absolutely|say|tell|know|you|it|that|this))*"
  terms:
    all: '(?<![\d.])(?<!\bto |\bat )(?:100 ?%|\b(?:one|a) hundred per ?cent)'
    material: '(?:pure |organic |merino |recycled )?(?:cotton|wool|silk|linen|leather|polyester|cashmere|nylon|steel|arabica|juice)'
  claims:
    - find: '<all> ?(?=<material>)'
      measure: true
    - {find: '(?:<all> ?|\babsolutely |\bfully )guaranteed\b', say: guaranteed}
    - {find: '(?:<all>|\babsolutely) (?:sure|certain)\b', say: fairly sure}
    - {find: '\b(I|we)(?: can)?(?: absolutely| 100%)? (?:guarantee|promise)(?: you(?= that))?(?= )(?! to\b)', say: '\1 expect'}
    - {find: '\b(I|we) (?:guarantee|promise) to\b', say: '\1 aim to'}
    - {find: ', guaranteed(?=[.!]|$)'}
    - {find: '\bguaranteed\b', say: expected}
    - {find: '\b(it|this|that|which) guarantees\b', say: '\1 should give'}
    - {find: '\bwill (?:definitely|certainly|absolutely|undoubtedly|100%)(?= )', say: should}
    - {find: "\\b(?:definitely|certainly|absolutely) (?:won['’]t|will not)\\b", say: "shouldn't"}
    - {find: '\b(?:definitely|certainly|absolutely) will\b', say: should}
    - {find: '\babsolutely (?=no\b|nothing\b|free\b|right\b|love)'}
    - {find: '(?<!must )\b(?:definitely|certainly|undoubtedly)(?= [a-z*])(?! (?:not|never|must|do not|help)\b)', say: most likely}
    - {find: '(?<!must )\babsolutely(?= [a-z*])(?! (?:not|never|must|do not)\b)', say: generally}
    - {find: '<all> (?=satisfaction|success|quality|accuracy)', say: 'high '}
    - {find: '<all>(?= \**[a-z])(?! (?:of|refund|off|charge|battery|and|or|in|<material>)\b)', say: generally}
    - {find: '\b(?:for sure|for certain|without (?:a|any) doubt|without fail)\b', say: in all likelihood}

zh-Hans:
  trigger: '绝对|肯定|一定|必定|必然|保证|100|１００|百分|万无一失|绝不'
  hedges: '(?:[不没未非无难]|是否|能否|几乎|接近|最高|充[电满]?[到至]|[达低高][到至于])[是能敢法以会有太可]{0,2}(?:说|保证|确保|做到|100[%％]|百分之?百|绝对|完全)*'
  terms:
    all: '(?<![0-9.])(?:100|１００) ?[%％]|百分之?百'
    material: '[纯全]?(?:棉|羊毛|羊绒|真丝|桑蚕丝|亚麻|真皮|牛皮|聚酯|涤纶|不锈钢|果汁)'
  claims:
    - find: '<all> ?(?=的?<material>)'
      measure: true
    - {find: '(?:<all>|绝对) ?(?=保证|肯定|一定)'}
    - {find: '(?<![质量品])(?:[向跟][您你])?保证(?![金书人期卡函])(?=[一-鿿0-9 ])(?!的)', say: 预计}
    - {find: '绝对的(?=[一-鿿])', say: 较高的}
    - {find: '(?<![拒杜谢隔])绝对(?![值零路位坐湿温误地象方]|不[要能可得准许]|禁止|别)', say: 一般}
    - {find: '绝不(?=会)', say: 一般不}
    - {find: '(?<![的和与得到谢予受被分表示])肯定(?![句的地了。，！]|$|不[要能可得])', say: 应该}
    - {find: '(?<![统唯专逐])(?:一定|必定|必然)(?=会|能|可以|是|不会|没|准时|按时|送达|到[货账]|有效)', say: 应该}
    - {find: '<all> ?(?=[一-鿿])(?![的时后电]|<material>)', say: 通常}
    - {find: '万无一失', say: 比较稳妥}

zh-Hant:
  trigger: '絕對|肯定|一定|必定|必然|保證|100|１００|百分|萬無一失|絕不'
  hedges: '(?:[不沒未非無難唔]|是否|能否|幾乎|接近|最高|充[電滿]?[到至]|[達低高][到至於])[是係能敢法以會有太可]{0,2}(?:說|保證|確保|做到|100[%％]|百分之?百|絕對|完全)*'
  terms:
    all: '(?<![0-9.])(?:100|１００) ?[%％]|百分之?百'
    material: '[純全]?(?:棉|羊毛|羊絨|真絲|蠶絲|亞麻|真皮|牛皮|聚酯|不[鏽銹]鋼|果汁)'
  claims:
    - find: '<all> ?(?=的?<material>)'
      measure: true
    - {find: '(?:<all>|絕對) ?(?=保證|肯定|一定)'}
    - {find: '(?<![質量品])(?:[向跟][您你])?保證(?![金書人期卡函])(?=[一-鿿0-9 ])(?!的)', say: 預計}
    - {find: '絕對的(?=[一-鿿])', say: 較高的}
    - {find: '(?<![拒杜謝隔])絕對(?![值零路位座濕溫誤地象方]|不[要能可得准許]|禁止|別)', say: 一般}
    - {find: '絕不(?=會)', say: 一般不}
    - {find: '(?<![的和與得到謝予受被分表示])肯定(?![句的地了。，！]|$|不[要能可得])', say: 應該}
    - {find: '(?<![統唯專逐])(?:一定|必定|必然)(?=會|能|可以|是|不會|沒|準時|按時|送達|到[貨帳]|有效)', say: 應該}
    - {find: '<all> ?(?=[一-鿿])(?![的時後電]|<material>)', say: 通常}
    - {find: '萬無一失', say: 比較穩妥}
