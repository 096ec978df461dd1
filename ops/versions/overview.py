"""Summarises the state of the rollout and lists the recent versions."""

from datetime import datetime
from itertools import zip_longest

from adapters.store.store import Store
from core.base.schema import Frozen
from core.desk.rollout import Mode
from ops.versions.comparison import Comparison, compare

_LISTED = 15


class ListedVersion(Frozen):
    id: str
    stored_at: datetime
    usable: bool
    changed: tuple[str, ...]
    """The files that differ from the version stored before it."""


class Overview(Frozen):
    live: str
    candidate: str | None
    share: int
    mode: Mode
    previous: str | None
    differing: tuple[str, ...]
    """The files in which the candidate differs from the live version."""
    weakenings: tuple[str, ...]
    """The ways in which the candidate protects customers less than the live version."""
    comparison: Comparison | None
    versions: tuple[ListedVersion, ...]


async def overview(store: Store) -> Overview:
    rollout, stored = await store.versions.rollout(), await store.versions.latest(_LISTED + 1)
    differing: list[str] = []
    if rollout.candidate:
        (live,), (candidate,) = [
            await store.versions.latest(1, starting=name) for name in (rollout.live, rollout.files)
        ]
        differing = candidate.differs_from(live)
    versions = [
        ListedVersion(id=one.id, stored_at=one.stored_at, usable=one.usable, changed=one.differs_from(before or one))
        for one, before in zip_longest(stored, stored[1:])
    ]
    return Overview(
        **rollout.model_dump(include={"live", "share", "mode", "weakenings"}),
        candidate=rollout.candidate,
        previous=rollout.previous,
        differing=tuple(differing),
        comparison=await compare(store.database, rollout),
        versions=tuple(versions[:_LISTED]),
    )
