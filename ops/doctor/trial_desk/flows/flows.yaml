values:
  booking: {type: code, pattern: 'B\d{5}', ask: "What is your booking number?"}
  address: {type: text, ask: "Where shall we pick the bike up?"}
