values:
  system:
    type: choice
    ask: {en: What isn't working?, zh-Hans: 是什么出了问题？, zh-Hant: 是什麼出了問題？}
    options:
      vpn: {words: vpn}
      password: {words: [password, locked out, sign in, log in, 密码, 被锁, 登录, 登入]}
      printer: {words: [printer, print, 打印, 印表机, 列印]}
  solved:
    type: choice
    only_when_asked: true
    ask: {en: Did that fix it?, zh-Hans: 解决了吗？, zh-Hant: 解決了嗎？}
    options:
      "no": {label: {en: Still broken, zh-Hans: 还是不行, zh-Hant: 還是不行}, words: [still, no luck, 还是, 不行, 没用, 唔得]}
      "yes": {label: {en: Fixed, zh-Hans: 解决了, zh-Hant: 解決了}, words: [worked, works, 好了, 可以了, 搞掂]}

steps:
  - {collect: system, optional: true}
  - when: system
    steps:
      - search: request
        scope: "{'vpn': ['it.*#VPN'], 'password': ['it.*#Password', 'it.*#密码'], 'printer': ['it.*#Printer', 'it.*#打印机']}[system]"
      - {collect: solved, in_passing: true}
      - when: solved == 'yes'
        reply: {en: Good to hear!, zh-Hans: 那就好！, zh-Hant: 那就好！}
        end: true
  - hand_off: fault
    priority: "'high' if system in ['vpn', 'password'] else 'normal'" # these two stop all work
    note: "{{ request }}"
