"""The interface of the knowledge base, with its settings and its search results."""

from collections.abc import Sequence
from typing import Annotated, Protocol

from pydantic import AfterValidator, Field, HttpUrl, PositiveFloat, PositiveInt

from core.base.schema import Frozen, Several
from core.text.language import Language

FAQ = "faq/"
"""The folder of published entries. Each is headed by its question, in one wording or several."""


def _public(url: HttpUrl) -> HttpUrl:
    if url.username or url.password:
        raise ValueError("a page's address is shown to customers as its source, so it can't hold a password")
    return url


class RerankSettings(Frozen):
    url: HttpUrl | None = None
    """A rerank endpoint. Without one, the model runs locally."""
    model: str = ""
    """The endpoint's model, a name on the Hugging Face hub, a folder, or `none`."""
    key_variable: str = Field(default="FRONTDESK_RERANK_KEY", pattern=r"^[A-Z_][A-Z0-9_]*$")
    """The name of the environment variable that holds its key."""
    seconds: PositiveFloat = 3


class KnowledgeSettings(Frozen):
    """The `knowledge` section of `desk.yaml`."""

    pages: Several[Annotated[HttpUrl, AfterValidator(_public)]] = ()
    sitemaps: Several[Annotated[HttpUrl, AfterValidator(_public)]] = ()
    docs_url: Annotated[HttpUrl, AfterValidator(_public)] | None = None
    """The address under which the files of `docs/` are published, so that a reply can link to its source."""
    max_pages: PositiveInt = 2000
    max_megabytes: PositiveFloat = 50
    """The size limit for one file or page."""
    parse_seconds: PositiveFloat = 180
    parse_megabytes: int = Field(default=1024, ge=128)
    """The memory limit of each process that reads files."""
    ocr_pages: PositiveInt = 50
    """The most scanned pages that one file may have."""
    min_confidence: float = Field(default=0.7, ge=0, le=1)
    """A question is answerable when the first hit is at least this likely to answer it."""
    rerank: RerankSettings | None = RerankSettings()

    @property
    def max_bytes(self) -> int:
        return int(self.max_megabytes * 2**20)


class RankReason(Frozen):
    signal: str
    value: float
    points: float
    """The points that this signal added. A passage is ranked by the sum of its points."""


class Passage(Frozen):
    id: str
    """The ID of the passage's document: a row's `id`, or else the file's path under `docs/`."""
    title: str
    headings: tuple[str, ...] = ()
    """The headings above the passage, outermost first."""
    text: str
    """The passage in Markdown, as the document has it."""
    language: Language | None = None
    score: float = 0
    """The chance, by the search alone, that this hit answers the question."""
    reasons: tuple[RankReason, ...] = ()
    """The signals that explain the passage's rank."""

    @property
    def section(self) -> tuple[str, tuple[str, ...]]:
        """The key that the parts of one section share."""
        return self.id, self.headings

    @property
    def path(self) -> list[str]:
        """The page's title and the headings under it, without repeats."""
        return list(dict.fromkeys(filter(None, (self.title, *self.headings))))


def scope_of(document: str, headings: Sequence[str]) -> str:
    """Returns the entry of a scope that names this section."""
    return f"{document}#{headings[-1]}" if headings and "#" not in document else document


class SearchResults(Frozen):
    hits: tuple[Passage, ...]
    """The hits, best first. They are returned even when the question is not answerable."""
    confidence: float
    """The chance that the first hit answers the question."""
    answerable: bool
    reranked: bool = False
    marked: bool = False
    """Whether the first hit is what a calibration row gives for this very question."""


class Knowledge(Protocol):
    @property
    def version(self) -> str: ...

    async def search(
        self,
        question: str,
        *,
        scope: Sequence[str] = (),
        also: Sequence[str] = (),
        language: Language | None = None,
        limit: int = 5,
        explain: bool = False,
    ) -> SearchResults:
        """Searches for the question as the customer wrote it.

        Each entry of `scope` is a glob over document IDs, with an optional `#heading`: `shipping*.md#Fees`.
        The best passages of each entry of `also` follow the first `limit` hits, however they rank.
        Of passages that say the same in different languages, the one in `language` comes first.
        With `explain`, each hit has its `reasons`.
        """

    def passages(self, scope: Sequence[str] = ()) -> Sequence[Passage]:
        """Returns every passage within `scope`, in the order of the documents."""
