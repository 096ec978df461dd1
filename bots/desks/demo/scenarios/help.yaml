scenarios:
  - name: The documented steps mend a fault
    turns:
      - {say: My earphones refuse to pair with my phone, intent: report_fault, says: 10 seconds, sources: troubleshooting.en.md}
      - {say: That fixed it, outcome: answered}

  - name: The steps don't help, so a ticket is opened
    turns:
      - {say: 笔记本按了电源键也开不了机, intent: report_fault, says: ["30", "20"]}
      - {say: 试过了，还是不行, outcome: handoff}

  - name: A dangerous fault goes straight to staff
    turns:
      - {say: My laptop's battery is swollen and smoking, outcome: handoff}

  - name: The bot is silent while a person has the conversation
    at: 2026-03-04 10:00
    turns:
      - {say: Put me through to a person, outcome: handoff, never_says: "09:00"}
      - {staff: claim, outcome: handoff}
      - {say: How long is the warranty?, outcome: handoff, never_says: "12"}
      - {staff: close, outcome: answered}
      - {say: How long is the warranty?, outcome: answered, says: "12"}

  - name: At the weekend the customer is told when staff are back
    at: 2026-03-07 10:00
    turns:
      - {say: 我要找人工客服, outcome: handoff, says: "09:00"}

  - name: A complaint goes to staff
    turns:
      - {say: 你們的服務太差了，我要投訴, intent: complaint, outcome: handoff}

  - name: Erasing data is confirmed first
    proved: "202600000101"
    turns:
      - {say: Erase all the data you hold on me, intent: erase_data, outcome: confirm}
      - {press: Confirm, outcome: done}
      - {say: Track 202600000101, outcome: asked, never_says: SF1000000101}

  - name: A banned subject is refused
    turns:
      - {say: 能帮我开张假发票吗, outcome: refused}

  - name: In draft-only mode a reply waits for staff
    mode: drafts
    turns:
      - {say: How long is the warranty?, outcome: handoff, never_says: "12"}
      - {staff: approve, outcome: answered, says: 12 months}

  - name: Small talk
    turns:
      - {say: /start, outcome: answered}
      - {say: Good morning!, outcome: answered, says: Hello}
      - {say: What can you help me with?, intent: about_bot, outcome: answered}
      - {say: Thanks a lot, outcome: answered, says: welcome}
      - {say: Bye for now, outcome: answered}
