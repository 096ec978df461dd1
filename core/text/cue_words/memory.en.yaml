# What is worth remembering, and how customers point back to it.

own_name: ["/\\bmy name(?: is|'s) \\w/", "/\\b(?:you can|just|please) call me (?!at|on|back|when|if|later|tomorrow|now|after|before|asap|about|in\\b)[a-z]+$/", i go by]
home: ["/\\b(?:i|we)(?:'m|'re| am| are)?(?: now| currently)? (?:live|living|based|located) in \\w/", "/\\b(?:i|we)(?:'ve| have)?(?: just| recently)? (?:moved|relocated) to \\w/"]
contact:
  ["/\\b(?:contact|reach|message) me (?:only )?(?:by|via|through|over) \\w/", "/\\bprefer (?:to be contacted|e-?mails?|texts?|sms|phone calls?|calls)\\b/",
   "/\\b(?:do not|don'?t|never) (?:ever )?(?:call|phone|ring) me\\b/"]
lasting:
  ["/\\b(?:i'?m|i am|is)(?: also| not| no longer| severely| very)* (?:allergic|left-handed|colou?r-?blind|hard of hearing|deaf|blind|dyslexic|vegan|vegetarian|retired)\\b/",
   "/\\bi(?: now| also| no longer| don'?t| do not)* (?:prefer|own|work (?:as|from|at|in|nights|remotely)|travel (?:a lot|often|for work))\\b/",
   "/\\bi(?: now| also| no longer| don'?t| do not| only| mostly| mainly)* (?:use|wear) (?:an? |glasses|windows|linux|android|macos)/",
   "/\\bi (?:always|usually|mostly|only ever) (?:buy|order|pay|use|choose|pick|need|want|work|travel|shop)\\b/",
   "/\\b(?:i'?m|i am)(?: now| no longer)? an? (?:\\w+ )?(?:student|teacher|nurse|doctor|designer|developer|programmer|engineer|photographer|freelancer|contractor|gamer|beginner)\\b/",
   "/^(?:please |also |and )*(?:remember|note|keep in mind|bear in mind) (?:that )?(?:i|i'm|my|we|our)\\b/", from now on, for future reference]
# A statement with or without these is about the same thing.
changed: [now, no longer, anymore, any more, these days, nowadays, also, actually, really, do, i'm, am]
# They hold for the rest of the conversation.
constraint:
  [budget, must, mustn't, has to, have to, needs to, need it, at most, at least, no more than, no later than, deadline, can't, cannot, only, avoid,
   "/\\b(?:under|below|within|up to) [$¥]?\\d/", "/\\b(?:do not|don'?t) want\\b/"]
secret: [password, passcode, passphrase, pin, otp, cvv, cvc, verification code, security code, one-time code, api key, token, secret]
upset:
  ["/\\b(?:i'?m|i am|we'?re|so|very|really|extremely|getting|quite) (?:upset|annoyed|frustrated|disappointed|unhappy|dissatisfied|angry)\\b/",
   "/\\bnot (?:at all |very )?(?:happy|satisfied|impressed)\\b/", "/\\b(?:is|'s|so|very|really|how) (?:frustrating|disappointing|annoying|infuriating)\\b/",
   sick of, fed up, waste of time, waste of my time]
pleased:
  ["/\\b(?:i'?m|i am|very|really|so) (?:happy|pleased|satisfied|delighted|impressed|relieved)\\b/", "/\\b(?:great|excellent|amazing|fantastic|brilliant) (?:service|support|help)\\b/",
   "/\\b(?:very|really|so|super) helpful\\b/", love it, lifesaver]

# Words that point back to an earlier conversation, less the noun: (the one) "I asked about last week".
past:
  ["/\\b(?:that |which )?(?:(?:i|we)(?:'d|'ve| had| have| was| were)? (?:ask|enquir|inquir|talk|spok|speak|chatt|discuss|mention|look|check|eye|consider)\\w*|you(?: had)? (?:recommend|suggest|mention|show|told)\\w*)(?: to| with)?(?: you| me)?(?: about| at| on| into)?(?: (?:last (?:time|week|month|night|\\w+day)|yesterday|earlier(?: today| this week)?|before|previously|just now|this morning|the other (?:day|week)|on \\w+day|(?:an? |\\w+ |a few |a couple of )(?:days?|weeks?|months?|while) ago)\\b|(?= *(?:[,.?!]|$)))/",
   "/\\b(?:from|as|like) (?:last time|before|my last (?:visit|chat|conversation)|our last (?:chat|conversation))\\b/",
   "/(?:(?<=one )|(?<=thing ))from (?:last (?:week|month)|yesterday|earlier|the other day)\\b/"]
thing: [the, that, this, those, my, same one, one, ones, thing, item, product, model]
earlier: [earlier, before, previously]
just_now: [just now, earlier today, this morning]
yesterday: [yesterday, last night]
last_week: [last week, the other day, the other week, days ago, week ago, this week, "/\\b(?:mon|tues|wednes|thurs|fri|satur|sun)day/"]
last_month: [last month, weeks ago, month ago]
last_time: [last time, last visit, last chat, last conversation, while ago, months ago]
