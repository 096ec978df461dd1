"""The staff's side of a hand-off: tickets, what can be done to them, and what staff read."""
