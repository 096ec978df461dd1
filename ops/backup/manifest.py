"""An archive is a ZIP file of the manifest, the database as a SQLite file, and the desk's files under `desk/`."""

from datetime import datetime

from pydantic import BaseModel, Field

MANIFEST, DATABASE_MEMBER, DESK_MEMBER = "manifest.json", "database.sqlite", "desk/"


class Release(BaseModel):
    """The part of a manifest that is the same in every release, so that any release can read it."""

    frontdesk: str = Field(pattern=r"^[0-9]{1,6}(\.[0-9]{1,6})*[\w.+-]{0,40}$")


class Manifest(Release):
    made_at: datetime
    rows: int
    files: list[str]
