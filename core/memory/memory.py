"""Long-term memories, and the rules by which a new one replaces older ones."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from core.frozen import Frozen
from core.values.value import Reading

Mood = Literal["upset", "pleased"]
Kind = Literal["fact", "episode"] | Mood

_MOST_OF_A_KIND = 30
_HALF_LIFE_DAYS: dict[Kind, float] = {"fact": 180, "episode": 30, "upset": 14, "pleased": 7}


class Subject(Frozen):
    """Something that a conversation was about and a customer can refer to later, such as a product or an order."""

    name: str
    value: JsonValue


class Memory(Frozen):
    kind: Kind
    key: str
    """A user keeps only the newest memory for each key."""
    text: str
    at: datetime
    group: str = ""
    """The group chat that it was said in, if any. A group can use only the memories made in it."""
    gist: tuple[str, ...] = ()
    """A fact's words, without those that only negate it or mark a change."""
    values: dict[str, Reading] = {}
    subjects: tuple[Subject, ...] = ()
    """An episode's subjects, oldest first. `values` holds what its conversation remembered at the end."""

    def weight(self, now: datetime) -> float:
        days = max((now - self.at).total_seconds(), 0) / 86400
        return float(0.5 ** (days / _HALF_LIFE_DAYS[self.kind]))

    def supersedes(self, earlier: "Memory") -> bool:
        """Checks whether this memory replaces the earlier one, as "I no longer use a Mac" replaces "I use a Mac"."""
        return self.key == earlier.key or (len(earlier.gist) > 1 and set(earlier.gist) <= set(self.gist))


def with_added(memories: Sequence[Memory], new: Memory) -> list[Memory]:
    """Returns the memories with `new` added, newest first. It is ignored if one with its key is at least as recent."""
    if any(old.at >= new.at and old.key == new.key for old in memories):
        return list(memories)
    kept = [old for old in memories if old.at > new.at or not new.supersedes(old)]
    ordered = sorted([new, *kept], key=lambda memory: memory.at, reverse=True)
    surplus = [memory for memory in ordered if memory.kind == new.kind][_MOST_OF_A_KIND:]
    return [memory for memory in ordered if memory not in surplus]


def highlights(memories: Sequence[Memory]) -> list[Memory]:
    """Returns the memories that staff see first: the newest facts, the mood and the last two conversations."""
    most: dict[Kind, int] = {"fact": 4, "upset": 1, "pleased": 1, "episode": 2}
    return [memory for kind in most for memory in [each for each in memories if each.kind == kind][: most[kind]]]
