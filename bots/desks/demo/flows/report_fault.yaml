# Classify, set the priority, find the steps, and if they don't help, write a checked ticket.
steps:
  - {collect: symptom, optional: true}
  - {collect: product, optional: true}
  - {collect: kind, as: kind_given, optional: true}
  - as: kind_owned
    when: product
    let: products | selectattr('name', 'in', product) | map(attribute='kind') | first | replace('earphones', 'audio') | replace('headphones', 'over_ear')
    fallback: [{let: none, as: kind_owned}]
  - {when: "symptom in ['link', 'power'] and not kind_given and not kind_owned", collect: kind}
  - {let: kind_owned or kind_given or kind, as: device}

  - parallel:
      - as: priority
        decide:
          - {if: symptom == 'danger', then: urgent, because: said.symptom}
          - {if: symptom == 'power', then: high, because: said.symptom}
          - {then: normal}
      - as: section
        let: >-
          {'link audio': ['troubleshooting.zh.md#耳机无法配对', 'troubleshooting.en.md#Earphones will not pair'],
           'power laptop': ['troubleshooting.zh.md#笔记本无法开机', 'troubleshooting.en.md#Laptop will not start'],
           'link watch': ['troubleshooting.zh.md#手表无法同步', 'troubleshooting.en.md#Watch will not sync']}.get(symptom ~ ' ' ~ device)

  - when: section
    steps:
      - {search: request, scope: section}
      - {collect: solved, in_passing: true}
      - when: solved == 'yes'
        reply: {en: Glad that fixed it!, zh-Hans: 解决了就好！还有问题随时找我。, zh-Hant: 解決了就好！還有問題隨時找我。}
        end: true
  - when: not section and priority != 'urgent'
    confirm:
      en: >-
        I have no steps for that fault. Within 15 days of delivery you can ask me for a refund or an exchange.
        Or shall I open a ticket so that our staff can look into it?
      zh-Hans: 这种故障我这里没有排查步骤。签收 15 天内可以找我申请退换。或者，需要为您提交工单，请人工客服处理吗？
      zh-Hant: 這種故障我這裡沒有排除步驟。簽收 15 天內可以找我申請退換。或者，需要為您建立工單，請真人客服處理嗎？

  - model: fault_ticket
    as: ticket
    takes: {request: text, device: text?}
    gives: {summary: {type: text, min: 4, max: 200}}
    check: "'\\n' not in output.summary"
    timeout: 5
    fallback:
      - {let: "{'summary': request}", as: ticket}
  - hand_off: fault
    priority: priority
    note:
      en: "Fault{{ ' (%s)' % device if device else '' }}: {{ ticket.summary }}{{ ' The documented steps did not help.' if section else '' }}"
      zh-Hans: "故障{{ '（%s）' % device if device else '' }}：{{ ticket.summary }}{{ '（已按文档排查，未解决）' if section else '' }}"
      zh-Hant: "故障{{ '（%s）' % device if device else '' }}：{{ ticket.summary }}{{ '（已依文件排除，未解決）' if section else '' }}"
