from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from core.base.errors import ConfigError


@contextmanager
def serve_lock(desk: Path) -> Iterator[None]:
    """Holds the lock that lets only one process serve a desk. The system frees it if the process dies."""
    try:
        (desk / "data").mkdir(mode=0o700, exist_ok=True)
        held = FileLock(desk / "data" / "serve.lock").acquire(timeout=1)
    except Timeout as error:
        raise ConfigError(
            "This desk is already being served", fix="Stop the other `frontdesk serve`.", file=desk
        ) from error
    except OSError as error:
        raise ConfigError(
            f"data/ can't be written: {error.strerror}", fix="Check its permissions.", file=desk
        ) from error
    with held:
        yield
