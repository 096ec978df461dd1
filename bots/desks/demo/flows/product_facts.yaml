# One product or several, which makes it the comparison too.
steps:
  - {collect: product, as: named, optional: true}
  - {collect: kind, optional: true}
  - {collect: aspect, optional: true}
  - {collect: months, optional: true}
  - when: "'unlisted' in aspect if aspect else not months and not only_values"
    flow: product_unknown
    end: true
  - {when: not named and not kind, collect: product}
  - {as: by_name, let: "products | selectattr('name', 'in', named or product or []) | list"}
  - {as: by_kind, let: "products | selectattr('kind', 'in', ['earphones', 'headphones'] if kind == 'audio' else [kind]) | list"}
  - as: shown # "the Titan laptop" is one product, and "the Titan and the watch" are two
    let: by_name if by_name | select('in', by_kind) | list else by_name + by_kind
    check: output

  - when: months
    steps:
      - call: instalment_plan
        with: {price: "shown[0].price", months: months}
        fallback:
          - {search: request, end: true}
      - reply:
          en: "**{{ shown[0].name }}** is ¥{{ shown[0].price }}, or about ¥{{ instalment_plan.monthly }} a month over {{ months }} instalments, before any fee from your payment provider."
          zh-Hans: "**{{ shown[0].name }}** 售价 ¥{{ shown[0].price }}，分 {{ months }} 期每期约 ¥{{ instalment_plan.monthly }}（不含支付机构可能收取的费用）。"
          zh-Hant: "**{{ shown[0].name }}** 售價 ¥{{ shown[0].price }}，分 {{ months }} 期每期約 ¥{{ instalment_plan.monthly }}（不含支付機構可能收取的費用）。"
        end: true

  - as: unlisted
    let: >-
      aspect and 'weight' in aspect and shown | rejectattr('weight_kg') | list
      or (aspect or []) | select('in', ['gaming', 'noise_cancelling', 'water_resistant'])
      | reject('in', shown | sum(attribute='features', start=[])) | list
  - {when: unlisted, flow: product_unknown, end: true}
  - reply:
      en: "{% for each in shown %}\n{% if shown[1:] %}- {% endif %}**{{ each.name }}**: ¥{{ each.price }}, {{ 'in stock' if each.in_stock else 'out of stock' }}; {{ each.strength.en }}.\n{% endfor %}"
      zh-Hans: "{% for each in shown %}\n{% if shown[1:] %}- {% endif %}**{{ each.name }}**：售价 ¥{{ each.price }}，{{ '有现货' if each.in_stock else '目前缺货' }}；{{ each.strength['zh-Hans'] }}。\n{% endfor %}"
      zh-Hant: "{% for each in shown %}\n{% if shown[1:] %}- {% endif %}**{{ each.name }}**：售價 ¥{{ each.price }}，{{ '有現貨' if each.in_stock else '目前缺貨' }}；{{ each.strength['zh-Hant'] }}。\n{% endfor %}"
