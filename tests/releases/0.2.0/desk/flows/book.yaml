values:
  days: {type: number, cues: [days, 天], ask: 'For how many days?'}
steps:
  - call: book_bike
    with: {days: days, price: days * 20}
    confirm: Shall I book a bike for {{ days }} days?
    done: Booked for {{ days }} days, as {{ result }}.
