class NotAllowed(Exception):
    """A tool may not be run for this user, here, yet."""


class NeedsProof(NotAllowed):
    def __init__(self, record: str) -> None:
        super().__init__(record)
        self.record = record


class NeedsLink(NotAllowed):
    """Only a link from the business's own site can tell who this is."""


class NotPrivate(NotAllowed):
    """Others can read this chat."""
