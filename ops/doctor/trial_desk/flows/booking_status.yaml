steps:
  - collect: booking
  - reply: It is in the workshop.
