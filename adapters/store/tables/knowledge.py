"""The tables for the knowledge base's sources and embeddings."""

from sqlmodel import Field, SQLModel

from adapters.store.db.columns import AnyText


class EmbeddingRow(SQLModel, table=True):
    __tablename__ = "embeddings"

    encoder: str = Field(primary_key=True)
    digest: str = Field(primary_key=True)
    vector: bytes


class SourceRow(SQLModel, table=True):
    __tablename__ = "sources"

    name: str = Field(primary_key=True, sa_type=AnyText)
    stamp: str
    """An ID that changes with every write."""
    source: str = Field(sa_type=AnyText)
    """A `Source`, as JSON."""
