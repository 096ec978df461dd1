"""What the knowledge base needs from outside."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from typing import NamedTuple, Protocol, TypeVar

from core.encoding import Vectors
from knowledge.sources import Source

T = TypeVar("T")


class Sandbox(Protocol):
    async def run(self, function: Callable[..., T], *args: object, seconds: float) -> T:
        """Raises `TimeoutError` after `seconds`, and `ChildProcessError` if the function takes its process down."""


class SourceStore(Protocol):
    async def load(self) -> list[Source]:
        """Cheap when little has changed since the last call."""

    async def change(self, saved: Sequence[Source], removed: Collection[str]) -> None:
        """All of it or none."""


class VectorStore(Protocol):
    async def load(self, encoder: str, digests: Sequence[str]) -> dict[str, Vectors]: ...

    async def save(self, encoder: str, vectors: Mapping[str, Vectors]) -> None: ...

    async def count(self) -> int: ...

    async def keep_only(self, encoder: str, digests: Set[str]) -> None: ...


class Fetched(NamedTuple):
    content: bytes
    media_type: str
    validators: dict[str, str]


class Fetcher(Protocol):
    def allows(self, url: str) -> bool:
        """Whether it is on one of the hosts that the desk lists."""

    async def fetch(self, url: str, validators: Mapping[str, str]) -> Fetched | None:
        """None if it has not changed. Raises a `Mistake` if it can't be had."""


class RerankFailed(Exception):
    """The message holds no secret."""


class Reranker(Protocol):
    async def score(self, question: str, texts: Sequence[str]) -> Sequence[float]:
        """From 0 to 1, how well each text answers the question."""
