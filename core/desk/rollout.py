"""Decides which version of a desk answers each user.

Customers get the `live` version. If the files hold a different version, that one is the candidate. While the two are
the same and no trial is running, each edit goes live.
"""

import hashlib
from datetime import datetime
from typing import Literal, Self

from core.base.errors import ConfigError
from core.base.ids import UserId
from core.base.schema import Frozen

Mode = Literal["auto", "drafts", "staff"]
"""In `auto` the bot replies itself, in `drafts` staff approve each reply, and in `staff` every message goes to staff.
"""

_REMEMBERED = 20


class Rollout(Frozen):
    live: str = ""
    files: str = ""
    share: int = 0
    """The percentage of users who get the candidate."""
    since: datetime | None = None
    """When the candidate was first given users."""
    earlier: tuple[str, ...] = ()
    """The versions that were live before, oldest first."""
    folders: dict[str, str] = {}
    """The last version seen in each copy of the desk's folder, so that an old copy starting up isn't read as an edit.
    """
    mode: Mode = "auto"

    @property
    def candidate(self) -> str | None:
        return self.files if self.files != self.live else None

    @property
    def follows_files(self) -> bool:
        return not (self.candidate or self.share)

    def version_for(self, user: UserId) -> str:
        """Returns the user's version. Users keep the candidate as its share grows, until the live version changes."""
        if not (self.candidate and self.share):
            return self.live
        bucket = int.from_bytes(hashlib.sha256(f"{self.live} {user}".encode(errors="replace")).digest()[:8]) % 100
        return self.files if bucket < self.share else self.live

    def seen(self, folder: str, version: str, now: datetime) -> Self:
        if self.folders.get(folder) == version:
            return self
        others = [(name, held) for name, held in self.folders.items() if name != folder][-_REMEMBERED:]
        after = self._with_live(version) if self.follows_files else self
        since = self.since if version == self.files else now if self.share else None
        return after._updated(files=version, since=since, folders=dict([*others, (folder, version)]))

    def tried(self, share: int, now: datetime) -> Self:
        return self._updated(share=share, since=self.since or (now if share else None))

    def promoted(self) -> Self:
        if not self.candidate:
            raise ConfigError("There is no candidate: the files hold the live version", fix="Edit the desk first.")
        return self._with_live(self.files)._updated(share=0, since=None)

    def rolled_back(self, to: str | None = None) -> Self:
        """Goes back to version `to`. Without it, ends a running trial, or else goes back one version."""
        if to:
            return self._with_live(to)._updated(share=0, since=None)
        if self.candidate and self.share:
            return self._updated(share=0)
        if not self.earlier:
            raise ConfigError("No other version was live before this one", fix="Name a stored version to go back to.")
        return self._updated(live=self.earlier[-1], earlier=self.earlier[:-1], share=0, since=None)

    def switched(self, mode: Mode) -> Self:
        return self._updated(mode=mode)

    def _with_live(self, version: str) -> Self:
        earlier = tuple(each for each in (*self.earlier, self.live) if each and each != version)
        return self._updated(live=version, earlier=earlier[-_REMEMBERED:])

    def _updated(self, **changes: object) -> Self:
        return self.model_copy(update=changes)
