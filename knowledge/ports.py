"""The interfaces that the knowledge base needs from other packages."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from typing import Literal, NamedTuple, Protocol, TypeVar

from core.base.encoder import Vectors
from knowledge.sources import Source

T = TypeVar("T")


class Sandbox(Protocol):
    async def run(self, function: Callable[..., T], *args: object, seconds: float) -> T:
        """Runs the function in another process. Raises `TimeoutError`, or `ChildProcessError` if the process dies."""


class SourceStore(Protocol):
    async def load(self) -> list[Source]:
        """Returns all sources. The call is cheap if few have changed since the last one."""

    async def change(self, saved: Sequence[Source], removed: Collection[str]) -> None:
        """Saves and removes sources in one transaction."""


class VectorStore(Protocol):
    async def load(self, encoder: str, digests: Sequence[str]) -> dict[str, Vectors]: ...

    async def save(self, encoder: str, vectors: Mapping[str, Vectors]) -> None: ...

    async def count(self) -> int: ...

    async def keep_only(self, encoder: str, digests: Set[str]) -> None: ...


class Fetched(NamedTuple):
    content: bytes
    media_type: str
    validators: dict[str, str]
    address: str
    """Where it came from, after any redirects."""
    charset: str | None


class Fetcher(Protocol):
    def allows(self, url: str) -> bool:
        """Returns whether the URL is on one of the hosts that the desk lists."""

    async def fetch(self, url: str, validators: Mapping[str, str]) -> Fetched | None:
        """Fetches a page, or returns None if it has not changed. Raises `Unreadable` if the fetch fails."""


class RerankFailed(Exception):
    """The reranker failed. The message contains no secret and is safe to log."""


class Reranker(Protocol):
    @property
    def kind(self) -> Literal["cross_encoder", "endpoint"]:
        """The scorer that weighs its scores. The local cross-encoder settles doubts, and an endpoint always decides."""

    @property
    def ready(self) -> bool:
        """Whether it can be used. A local model is not ready until it has been downloaded."""

    async def score(self, question: str, texts: Sequence[str]) -> Sequence[float] | None:
        """Returns the log-odds that each text answers the question, or None if the reranker is too busy."""


Progress = Callable[[str, int, int], None]
"""A callback that receives the name of the stage, the number of items done and the total."""

SCANNING = "Scanning"
"""The stage of OCR. The source's name follows it after a space."""


def no_progress(stage: str, done: int, total: int) -> None:
    """Ignores progress reports."""
