"""Whether a model's text stands on the evidence."""

from core.replies.grounding.checks import invented, ungrounded

__all__ = ["invented", "ungrounded"]
