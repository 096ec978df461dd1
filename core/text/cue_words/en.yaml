# English. /Patterns/ match the folded, lower-case text. zh.yaml says what each kind is for.

yes: [yes, yeah, yep, yup, yea, confirm, confirmed, i confirm, go ahead, do it, please do, proceed, '/\bcorrect\b(?! (?:the|my|it|that|this)\b)/', that's right, thats right]
agreement:
  [ok, okay, okey, k, kk, y, ya, sure, sure thing, do that, that works, fine, alright, all right, right, good, great, perfect, sounds good, looks good, of course, absolutely,
   definitely, go for it, go on, agreed, i agree, continue, submit, i'm sure, im sure, i am sure, all good]
no: [no, nope, nah, n, no way, not, not really, wrong, incorrect, don't, dont, do not]
back_out:
  [never mind, nevermind, nvm, forget it, forget about it, forget that, leave it, keep it, keep the order, keep my order, i'll keep, ill keep,
   not now, not yet, maybe later, no need, don't bother, dont bother, let me think, think about it, think it over, on second thought,
   on second thoughts, scratch that, stop, abort, quit, exit, start over, cancel that request, skip it, hold off, no thanks]
checking: [whether, details, amount, status]
hesitation: [wait, hold on, hang on, but, however, before, first, unless, if, actually, maybe, later, tomorrow, a moment, a minute, a sec, one sec, let me]
refusal:
  ["/\\b(?:do not|don'?t|didn'?t|did not|not|never|no longer)(?: really| actually| even)? (?:want|wanna|need|wish|mean|trying|looking|going|asking)(?: you)?(?: to| for)?\\b/",
   "/^(?:no,? |wait,? |actually,? |please |pls |just )*(?:do not|don'?t)\\b/", no need to, no need for]
not_refusal:
  ["/\\b(?:want|need) (?:it|this|that|them|these|those|the|my)\\b/", "/\\b(?:like|know|see|have|understand|remember|work|fit|wait|think|recall)\\b/",
   "/\\b(?:bot|robot|machine|anymore|any more)\\b/"]
negation: [not, no, never, nothing, isn't, isnt, wasn't, wasnt, aren't, arent, don't, dont, without, instead of, rather than, not a, not really, not for, nothing is, nothing's, nothings]
correction: [no wait, wait no, not that, sorry, oops, whoops, i mean, i meant, my bad, my mistake, wrong one, wrong number, typo, should be, make that, make it, actually, instead, correction, mistyped]
mistaken: [wrong, incorrect, typo, mistyped, misspelt, misspelled, not right, isn't right, not that, not this]
reference: [this is about, it's about, regarding, concerning, what about, how about, one, it, that, this, that one, this one, same, same one, the same, them, those, these]
another: [another, other, different, second one, one more]
joiner: [also, and also, btw, by the way, and then, additionally, another thing, one more thing, secondly, as well as, oh and, plus also]
conjunction: [and, then, plus, "&"]
question:
  ["/^(?:is|are|was|do|does|did|can|could|will|would|should|has|have|may|am|any)\\b/", "?", what, whats, "what's", when, where, wheres, "where's",
   why, how, hows, which, who, tell me, wondering]
request: [i want, i wanna, i need, i'd like, id like, i would like, please, pls, plz, help me, give me, let me, check, track]
supposing: [if, what if, suppose, supposing, in case, in general, generally, usually, normally, policy, rules, hypothetically]
filler:
  [please, pls, plz, oh, ah, um, uh, hmm, hm, well, so, just, then, now, there, here, the, a, an, my, me, i, is, are, its, it's, it is, that's, thats, they're, you, for,
   to, be, with, in, of, and, very, much, lot, again, all, man, mate, lol]
lead_in: [is, to, as, be, it's, its, should be, send it to, ship it to, deliver it to, change it to]
trailer: [please, pls, plz, thanks, thank you, thx, instead, and, with]
unit: [yuan, rmb, cny, dollars, bucks, points, over, under, above, below, budget]
greeting: [excuse me, sorry to bother you, hi, hii, hello, helo, hey, heya, hiya, yo, howdy, good morning, good afternoon, good evening, morning, anyone there, anybody there, are you there]
thanks: [thanks, thank you, thank u, thx, ty, tks, thanx, cheers, many thanks, appreciate it, much appreciated]
goodbye: [bye, goodbye, bye bye, see you, see ya, good night, that's all, thats all]
person: [human, agent, person, operator, representative, rep, staff, someone, somebody, manager, supervisor, customer service]
who_are_you: [are you, is this, is that]
fetch: [talk, speak, chat, get, want, need, connect, transfer, put, through, contact, reach, call, real, live, actual, being, can, let, give, i'd like, id like, asap]
withdraw:
  ["/\\b(?:do not|don'?t|no longer) (?:need|want)(?: help| it| one| anyone| anybody)?/", "/\\bcancel (?:my |the |that |this )?(?:request|ticket|transfer)/",
   "/\\b(?:solved|sorted|fixed|resolved|figured|worked)(?: it)?(?: out)?(?: myself)?\\b/", "/\\b(?:leave|take me out of|remove me from) the queue/",
   never mind, nevermind, nvm, forget it, forget about it, no need, no longer needed, not needed, withdraw, anymore, any more, stop waiting, back to the bot]
chasing: [anyone, anybody, no one, nobody, everyone, human, agent, staff, queue, still waiting, how much longer, hurry]
anger:
  ["/\\b(?:make|file|lodge|raise|submit|have|got) an? (?:formal |official )?complaint\\b/", "/\\b(?:want|like|going|need) to (?:complain|sue)\\b/",
   "/\\b(?:i'?m|i am) (?:so |really |very |absolutely |extremely )*(?:furious|angry|livid|fed up|disgusted|pissed)/",
   "/\\b(?:this|that|it)(?: is|'s) (?:a |an |absolutely |completely |totally |just )*(?:unacceptable|outrageous|ridiculous|disgrace|scam|fraud)/",
   "/\\b(?:terrible|awful|horrible|worst|appalling|useless|rubbish) (?:customer )?(?:service|support|company|shop|store)\\b/",
   "/\\bf+u+c+k/", bullshit, scammers, liars, sue you, my lawyer, report you]
