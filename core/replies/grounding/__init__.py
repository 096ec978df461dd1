"""Checks that the evidence supports what a model wrote."""

from core.replies.grounding.checks import invented, ungrounded

__all__ = ["invented", "ungrounded"]
