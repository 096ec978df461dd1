"""The customer's side of a hand-off: what a turn does to open a ticket, and while one is open."""

from core.handoff.opening import hand_off, request_approval

__all__ = ["hand_off", "request_approval"]
