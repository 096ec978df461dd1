"""Column types that behave the same on SQLite and PostgreSQL."""

import re

from sqlalchemy import BigInteger, Dialect, Integer, Text, TypeDecorator

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite numbers rows only in a column called INTEGER


class AnyText(TypeDecorator[str]):
    """Text from outside. PostgreSQL refuses NUL, and UTF-8 has no lone surrogates: each becomes U+FFFD."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\ufffd", value)
