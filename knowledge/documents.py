from core.frozen import Frozen


class Document(Frozen):
    """A document as Markdown. Every file format is converted to this."""

    id: str
    title: str
    markdown: str
