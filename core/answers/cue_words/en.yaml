# English. zh.yaml says what each part is for.

kinds:
  duration:
    asked: \bhow (?:long|soon|quick|quickly|fast|late)\b|\bhow many (?:\w+ )?(?:hours|days|weeks|months|years)\b|\b(?:deadline|expir\w+|eta|time ?frame|time limit)\b
    given: \b(?:\d+|an?|one|two|three|four|five|six|seven|ten|twelve|thirty)[ -]?(?:(?:working|business|calendar) )?(?:h|seconds?|minutes?|hours?|days?|weeks?|months?|years?|instalments)\b|\b(?:same|next)[ -](?:\w+ )?day\b|\b(?:immediate|instant|lifetime|never|before|until|overnight)
  instalments:
    asked: \bhow many instal+ments\b
    given: \b\d+ (?:\w+ )?instal+ments\b
  repair_time:
    asked: \bhow (?:long|many \w+)\b.*\b(?:repairs? (?:\w+ )?take|take to (?:repair|fix))|\brepair (?:time|turnaround)
    given: \brepair\w* (?:\w+ ){0,3}(?:takes?|within|in) \d
  time_of_day:
    asked: \bwhat (?:time|hours)\b|\b(?:opening|business|office|working|support|your) hours\b
    given: \d:\d\d|\d ?[ap]\.?m\b|24/7|around the clock
  price:
    asked: \bhow much\b(?! (?:time|longer|ram|memory|storage|battery|notice)|.*\bweigh)|\bwhat(?:'s| is| are| does| would).{0,25}\b(?:cost|fees?|charges?|postage)\b|\bfree (?:shipping|delivery|postage)|\b(?:shipping|delivery) free\b
    given: '[¥$€£] ?\d|\d ?(?:yuan|rmb|cny|usd|dollars?|euros?|pounds?|%)|\b(?:free|no charge|difference|in full|you pay|we pay)\b'
  payer:
    asked: \bwho(?:'s| is| will| has to)? (?:pay|cover|bear|foot)
    given: \b(?:pays?|paid by|covers?|covered by|expense|responsible|prepaid)\b
  interest:
    asked: \b(?:interest|apr)\b(?! in\b)
    given: \b(?:interest|apr)\b
  surcharge:
    asked: \b(?:surcharge|(?:handling|service|processing|restocking|transaction|admin) (?:fee|charge))
    given: \b(?:surcharge|(?:handling|service|processing|restocking|transaction|admin|extra|no) (?:fee|charge))
  tax:
    asked: \b(?:customs|dut(?:y|ies)|vat|tariffs?|taxes|tax (?:rate|refund|free|included)|(?:import|sales) tax)\b
    given: \b(?:customs|dut(?:y|ies)|vat|tariffs?|tax(?:es)?(?! number| id))\b
  insurance:
    asked: \binsur
    given: \binsur
  colour:
    asked: \bcolou?rs?\b|\bin (?:black|white|red|blue|green|pink|silver|gr[ae]y|gold)\b
    given: \b(?:colou?rs?|black|white|red|blue|green|pink|silver|gr[ae]y|gold)\b
  size:
    asked: \b(?:dimensions|how (?:big|large|wide|tall|thick) (?:is|are)|what sizes?|screen size)\b
    given: \b(?:sizes?|dimensions)\b|\d[ -]?(?:cm|mm|inch|")
  weight:
    asked: \b(?:how heavy|weighs?|weight)\b
    given: \bweigh|\d ?(?:kg|g|lbs?|oz|grams?)\b
  material:
    asked: \b(?:made (?:of|from)|materials?)\b
    given: \b(?:made (?:of|from)|materials?|metal|plastic|alumin\w+|cotton|leather)\b
  origin:
    asked: \bwhere\b.{0,30}\b(?:made|manufactured|from)\b|\bcountry of origin\b|\bwhich warehouse\b
    given: \b(?:made in|manufactured|origin|warehouse|(?:ships?|shipped|sent|dispatched) from)\b
  address:
    asked: \bwhere(?:'s| is| are).{0,25}\b(?:stores?|shops?|offices?|centres?|located|based)\b|\b(?:what|which)(?:'s| is)? (?:the |your )?(?:\w+ )?address\b|\bwhere (?:do|should|can) i (?:send|post|mail|drop|bring|take)\b
    given: \b\d+(?:\s\w+){1,2} (?:street|st|road|rd|avenue|ave|lane)\b|\b(?:located|address(?:[:]| is| on| shown)|label|drop[ -]off)
  phone_number:
    asked: \b(?:your|support|service|contact) (?:tele)?(?:phone )?number\b|\bhotline\b|\bnumber (?:do|can|should|to) (?:i )?(?:call|ring)\b
    given: \d{3}[\d -]{4,}\d|\b(?:phone|hotline|call)\b
  email:
    asked: \b(?:your|support|contact) e-?mail\b
    given: \w@\w|\be-?mail\b
  collection:
    asked: \bpick(?:ed|ing)?(?:\s\w+)?[ -]?up\b|\bcollect(?:ed|ion)?\b(?!.*\b(?:points?|data|information)\b)
    given: \bpick(?:ed|s)?(?:\s\w+)?[ -]?up\b|\bcollect
  how_to_get:
    asked: \bwhere (?:do|can|could) i (?:get|find|claim)\b
    given: \b(?:get|find|found|claim|available|sent|page|under|go to|open)\b

groups:
  mainland:
    sort: place
    names: [mainland, domestic]
    members: [china, beijing, shanghai, guangzhou, shenzhen, chengdu, hangzhou, wuhan, nanjing, chongqing, tianjin, suzhou, xiamen, xi'an]
  hong_kong: {sort: place, names: [hong kong], members: [kowloon, new territories]}
  macau: {sort: place, names: [macau], members: [taipa]}
  taiwan: {sort: place, names: [taiwan], members: [taipei, taichung, tainan, kaohsiung, hsinchu, taoyuan]}
  countries:
    sort: place
    catch_all: true
    names: [overseas, abroad, international, internationally, worldwide, countries, other country, outside china]
    members:
      [the us, usa, the states, united states, america, canada, uk, britain, england, ireland, france, germany, italy, spain, netherlands,
       sweden, switzerland, europe, eu, russia, japan, korea, singapore, malaysia, thailand, vietnam, philippines, indonesia, india,
       australia, new zealand, brazil, mexico, africa, uae, dubai, new york, california, london, paris, berlin, tokyo, seoul, sydney, toronto]
  ways_to_pay:
    sort: payment
    names: [payment methods, payment options, ways to pay]
    members:
      [visa, mastercard, amex, american express, unionpay, credit card, debit card, paypal, alipay, wechat pay, apple pay, google pay,
       line pay, bank transfer, crypto, bitcoin]

alike:
  - ship deliver delivery send sent post mail parcel package arrive reach transit
  - dispatch ship send sent post leave
  - courier carrier company logistics
  - courier carrier delivery
  - postage shipping fee charge cost
  - return returnable back
  - exchange swap replace replacement
  - refund refundable money reimburse
  - faulty fault defect defective broken damaged
  - reason mind unwanted
  - open unseal seal unbox unwrap
  - pay paid payment
  - pay cover
  - original card account bank sent
  - cash cod
  - change edit update amend modify
  - warranty guarantee cover coverage
  - repair fix
  - water liquid spill wet
  - drop fall fell crack smash
  - drop cheaper sale reduce lower
  - approval approve authorise review
  - expire expiry valid
  - company business corporate
  - invoice receipt fapiao
  - instalment split spread finance
  - staff agent human support team
  - work open close hours
  - weekend saturday sunday
  - earn collect
  - worth value redeem
  - restore back reuse
  - electronic paper digital

common: >-
  a able about above accept actually after again ago all allow allowed already also always am amount an and another any anybody anyone
  anything anyway apply approximately are aren around as ask at available back be because been before being below best between big bit both
  bought btw but buy by came can cannot case chance check come condition cost could curious current currently d day deadline deal detail did
  didn do does doesn doing don done down during each earliest either else end enough eta even ever every exactly expect explain extra far
  fast fee few find fine first for free from general generally get give go goes going gone good goods got guy had handle happen has hasn
  have haven having he hello help her here hey hi him his hope hour how however i idea if in include info information instead into is isn issue it item
  its just keep kind know land large last late later latest least let like limit ll long longer look lot m made make many max maximum may
  maybe me mean method might min mine minimum month more most much multiple must my need never new next no normal normally not now number of off offer
  oh ok okay on once one only onto option or order other our out over own per period place plan please policy possible price problem process
  product provide purchase put question quick quickly quite rather re really receive regarding request require requirement right roughly rule s said same say see service
  several shall she should since site so some someone something soon sorry sort spend standard start still stuff such suppose sure t take taken
  tell term than thank that the their them then there these they thing think this those though three through til till time timeframe to today
  tomorrow too took total try turn two type typical typically under until up upon us use used usual usually ve very via wait want was wasn way we week
  well went were what when where whether which while who whos whom why will window wish with within without won wonder would year yes yesterday yet
  you your yours im ive id yuan rmb dollar
  ballpark become single whole entire yo rn lol tbh tho ya yeah yep bro mate dude folks gotta kinda honestly basically simply based live living less people person say tonight
  friend family mum mom dad wife husband son daughter kid
goods: >-
  laptop computer phone earphones headphones watch tablet camera device screen shoes shirt dress jacket furniture

follow_up: ^(?:ok(?:ay)?\W+|so\W+|thanks\W+)?(?:and|but|what about|how about|what if|same for|to|for)\b|\b(?:then|instead|too)\W*$|^(?:do|are|can|will) (?:they|those)\b
personal: \b(?:my|mine|(?:this|that|the) order)\b
continuing: ^(?:it|its|they|this|that|these|those|otherwise|then|however|but|after that|if so|if not)\b
excluding: \b(?:only|not|cannot|can't|don't|no)\b
