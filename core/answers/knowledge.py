"""What the core needs of the knowledge base."""

from collections.abc import Sequence
from typing import Protocol

from core.frozen import Frozen
from core.text.language import Language


class KnowledgeSettings(Frozen):
    """The `knowledge` section of `desk.yaml`."""


class Passage(Frozen):
    id: str
    """Its document: a row's `id`, else the file's path under `docs/`."""
    title: str
    headings: tuple[str, ...] = ()
    """The path of headings above it, outermost first."""
    text: str
    """Markdown, as the document has it."""
    language: Language | None = None
    score: float = 0
    """From 0 to 1; it orders the hits of one search."""


class Findings(Frozen):
    hits: tuple[Passage, ...]
    """Best first, even when not answerable."""
    confidence: float
    """The chance that the first hit answers the question."""
    answerable: bool


class Knowledge(Protocol):
    @property
    def version(self) -> str: ...

    async def search(
        self, question: str, *, scope: Sequence[str] = (), language: Language | None = None, limit: int = 5
    ) -> Findings:
        """Searches for the question as the customer wrote it.

        Each entry of `scope` is a glob over document IDs, with an optional `#heading`: `shipping*.md#Fees`.
        Of passages that say the same in different languages, the one in `language` comes first.
        """

    def passages(self, scope: Sequence[str] = ()) -> Sequence[Passage]:
        """Every passage within `scope`, in the order of the documents."""
