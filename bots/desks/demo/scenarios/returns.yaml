# One order on each side of every limit.
scenarios:
  - name: No reason, on day 7
    proved: "202600000401"
    turns:
      - {say: I'd like to send back 202600000401, intent: return_order, outcome: asked}
      - {press: I don't want it, outcome: confirm, says: ["899", You pay]}
      - say: "yes"
        tools: {tool: return_order, result: {return_number: RT77}}
        outcome: done
        says: RT77
        calls: {tool: return_order, with: {reason: unwanted, remedy: refund, amount: 899}}

  - name: No reason, on day 8
    proved: "202600000402"
    turns:
      - {say: "Return 202600000402, I changed my mind", outcome: answered, says: [8 days, 7 days, can't be returned]}

  - name: Faulty, on day 15
    proved: "202600000403"
    turns:
      - {say: 202600000403 屏幕裂了，我要退货, outcome: confirm, says: [质量问题, 我们承担]}
      - {say: 好的, outcome: done, calls: {tool: return_order, with: {reason: faulty}}}

  - name: Faulty, on day 16
    proved: "202600000404"
    turns:
      - {say: 202600000404 螢幕裂了，我要退貨, outcome: answered, says: [16 天, 15 天, 保固]}

  - name: A faulty item can be exchanged
    proved: "202600000202"
    turns:
      - {say: "I want to exchange 202600000202, the screen is cracked", outcome: confirm, says: [exchange, We pay]}
      - {say: "yes", outcome: done, calls: {tool: return_order, with: {remedy: exchange}}}

  - name: The same, with the fault named first
    proved: "202600000202"
    turns:
      - {say: "202600000202 is defective, please exchange it", outcome: confirm, says: exchange}

  - name: A refund of exactly ¥2000 needs no approval
    proved: "202600000407"
    turns:
      - {say: "Return 202600000407, I changed my mind", outcome: confirm, says: "2000"}
      - {say: "yes", outcome: done, calls: return_order}

  - name: A refund of ¥2001 is made only once staff approve
    proved: "202600000408"
    turns:
      - {say: "Return 202600000408, I changed my mind", outcome: confirm, says: "2001"}
      - {say: "yes", outcome: handoff}
      - {staff: approve, minutes_later: 90, outcome: done, calls: {tool: return_order, with: {amount: 2001}}}

  - name: A gift card is excluded
    proved: "202600000409"
    turns:
      - {say: "Return 202600000409, I changed my mind", outcome: answered, says: gift cards}

  - name: Opened earphones are excluded, unless they are faulty
    proved: "202600000203"
    turns:
      - {say: 202600000203 不喜欢，想退, outcome: answered, says: 已拆封}
      - {say: 其实左耳没有声音, outcome: confirm, says: 质量问题}

  - name: Sealed earphones can go back
    proved: "202600000410"
    turns:
      - {say: 202600000410 不喜欢，想退, outcome: confirm, says: "199"}

  - name: A refund before dispatch is offered as a cancellation
    proved: "202600000302"
    turns:
      - {say: I want a refund for 202600000302, outcome: confirm, says: cancel}
      - {say: "yes", outcome: done, calls: cancel_order}

  - name: An order in transit must arrive first
    proved: "202600000101"
    turns:
      - {say: I want to return 202600000101, outcome: answered, says: once it's delivered}

  - name: A correction changes the order before anything is done
    proved: ["202600000103", "202600000401"]
    turns:
      - {say: "Return 202600000103, I changed my mind", outcome: confirm, says: "202600000103"}
      - {say: "Sorry, I meant 202600000401", outcome: [confirm, asked], never_says: "202600000103"}
