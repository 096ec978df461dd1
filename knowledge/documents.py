from core.frozen import Frozen


class Document(Frozen):
    """What every format is read into."""

    id: str
    title: str
    markdown: str
