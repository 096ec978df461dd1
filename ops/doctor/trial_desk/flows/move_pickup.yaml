steps:
  - collect: booking
  - collect: address
  - confirm: Shall we come to {{ address }}?
