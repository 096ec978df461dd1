"""Decides which version of a desk answers each user.

Customers get the `live` version. If the files hold a different version, that one is the candidate. While the two are
the same and no trial is running, each edit goes live, unless it weakens the desk's protection.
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
    weakenings: tuple[str, ...] = ()
    """The ways in which the candidate protects customers less. If there are any, it gets no users until promoted."""
    interrupted: bool = False
    """Whether edits were going live until one weakened protection. The next edit that doesn't then goes live."""

    @property
    def candidate(self) -> str | None:
        return self.files if self.files != self.live else None

    @property
    def follows_files(self) -> bool:
        return not self.share and (self.interrupted or not self.candidate)

    @property
    def in_trial(self) -> bool:
        return bool(self.candidate and self.share and not self.weakenings)

    @property
    def previous(self) -> str | None:
        """The version that a roll-back goes to. It is never the candidate, which has been rejected or not promoted."""
        return next((version for version in reversed(self.earlier) if version != self.files), None)

    def version_for(self, user: UserId) -> str:
        """Returns the user's version. Users keep the candidate as its share grows, until the live version changes."""
        if not self.in_trial:
            return self.live
        bucket = int.from_bytes(hashlib.sha256(f"{self.live} {user}".encode(errors="replace")).digest()[:8]) % 100
        return self.files if bucket < self.share else self.live

    def seen(self, folder: str, version: str, now: datetime, weakenings: tuple[str, ...] = ()) -> Self:
        """Notes that `folder` holds `version`, which has these `weakenings` when compared with the live version."""
        if self.folders.get(folder) == version:
            return self
        others = [(name, held) for name, held in self.folders.items() if name != folder][-_REMEMBERED:]
        after = self._with_live(version) if self.follows_files and not weakenings else self
        return after._updated(
            files=version,
            since=self.since if version == self.files else now if self.share else None,
            folders=dict([*others, (folder, version)]),
            weakenings=weakenings,
            interrupted=self.follows_files and bool(weakenings),
        )

    def tried(self, share: int, now: datetime) -> Self:
        return self._updated(share=share, since=self.since or (now if share else None))

    def promoted(self) -> Self:
        if not self.candidate:
            raise ConfigError("There is no candidate: the files hold the live version", fix="Edit the desk first.")
        return self._with_live(self.files)._updated(share=0, since=None, weakenings=(), interrupted=False)

    def roll_back_target(self) -> str:
        """Returns the live version during a trial, since a roll-back only ends that, and otherwise the previous one."""
        if self.candidate and self.share:
            return self.live
        if not self.previous:
            raise ConfigError("No other version was live before this one", fix="Name a stored version to go back to.")
        return self.previous

    def rolled_back(self, to: str, weakenings: tuple[str, ...] = ()) -> Self:
        """Makes `to` live, and forgets the versions since, so that another roll-back can't return to one of them.

        `weakenings` are those of the files when compared with `to`.
        """
        if to == self.live:
            return self._updated(share=0)
        earlier = self.earlier[: self.earlier.index(to)] if to in self.earlier else self.earlier
        return self._updated(live=to, earlier=earlier, share=0, since=None, weakenings=weakenings, interrupted=False)

    def switched(self, mode: Mode) -> Self:
        return self._updated(mode=mode)

    def _with_live(self, version: str) -> Self:
        earlier = tuple(each for each in (*self.earlier, self.live) if each and each != version)
        return self._updated(live=version, earlier=earlier[-_REMEMBERED:])

    def _updated(self, **changes: object) -> Self:
        return self.model_copy(update=changes)
