"""Applies the migrations. Each is a file `migrations/versions/NNNN_name.py`, whose revision is that number."""

from pathlib import Path
from threading import Lock

from sqlalchemy import Connection, inspect, text

from core.base.errors import ConfigError

MIGRATIONS = Path(__file__).parents[1] / "migrations"
_ALEMBIC = Lock()  # Alembic keeps its connection in a global, and temporary databases may be migrated concurrently.


def is_current(connection: Connection) -> bool:
    """Returns whether every migration has been applied. It avoids Alembic, whose import would slow every start."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    applied = connection.scalar(text("SELECT version_num FROM alembic_version"))
    known = sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
    if applied and applied not in known:
        raise ConfigError(
            "The database was last used by a newer Frontdesk", fix="Upgrade Frontdesk, or restore a backup."
        )
    return bool(applied == known[-1])


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _ALEMBIC:
        command.upgrade(config, "head")
