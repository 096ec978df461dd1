"""The events that webhooks are sent."""

from typing import Literal, get_args

EventType = Literal[
    "ticket.opened",
    "ticket.message",
    "ticket.claimed",
    "ticket.closed",
    "approval.requested",
    "approval.decided",
    "change.made",
    "rating.given",
    "alert.raised",
]
EVENT_TYPES: tuple[EventType, ...] = get_args(EventType)

WEBHOOKS = "webhook"
"""The channel under which events wait in the outbox. Each webhook is one of its chats."""
