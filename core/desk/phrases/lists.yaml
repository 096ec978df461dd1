choose_rows:
  en: |-
    {{ "I couldn't tell which you meant. " if again else "" }}{{ question }}{% if chosen %} So far I have: {{ chosen | join(", ") }}.{% endif %}


    {% for number, row in rows %}
    {{ number }}. {{ row.label }}{{ " (%s)" % row.details if row.details else "" }}
    {% endfor %}

    {{ "The list has %d more. " % more if more else "" }}{{ "You can name several, or give their numbers." if several else "" }}
  zh-Hans: |-
    {{ "我没看明白您指的是哪一项。" if again else "" }}{{ question }}{% if chosen %}已选：{{ chosen | join("、") }}。{% endif %}


    {% for number, row in rows %}
    {{ number }}. {{ row.label }}{{ "（%s）" % row.details if row.details else "" }}
    {% endfor %}

    {{ "后面还有 %d 项。" % more if more else "" }}{{ "可以多选，回复名称或序号都行。" if several else "" }}
  zh-Hant: |-
    {{ "我沒看懂您指的是哪一項。" if again else "" }}{{ question }}{% if chosen %}已選：{{ chosen | join("、") }}。{% endif %}


    {% for number, row in rows %}
    {{ number }}. {{ row.label }}{{ "（%s）" % row.details if row.details else "" }}
    {% endfor %}

    {{ "後面還有 %d 項。" % more if more else "" }}{{ "可以複選，回覆名稱或編號都可以。" if several else "" }}
nothing_to_choose:
  en: I found nothing that this could apply to. Our staff can look further.
  zh-Hans: 没有找到可以办理的项目，可以请人工客服再查一下。
  zh-Hant: 沒有找到可以辦理的項目，可以請真人客服再查一下。
button_all_rows: {en: All of these, zh-Hans: 以上全部, zh-Hant: 以上全部}
button_more_rows: {en: Next page, zh-Hans: 下一页, zh-Hant: 下一頁}
button_first_rows: {en: First page, zh-Hans: 回到第一页, zh-Hant: 回到第一頁}
button_no_more_rows: {en: None of these, zh-Hans: 这些都不选, zh-Hant: 這些都不選}
button_whole_list: {en: Show the whole list, zh-Hans: 查看完整列表, zh-Hant: 查看完整清單}
button_choose_again: {en: Choose again, zh-Hans: 重新选择, zh-Hant: 重新選擇}

about_item: {en: "{{ item }}: {{ text }}", zh-Hans: "{{ item }}：{{ text }}", zh-Hant: "{{ item }}：{{ text }}"}
confirm_changes:
  en: |-
    {% for change in changes %}
    {% if loop.length > 1 %}{{ loop.index }}. {% endif %}{{ change }}
    {% endfor %}

    Shall I go ahead{{ " with both" if changes | length == 2 else " with all %d" % changes | length if changes | length > 2 else "" }}?
  zh-Hans: |-
    {% for change in changes %}
    {% if loop.length > 1 %}{{ loop.index }}. {% endif %}{{ change }}
    {% endfor %}

    确认办理{{ "以上 %d 项" % changes | length if changes | length > 1 else "" }}吗？
  zh-Hant: |-
    {% for change in changes %}
    {% if loop.length > 1 %}{{ loop.index }}. {% endif %}{{ change }}
    {% endfor %}

    確認辦理{{ "以上 %d 項" % changes | length if changes | length > 1 else "" }}嗎？
item_declined: {en: "That can't be done, so it stays as it was.", zh-Hans: 无法办理，保持原样。, zh-Hant: 無法辦理，維持原樣。}
item_failed:
  en: Our system failed, so it stays as it was. Please ask me again later.
  zh-Hans: 系统出错，没有办理成功，请稍后再试。
  zh-Hant: 系統出錯，沒有辦理成功，請稍後再試。
item_unclear: {en: This one is unconfirmed., zh-Hans: 这一项的结果还不确定。, zh-Hant: 這一項的結果還不確定。}

address_part_needed:
  en: >-
    Which {{ {'unit': 'flat or unit', 'postcode': 'postal code'}.get(part, part) }} is that address in?
  zh-Hans: "请补充这个地址的{{ {'street': '街道和门牌号', 'unit': '楼栋和房号', 'district': '区县', 'city': '城市', 'state': '省份', 'postcode': '邮编', 'country': '国家或地区'}[part] }}。"
  zh-Hant: "請補充這個地址的{{ {'street': '街道和門牌號碼', 'unit': '樓層和房號', 'district': '鄉鎮市區', 'city': '縣市', 'state': '省份', 'postcode': '郵遞區號', 'country': '國家或地區'}[part] }}。"
requests_dropped:
  en: "I haven't got to {{ 'these' if requests | length > 1 else 'this' }}, so ask again if you still need it: {{ requests | join(', ') }}."
  zh-Hans: "这些还没有办理，如果仍然需要请再告诉我：{{ requests | join('、') }}。"
  zh-Hant: "這些還沒有辦理，如果仍然需要請再告訴我：{{ requests | join('、') }}。"
