# The examples are model-written and model-labelled.
it_fault:
  title: {en: Report an IT fault, zh-Hans: IT 报修, zh-Hant: IT 報修}
  flow: it_fault
  team: it
  examples: [the VPN keeps dropping, I can't connect to the VPN, I'm locked out of my account, my password stopped working, the printer won't print,
             my laptop is broken, my monitor stays black, email is down for me, the wifi is dead on this floor, my keyboard has stopped working,
             VPN连不上, 账号被锁了, 密码登不进去, 打印机打不出来, 电脑坏了, 显示器不亮, 印表機不能用, 電腦開不了機, 登入唔到, 信箱收不到信]

hr_policy:
  title: {en: HR policy, zh-Hans: 人事制度, zh-Hant: 人事制度}
  scope: ["handbook.*"]
  examples: [how much annual leave do I get, can I carry leave over, do I need a doctor's note, how many sick days are paid, can I work from home,
             how do I claim expenses, when is pay day, when do salaries arrive, 年假有几天, 年假可以留到明年吗, 病假要证明吗, 可以在家办公吗, 怎么报销, 几号发工资,
             特休有幾天, 可以在家上班嗎, 幾時出糧, 報帳期限是多久]

plan_leave:
  title: {en: Plan my leave, zh-Hans: 计算休假天数, zh-Hant: 計算休假天數}
  agent: leave_planner # with no model, the handbook answers
  examples: [how many leave days would 3 to 14 May take, help me plan two weeks off in August, how many working days between these dates,
             if I'm away from Monday to the next Friday how much leave is that, 下周一到月底要用几天年假, 帮我算算请这几天要扣多少假, 幫我算一下這段時間要請幾天]

hr_person:
  title: {en: Talk to HR, zh-Hans: 联系人事, zh-Hant: 聯絡人資}
  handler: staff
  team: hr
  examples: [I need to speak to HR, put me through to someone in HR, I want to raise a grievance, 我要找人事, 帮我转人事同事, 我想找人資談談, 我要申訴]

chitchat:
  handler: small_talk
  reply: chitchat
  examples: [how are you, tell me a joke, nice weather today, happy Friday, what's up, 今天天气不错, 讲个笑话, 你好吗, 週末愉快, 食咗飯未]
