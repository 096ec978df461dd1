"""The context in which a follow-up question is read."""

from core.frozen import Frozen


class Topic(Frozen):
    """The last question that the documents answered."""

    question: str
    """The question, joined with any earlier questions that it followed up."""
    message: str
    """The start of the message that asked the question. It shows whether anything has been said since."""
    document: str
    headings: tuple[str, ...] = ()
    """The headings of the section that answered the question."""
    kinds: tuple[str, ...] = ()
    """The kinds of thing that the question asked for, such as a duration or a price."""
    mentions: tuple[str, ...] = ()
    """The places and similar things that the question named."""
