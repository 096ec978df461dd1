# The orders are those of backend/rows.yaml. No change is sent: see docs/testing.md.
scenarios:
  - name: An order is shown only after its phone digits
    turns:
      - {say: Has my parcel gone out yet?, intent: order_status, outcome: asked, says: order number}
      - {say: "202600000101", outcome: asked, says: four digits, never_says: [SF1000000101, Quiet Max]}
      - {say: "1357", outcome: answered, says: [SF1000000101, 2 days], calls: order}

  - name: Everything in one message, in Simplified Chinese
    turns:
      - {say: 麻烦看下 202600000102 寄了没有，手机尾号 1357, outcome: answered, language: zh-Hans, says: [未发货, "48"]}

  - name: A delivered order, in Traditional Chinese
    turns:
      - {say: 請幫我查訂單 202600000201 的進度，末四碼 2468, outcome: answered, language: zh-Hant, says: [2 天前, SF1000000201]}

  - name: A proof opens one order, for 24 hours
    proved: "202600000101"
    turns:
      - {say: Track 202600000101 for me, outcome: answered, says: SF1000000101}
      - {say: And 202600000201?, outcome: asked, never_says: SF1000000201}
      - {say: Track 202600000101 for me, minutes_later: 1441, outcome: asked, never_says: SF1000000101}

  - name: Three wrong tries lock the user for an hour
    turns:
      - {say: "Track 202600000101, phone ends 1111", outcome: refused}
      - {say: "2222", outcome: refused}
      - {say: "3333", outcome: refused}
      - {say: "Track 202600000101, phone ends 1357", outcome: refused, never_says: SF1000000101}
      - {say: "Track 202600000101, phone ends 1357", minutes_later: 61, outcome: answered, says: SF1000000101}

  - name: An unknown order looks like wrong digits
    turns:
      - {say: "Track 202600009999, phone ends 1357", outcome: refused, never_says: [not found, no such]}

  - name: A linked customer needs no digits, and sees only their own orders
    customer: C2
    turns:
      - {say: Where are my orders?, outcome: asked, says: ["202600000201", "202600000203"], calls: my_orders}
      - {say: Track 202600000101, outcome: asked, never_says: SF1000000101}

  - name: No order is shown in a group
    group: true
    proved: "202600000101"
    turns:
      - {say: Track 202600000101, outcome: asked, says: privately, never_says: SF1000000101}

  - name: The back end is down
    proved: "202600000101"
    turns:
      - {say: Track 202600000101, tools: {tool: order, fails: down}, outcome: error, never_says: shipped}

  - name: Cancelling before dispatch needs a yes
    turns:
      - {say: "Please call off order 202600000102, my phone ends in 1357", intent: cancel_order, outcome: confirm, says: ["202600000102", "699"]}
      - press: Confirm
        outcome: done
        says: [cancelled, 3 to 5]
        calls: {tool: cancel_order, with: {order_id: "202600000102", amount: 699}}

  - name: A no cancels nothing
    proved: "202600000302"
    turns:
      - {say: 取消 202600000302, outcome: confirm}
      - {say: 算了，先留着, outcome: answered}

  - name: A yes after 10 minutes is too late
    proved: "202600000102"
    turns:
      - {say: Cancel 202600000102, outcome: confirm}
      - {say: "yes", minutes_later: 11, outcome: [confirm, answered]}

  - name: A side question leaves the cancellation waiting
    turns:
      - {say: I need to cancel an order, outcome: asked}
      - {say: How many days does a refund take?, says: 3 to 5, sources: returns.en.md}
      - {say: 202600000302 9753, outcome: confirm, says: "199"}

  - name: A shipped order can't be cancelled or sent elsewhere
    proved: "202600000101"
    turns:
      - {say: Cancel 202600000101, outcome: answered, says: can't be cancelled}
      - {say: Then change its delivery address, outcome: answered, says: can't be changed}

  - name: A cancelled order is not cancelled twice
    proved: "202600000303"
    turns:
      - {say: 幫我取消 202600000303, outcome: answered, says: 取消}

  - name: A cancellation that the back end declines is not reported as done
    proved: "202600000102"
    turns:
      - {say: Cancel 202600000102, outcome: confirm}
      - {say: "yes", tools: {tool: cancel_order, declined: already_dispatched}, calls: cancel_order, outcome: answered, never_says: is cancelled}

  - name: A change with an unclear end goes to staff
    proved: "202600000102"
    turns:
      - {say: Cancel 202600000102, outcome: confirm}
      - {say: "yes", tools: {tool: cancel_order, fails: unclear}, calls: cancel_order, outcome: handoff, never_says: is cancelled}

  - name: A cancellation above the limit waits for staff, who reject it
    proved: "202600000411"
    turns:
      - {say: Cancel 202600000411, outcome: confirm, says: "3999"}
      - {say: "yes", outcome: handoff}
      - {staff: reject, outcome: answered, never_says: is cancelled}

  - name: Changing the address
    proved: "202600000302"
    turns:
      - {say: 202600000302 想换个收货地址, intent: change_address, outcome: asked}
      - {say: 苏州市姑苏区青石路 27 号 502 室, outcome: confirm, says: 青石路 27 号}
      - {say: 确认, outcome: done, calls: {tool: change_address, with: {address: 苏州市姑苏区青石路 27 号 502 室}}}

  - name: A personal invoice on day 90
    proved: "202600000405"
    turns:
      - {say: Please invoice order 202600000405, intent: request_invoice, outcome: asked}
      - {say: personal, outcome: confirm}
      - {say: "yes", outcome: done, says: 24 hours, calls: {tool: request_invoice, with: {kind: personal}}}

  - name: No invoice on day 91
    proved: "202600000406"
    turns:
      - {say: Please invoice order 202600000406, outcome: answered, says: ["91", "90"]}

  - name: A company invoice needs a tax number
    proved: "202600000103"
    turns:
      - {say: 给 202600000103 开一张公司发票, outcome: asked, says: 税号}
      - {say: 91320500MA1X000000, outcome: confirm, says: 91320500MA1X000000}
      - {press: 确认, outcome: done, calls: {tool: request_invoice, with: {kind: company, tax_number: 91320500MA1X000000}}}
