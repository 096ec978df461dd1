"""Moves messages from the inbox through their turns, and from the outbox to their channels."""
