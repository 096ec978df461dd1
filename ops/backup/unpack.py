"""Validates and unpacks an archive, which may be damaged, malicious or not a backup at all."""

import errno
import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pydantic import ValidationError

from core.base.errors import ConfigError
from core.base.version import __version__
from ops.backup.contents import (
    DATA,
    DATABASE_MEMBER,
    DESK_MEMBER,
    MANIFEST,
    SECRETS,
    Manifest,
    ManifestHeader,
    is_backed_up,
)

_LARGEST_MANIFEST = 50 * 2**20
# zipfile raises RuntimeError for a password or an unknown compression, and ValueError for a corrupt name or offset.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, sqlite3.DatabaseError)


def read_manifest(archive: Path) -> Manifest:
    with _reading(archive) as packed:
        if MANIFEST not in packed.namelist() or packed.getinfo(MANIFEST).file_size > _LARGEST_MANIFEST:
            raise _not_a_backup(archive)
        try:
            release = ManifestHeader.model_validate_json(text := packed.read(MANIFEST)).frontdesk
            if _numbers(release) > _numbers(__version__):
                problem = f"Frontdesk {release} made this backup, and this is {__version__}"
                raise ConfigError(problem, fix="Upgrade Frontdesk first.", file=archive)
            manifest = Manifest.model_validate_json(text)
        except ValidationError:
            raise _not_a_backup(archive) from None
        for name in manifest.files:
            if not (is_backed_up(name) or name in SECRETS) or name == DATA:
                raise _damaged(archive, f"{name!a:.100} is no file of a desk")
        for member in sorted(set(_members(manifest)) - set(packed.namelist())):
            raise _damaged(archive, f"{member!a:.100} is missing")
    return manifest


def unpack(archive: Path, manifest: Manifest, folder: Path) -> None:
    """Extracts only the files that the manifest lists, as regular files, and verifies their checksums."""
    with _reading(archive) as packed:
        members = [packed.getinfo(name) for name in _members(manifest)]
        if (needed := sum(member.file_size for member in members)) > shutil.disk_usage(folder).free:
            raise ConfigError(f"Unpacking it takes {needed / 2**20:,.0f} MB", fix="Make room first.", file=archive)
        for member in members:
            file, name = folder / member.filename, member.filename.removeprefix(DESK_MEMBER)
            file.parent.mkdir(parents=True, exist_ok=True)
            is_private = name in (DATABASE_MEMBER, *SECRETS)
            file.touch(mode=0o600 if is_private else member.external_attr >> 16 & 0o777 | 0o600)
            with packed.open(member) as source, file.open("wb") as target:
                shutil.copyfileobj(source, target)
        with closing(sqlite3.connect(folder / DATABASE_MEMBER)) as database:
            if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise _damaged(archive, "its database is corrupt")
            database.execute("SELECT version_num FROM alembic_version").close()


def _members(manifest: Manifest) -> list[str]:
    return [DATABASE_MEMBER, *(DESK_MEMBER + name for name in manifest.files)]


@contextmanager
def _reading(archive: Path) -> Iterator[ZipFile]:
    with archive.open("rb") as file:
        if file.read(2) != b"PK":
            raise _not_a_backup(archive)
        try:
            with ZipFile(file) as packed:
                yield packed
        except _DAMAGE as error:
            why = ascii(str(error))[1:-1].removeprefix("File is not a zip file")
            raise _damaged(archive, why or "it is cut short") from error
        except OSError as error:
            if error.errno != errno.EINVAL:
                raise
            raise _damaged(archive, "it points outside itself") from error


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", release)[:3]]


def _not_a_backup(archive: Path) -> ConfigError:
    return ConfigError("This is not a Frontdesk backup", fix="Name a file that `frontdesk backup` made.", file=archive)


def _damaged(archive: Path, why: str) -> ConfigError:
    return ConfigError(f"This backup is damaged: {why}", fix="Nothing was changed. Use another copy.", file=archive)
