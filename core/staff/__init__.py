"""The staff's side of a hand-off: tickets, the actions on them, and the messages that staff read."""
