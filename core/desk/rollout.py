"""Which version of a desk answers whom.

Customers get the `live` version. The version that the files hold is the candidate whenever it is another. While the
two are the same and no trial runs, the live version follows each edit.
"""

import hashlib
from datetime import datetime
from typing import Literal, Self

from core.errors import Mistake
from core.frozen import Frozen
from core.ids import UserId

Mode = Literal["auto", "drafts", "staff"]
"""The bot replies by itself; its replies wait for staff's approval; or every message goes to staff."""

_REMEMBERED = 20


class Rollout(Frozen):
    live: str = ""
    files: str = ""
    share: int = 0
    """The candidate's users, in percent."""
    since: datetime | None = None
    """When the candidate was first given users."""
    earlier: tuple[str, ...] = ()
    """Those that were live before, the latest last."""
    folders: dict[str, str] = {}
    """What each copy of the desk's folder last held, so that an old copy starting up is not taken for an edit."""
    mode: Mode = "auto"

    @property
    def candidate(self) -> str | None:
        return self.files if self.files != self.live else None

    @property
    def follows_files(self) -> bool:
        return not (self.candidate or self.share)

    def version_for(self, user: UserId) -> str:
        """A user stays with the candidate as its share grows. The next live version draws new lots."""
        if not (self.candidate and self.share):
            return self.live
        lot = int.from_bytes(hashlib.sha256(f"{self.live} {user}".encode(errors="replace")).digest()[:8]) % 100
        return self.files if lot < self.share else self.live

    def seen(self, folder: str, version: str, now: datetime) -> Self:
        if self.folders.get(folder) == version:
            return self
        others = [(name, held) for name, held in self.folders.items() if name != folder][-_REMEMBERED:]
        after = self._with_live(version) if self.follows_files else self
        since = self.since if version == self.files else now if self.share else None
        return after._but(files=version, since=since, folders=dict([*others, (folder, version)]))

    def tried(self, share: int, now: datetime) -> Self:
        return self._but(share=share, since=self.since or (now if share else None))

    def promoted(self) -> Self:
        if not self.candidate:
            raise Mistake("There is no candidate: the files hold the live version", fix="Edit the desk first.")
        return self._with_live(self.files)._but(share=0, since=None)

    def rolled_back(self, to: str | None = None) -> Self:
        """Ends a trial if one has a candidate, and otherwise goes back one version."""
        if to:
            return self._with_live(to)._but(share=0, since=None)
        if self.candidate and self.share:
            return self._but(share=0)
        if not self.earlier:
            raise Mistake("No other version was live before this one", fix="Name a stored version to go back to.")
        return self._but(live=self.earlier[-1], earlier=self.earlier[:-1], share=0, since=None)

    def switched(self, mode: Mode) -> Self:
        return self._but(mode=mode)

    def _with_live(self, version: str) -> Self:
        earlier = tuple(each for each in (*self.earlier, self.live) if each and each != version)
        return self._but(live=version, earlier=earlier[-_REMEMBERED:])

    def _but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)
