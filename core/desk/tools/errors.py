"""The reasons why a tool call fails or is not allowed. Their messages go into traces and alerts, so they hold no
secret.
"""


class ToolError(Exception):
    """The base class of all tool errors."""


class BadArguments(ToolError):
    """The arguments were invalid, so the tool was not called. The message says what to correct."""


class Declined(ToolError):
    """The back end definitely refused the request, and nothing changed."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class ToolFailed(ToolError):
    """A read failed, or a change certainly did not happen."""


class Unavailable(ToolFailed):
    """The back end never accepted the request, so even a change may be retried."""


class OutcomeUnclear(ToolError):
    """The change may or may not have happened, so a reply must claim neither."""


class NotAllowed(Exception):
    """The tool may not be run for this user in this chat, at least not yet."""


class NeedsProof(NotAllowed):
    def __init__(self, record: str) -> None:
        super().__init__(record)
        self.record = record


class NeedsLink(NotAllowed):
    """The user must first be identified by a link from the business's own site."""


class NotTheirs(NeedsLink):
    """The user is a known customer, and the record is another's or doesn't exist."""


class ProofRefused(NotAllowed):
    def __init__(self, *, locked: bool) -> None:
        super().__init__("locked" if locked else "wrong")
        self.locked = locked


class NotPrivate(NotAllowed):
    """Others can read this chat."""
