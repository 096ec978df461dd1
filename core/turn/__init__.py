"""One turn, from a message to all that must be committed for it."""
