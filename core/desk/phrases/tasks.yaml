button_yes: {en: Confirm, zh-Hans: 确认, zh-Hant: 確認}
button_no: {en: Not now, zh-Hans: 先不了, zh-Hant: 先不要}
button_retry: {en: Try again, zh-Hans: 再试一次, zh-Hant: 再試一次}
confirm_change:
  en: "{{ change }}\n{% for name, value in arguments.items() %}\n- {{ name }}: {{ value }}\n{% endfor %}\n\nShall I go ahead?"
  zh-Hans: "{{ change }}\n{% for name, value in arguments.items() %}\n- {{ name }}：{{ value }}\n{% endfor %}\n\n确认办理吗？"
  zh-Hant: "{{ change }}\n{% for name, value in arguments.items() %}\n- {{ name }}：{{ value }}\n{% endfor %}\n\n確認辦理嗎？"
done: {en: That's done., zh-Hans: 已经办好了。, zh-Hant: 已經辦好了。}
declined:
  en: That can't be done now, so nothing has changed. Our staff can tell you more.
  zh-Hans: 目前无法办理，没有做任何更改。详情可以咨询人工客服。
  zh-Hant: 目前無法辦理，沒有做任何更改。詳情可以詢問真人客服。
outcome_unclear:
  en: I got no clear answer from our system, so I can't tell whether that went through. Please don't request it again yet.
  zh-Hans: 系统没有给出明确的结果，我无法确定是否已经办理成功，请先不要重复申请。
  zh-Hant: 系統沒有給出明確的結果，我無法確定是否已經辦理成功，請先不要重複申請。
change_interrupted:
  en: A change that you confirmed has been made, but a fault stopped me from finishing up. Please don't request it again.
  zh-Hans: 您确认的操作已经执行，但之后系统出了问题，后续步骤没能完成。请不要重复申请。
  zh-Hant: 您確認的操作已經執行，但之後系統出了問題，後續步驟沒能完成。請不要重複申請。
too_late_to_stop:
  en: The change above has already been made, and I can't undo it. If you'd like it reversed, our staff can look into that.
  zh-Hans: 上面的操作已经完成，我无法撤销。如果需要恢复，可以转人工客服处理。
  zh-Hant: 上面的操作已經完成，我無法撤銷。如果需要恢復，可以轉真人客服處理。
backed_out:
  en: All right, I'll leave that as it is.
  zh-Hans: 好的，这件事先不办，保持原样。
  zh-Hant: 好的，這件事先不辦，維持原樣。
back_to_task: {en: "Back to where we were:", zh-Hans: 回到刚才的事：, zh-Hant: 回到剛才的事：}
nothing_to_confirm:
  en: That's no longer waiting for an answer, so I've done nothing more. What would you like to do?
  zh-Hans: 目前没有这项等待确认的操作，我没有再做任何更改。请问还需要办理什么？
  zh-Hant: 目前沒有這項等待確認的操作，我沒有再做任何更改。請問還需要辦理什麼？
yes_too_early:
  en: Your yes arrived before my question, so let me ask once more.
  zh-Hans: 您的回复比我的提问先到，所以请再确认一次。
  zh-Hant: 您的回覆比我的提問先到，所以請再確認一次。
yes_too_late:
  en: That confirmation had lapsed, so I haven't acted on it.
  zh-Hans: 刚才的确认已经过期，我还没有办理。
  zh-Hant: 剛才的確認已經過期，我還沒有辦理。
general_answer:
  en: I still can't do that for you right now. This is what our help pages say.
  zh-Hans: 现在还是无法为您办理，先把帮助文档里的说明给您参考。
  zh-Hant: 現在還是無法為您辦理，先把說明文件裡的內容給您參考。
stale:
  en: "Our system isn't answering, so this is how things stood at {{ time }} and may be out of date (cache {{ cache_id }})."
  zh-Hans: "系统暂时没有回应，以下是 {{ time }} 时的情况，可能不是最新的（缓存 {{ cache_id }}）。"
  zh-Hant: "系統暫時沒有回應，以下是 {{ time }} 時的情況，可能不是最新的（快取 {{ cache_id }}）。"

approval_requested:
  en: This needs approval from our staff. I've passed it on, and I'll tell you here once they decide.
  zh-Hans: 这项申请需要人工审批，已经为您提交，有结果我会在这里通知您。
  zh-Hant: 這項申請需要專人審核，已經為您送出，有結果我會在這裡通知您。
approval_pending:
  en: That request is already with our staff for approval. I'll tell you here once they decide.
  zh-Hans: 这项申请已经在等待人工审批，有结果我会在这里通知您。
  zh-Hant: 這項申請已經在等待專人審核，有結果我會在這裡通知您。
approval_granted: {en: Our staff have approved your request., zh-Hans: 您的申请已通过审批。, zh-Hant: 您的申請已通過審核。}
approval_rejected_because:
  en: "Our staff didn't approve your request, so nothing has changed. Their reason: {{ reason }}"
  zh-Hans: 您的申请没有通过审批，未做任何更改。原因：{{ reason }}
  zh-Hant: 您的申請沒有通過審核，未做任何更改。原因：{{ reason }}
approval_rejected:
  en: Our staff didn't approve your request, so nothing has changed. Ask for a person if you'd like to know why.
  zh-Hans: 您的申请没有通过审批，未做任何更改。如需了解原因，可以转人工客服。
  zh-Hant: 您的申請沒有通過審核，未做任何更改。如需了解原因，可以轉真人客服。
tap_to_confirm:
  en: To be safe, please tap Confirm, or reply "yes".
  zh-Hans: 为稳妥起见，请点一下“确认”，或回复“确认”。
  zh-Hant: 為求慎重，請按一下「確認」，或回覆「確認」。
take_your_time: {en: Take your time., zh-Hans: 好的，不着急。, zh-Hant: 好的，您慢慢來。}
