"""The ways a call ends badly. Their messages go into traces and alerts, so they hold no secret."""


class ToolError(Exception):
    """Any of those below."""


class BadArguments(ToolError):
    """The tool was not called. The message says what to put right."""


class Declined(ToolError):
    """The back end's clear no. Nothing changed."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class ToolFailed(ToolError):
    """A read failed, or a change certainly did not happen."""


class Unavailable(ToolFailed):
    """The back end never took the request up, so even a change may be tried again."""


class OutcomeUnclear(ToolError):
    """The change may or may not have happened. Claim neither."""
