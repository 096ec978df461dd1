"""The exceptions that deny a user access to a tool."""


class NotAllowed(Exception):
    """The tool may not be run for this user in this chat, at least not yet."""


class NeedsProof(NotAllowed):
    def __init__(self, record: str) -> None:
        super().__init__(record)
        self.record = record


class NeedsLink(NotAllowed):
    """The user must first be identified by a link from the business's own site."""


class NotPrivate(NotAllowed):
    """Others can read this chat."""
