"""The last check on every reply."""

from core.replies.guard.banned import is_banned
from core.replies.guard.checks import guard

__all__ = ["guard", "is_banned"]
