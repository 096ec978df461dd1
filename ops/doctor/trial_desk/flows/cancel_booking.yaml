steps:
  - collect: booking
  - confirm: Shall I cancel {{ booking }}?
