"""Column types that behave the same on SQLite and PostgreSQL."""

import re

from sqlalchemy import BigInteger, Dialect, Integer, Text, TypeDecorator

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite auto-increments only a column of type INTEGER.


class AnyText(TypeDecorator[str]):
    """A column for untrusted text. NUL, which PostgreSQL rejects, and lone surrogates are stored as U+FFFD."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\ufffd", value)
