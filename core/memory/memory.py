"""A long-term memory, and what it takes the place of."""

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
    """Something that was talked about and can be pointed back to, such as a product or an order."""

    name: str
    value: JsonValue


class Memory(Frozen):
    kind: Kind
    key: str
    """A user has one memory for each: the newest."""
    text: str
    at: datetime
    group: str = ""
    """The group chat that it was said in, if any. No other memory may be used there."""
    gist: tuple[str, ...] = ()
    """Of a fact: its words, less those that only affirm or deny it."""
    values: dict[str, Reading] = {}
    subjects: tuple[Subject, ...] = ()
    """Of an episode: what the conversation remembered at its end, and all that it was about, oldest first."""

    def weight(self, now: datetime) -> float:
        days = max((now - self.at).total_seconds(), 0) / 86400
        return float(0.5 ** (days / _HALF_LIFE_DAYS[self.kind]))

    def is_about_the_same(self, earlier: "Memory") -> bool:
        """As "I no longer use a Mac" is about "I use a Mac"."""
        return self.key == earlier.key or (len(earlier.gist) > 1 and set(earlier.gist) <= set(self.gist))


def with_added(memories: Sequence[Memory], new: Memory) -> list[Memory]:
    """A user's memories once `new` has joined them, newest first. What comes late or twice changes nothing."""
    if any(old.at >= new.at and old.key == new.key for old in memories):
        return list(memories)
    standing = [old for old in memories if old.at > new.at or not new.is_about_the_same(old)]
    ordered = sorted([new, *standing], key=lambda memory: memory.at, reverse=True)
    surplus = [memory for memory in ordered if memory.kind == new.kind][_MOST_OF_A_KIND:]
    return [memory for memory in ordered if memory not in surplus]


def highlights(memories: Sequence[Memory]) -> list[Memory]:
    """The few that staff should see first: the newest facts, the mood and the last two conversations."""
    most: dict[Kind, int] = {"fact": 4, "upset": 1, "pleased": 1, "episode": 2}
    return [memory for kind in most for memory in [each for each in memories if each.kind == kind][: most[kind]]]
