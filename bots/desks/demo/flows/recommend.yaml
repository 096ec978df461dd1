steps:
  - {collect: need, optional: true}
  - {collect: budget, optional: true} # remembered, so it holds for later requests too
  - {collect: kind, as: kind_given, optional: true}
  - let: "{'gaming': 'laptop', 'noise_cancelling': 'audio', 'water_resistant': 'watch'}.get(need)"
    as: kind_implied
  - {when: not kind_given and not kind_implied, collect: kind}
  - {let: kind_implied or kind_given or kind, as: wanted}
  - as: on_sale
    let: products | selectattr('kind', 'in', ['earphones', 'headphones'] if wanted == 'audio' else [wanted]) | sort(attribute='price')
  - as: suited # best first
    let: >-
      on_sale | selectattr('features', 'contains', need) | list if kind_implied
      else on_sale | sort(attribute='battery_hours', reverse=true) if need == 'long_battery'
      else on_sale | sort(attribute='weight_kg') if need == 'light' and on_sale[0].weight_kg
      else on_sale if need
      else on_sale | reverse | list
  - let: suited | selectattr('in_stock') | selectattr('price', 'le', budget or 1e9) | list
    as: possible

  - when: not possible
    steps:
      - {let: "suited | min(attribute='price')", as: nearest}
      - reply:
          en: >-
            I have nothing that fits{{ ' within ¥%s' % budget if budget else '' }}.
            The nearest is **{{ nearest.name }}** at ¥{{ nearest.price }}, which is {{ 'over your budget' if nearest.in_stock else 'out of stock' }}.
          zh-Hans: "{{ '¥%s 以内' % budget if budget else '' }}暂时没有合适的。最接近的是 **{{ nearest.name }}**，售价 ¥{{ nearest.price }}，{{ '超出了您的预算' if nearest.in_stock else '但目前缺货' }}。"
          zh-Hant: "{{ '¥%s 以內' % budget if budget else '' }}暫時沒有合適的。最接近的是 **{{ nearest.name }}**，售價 ¥{{ nearest.price }}，{{ '超出了您的預算' if nearest.in_stock else '但目前缺貨' }}。"
    end: true
  - when: not need and possible[1:]
    reply:
      en: "These are in stock{{ ' within ¥%s' % budget if budget else '' }}:\n{% for each in possible %}\n- **{{ each.name }}**, ¥{{ each.price }}: {{ each.strength.en }}\n{% endfor %}"
      zh-Hans: "{{ '¥%s 以内' % budget if budget else '' }}有这几款现货：\n{% for each in possible %}\n- **{{ each.name }}**，¥{{ each.price }}：{{ each.strength['zh-Hans'] }}\n{% endfor %}"
      zh-Hant: "{{ '¥%s 以內' % budget if budget else '' }}有這幾款現貨：\n{% for each in possible %}\n- **{{ each.name }}**，¥{{ each.price }}：{{ each.strength['zh-Hant'] }}\n{% endfor %}"
    end: true

  # The best suited is tried first. If it fails the check, the run comes back here for the next.
  - {pick: suited, as: choice, else_ask: budget}
  - as: verdict
    decide:
      - if: choice.in_stock and (not budget or choice.price <= budget)
        then: fits
        because: [choice.in_stock, choice.price]
  - reply:
      en: "I suggest **{{ choice.name }}** at ¥{{ choice.price }}, in stock{{ ' and within your budget' if budget else '' }}: {{ choice.strength.en }}."
      zh-Hans: 推荐 **{{ choice.name }}**，售价 ¥{{ choice.price }}{{ '，在您的预算内' if budget else '' }}，有现货：{{ choice.strength['zh-Hans'] }}。
      zh-Hant: 推薦 **{{ choice.name }}**，售價 ¥{{ choice.price }}{{ '，在您的預算內' if budget else '' }}，有現貨：{{ choice.strength['zh-Hant'] }}。
    reword: true
    remember: {product: "[choice.name]"} # for "how heavy is it?"
