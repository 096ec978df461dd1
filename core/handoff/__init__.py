"""Hand-off to staff: opening a ticket, the queue, what staff can do and what they read."""
