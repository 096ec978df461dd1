"""Column types that behave the same on SQLite and PostgreSQL, and the JSON serialiser for them."""

import json
import re

from pydantic import BaseModel
from pydantic_core import PydanticSerializationError
from sqlalchemy import BigInteger, Dialect, Integer, Text, TypeDecorator

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite auto-increments only a column of type INTEGER.


class AnyText(TypeDecorator[str]):
    """A column for untrusted text. NUL, which PostgreSQL rejects, and lone surrogates are stored as U+FFFD."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\ufffd", value)


def as_json(value: BaseModel) -> str:
    """Serialises a model as JSON for an `AnyText` column."""
    try:
        return value.model_dump_json()
    except PydanticSerializationError:  # The value holds a lone surrogate, which only the slower `json` module accepts.
        return json.dumps(value.model_dump(mode="json"), ensure_ascii=False, separators=(",", ":"))
