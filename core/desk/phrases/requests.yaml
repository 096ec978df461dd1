# A request that awaits staff's approval. `request` is its intent's title and its record.

button_withdraw_request: {en: Withdraw request, zh-Hans: 撤回申请, zh-Hant: 撤回申請}
request_pending:
  en: Your request ({{ request }}) is still waiting for our staff's approval. I'll tell you here once they decide.
  zh-Hans: 您的申请（{{ request }}）还在等待人工审批，有结果我会在这里通知您。
  zh-Hant: 您的申請（{{ request }}）還在等待專人審核，有結果我會在這裡通知您。
request_pending_elsewhere:
  en: A request about {{ record }}, made in another chat, is waiting for our staff's approval.
  zh-Hans: "{{ record }} 有一项在其他对话中提交的申请，正在等待人工审批。"
  zh-Hant: "{{ record }} 有一項在其他對話中送出的申請，正在等待專人審核。"
withdraw_which:
  en: Which request would you like to withdraw? The rest will stay with our staff.
  zh-Hans: 您要撤回哪一项申请？其余的会继续等待审批。
  zh-Hant: 您要撤回哪一項申請？其餘的會繼續等待審核。
request_withdrawn:
  en: Your request ({{ request }}) has been withdrawn. It won't be carried out, and our staff have been told.
  zh-Hans: 您的申请（{{ request }}）已撤回，不会再办理，也已通知人工客服。
  zh-Hant: 您的申請（{{ request }}）已撤回，不會再辦理，也已通知客服人員。
request_withdrawing:
  en: I've asked for your request ({{ request }}) to be withdrawn, and I'll tell you here in a moment how it stands.
  zh-Hans: 正在为您撤回申请（{{ request }}），稍后在这里告诉您结果。
  zh-Hant: 正在為您撤回申請（{{ request }}），稍後在這裡告訴您結果。
nothing_to_withdraw:
  en: That request is no longer waiting for approval, so there's nothing to withdraw. Our staff can help if it isn't as you want it.
  zh-Hans: 这项申请已经不在等待审批，无法再撤回。如果结果不是您想要的，可以转人工客服。
  zh-Hant: 這項申請已經不在等待審核，無法再撤回。如果結果不是您想要的，可以轉真人客服。
request_done:
  en: Our staff have approved your request ({{ request }}), and it has been carried out.
  zh-Hans: 您的申请（{{ request }}）已通过审批，并已办理完成。
  zh-Hant: 您的申請（{{ request }}）已通過審核，並已辦理完成。
request_failed:
  en: Our staff approved your request ({{ request }}), but our system couldn't complete it.
  zh-Hans: 您的申请（{{ request }}）已通过审批，但系统没能办理完成。
  zh-Hant: 您的申請（{{ request }}）已通過審核，但系統沒能辦理完成。
request_unclear:
  en: Our staff approved your request ({{ request }}), but I can't tell whether it went through. I've asked them to check, so please don't request it again yet.
  zh-Hans: 您的申请（{{ request }}）已通过审批，但我无法确定是否已经办理成功。已请人工客服核对，请先不要重复申请。
  zh-Hant: 您的申請（{{ request }}）已通過審核，但我無法確定是否已經辦理成功。已請客服人員確認，請先不要重複申請。

# What staff read about it.
staff_request_withdrawn:
  en: The customer withdrew the request for {{ tool }}. Nothing was changed, and it can no longer be approved.
  zh-Hans: 顾客已撤回 {{ tool }} 的申请。没有做任何更改，也不能再批准。
  zh-Hant: 顧客已撤回 {{ tool }} 的申請。沒有做任何更改，也不能再核准。
staff_approved_too_late:
  en: The customer had just withdrawn this request, so the approval changed nothing.
  zh-Hans: 顾客刚刚撤回了这项申请，所以这次批准没有生效。
  zh-Hant: 顧客剛剛撤回了這項申請，所以這次核准沒有生效。
staff_request_failed:
  en: "{{ tool }} was approved, but could not be completed."
  zh-Hans: "{{ tool }} 已批准，但没能办理完成。"
  zh-Hant: "{{ tool }} 已核准，但沒能辦理完成。"
staff_request_unclear:
  en: "{{ tool }} was approved, but may or may not have gone through. Check the back end."
  zh-Hans: "{{ tool }} 已批准，但无法确定是否办理成功，请到后台核对。"
  zh-Hant: "{{ tool }} 已核准，但無法確定是否辦理成功，請到後台確認。"
staff_reason_approval_failed: {en: An approved change failed, zh-Hans: 已批准但办理失败, zh-Hant: 已核准但辦理失敗}
staff_refused_withdrawn:
  en: The customer has withdrawn that request, so there is nothing to decide.
  zh-Hans: 顾客已经撤回这项申请，不需要再审批。
  zh-Hant: 顧客已經撤回這項申請，不需要再審核。
