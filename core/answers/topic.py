"""What a follow-up leans on."""

from core.frozen import Frozen


class Topic(Frozen):
    """The last question that the documents answered."""

    question: str
    """With the questions that it followed up, if any."""
    message: str
    """The start of the message that asked it, to tell whether anything was said since."""
    document: str
    headings: tuple[str, ...] = ()
    """The section that answered it."""
    kinds: tuple[str, ...] = ()
    """What it asked for, such as a duration or a price."""
    mentions: tuple[str, ...] = ()
    """The places and the like that it named."""
