"""Reports disk and database failures as short messages, without a traceback."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from core.base.errors import ConfigError


@contextmanager
def explain_storage_errors(failure: str) -> Iterator[None]:
    """Turns a disk or database error into a `ConfigError` whose message starts with `failure`."""
    fix = "Check the path, its permissions and the free space."
    try:
        with explain_database_errors(failure):
            yield
    except OSError as error:
        file = Path(error.filename) if error.filename else None
        raise ConfigError(f"{failure}: {error.strerror or error}", fix=fix, file=file) from error


@contextmanager
def explain_database_errors(failure: str) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        why = str(getattr(error, "orig", error)).partition("\n")[0]
        raise ConfigError(
            f"{failure}: {why}", fix="Check that the database is up, can be written and has room."
        ) from error
