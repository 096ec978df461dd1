"""What is stored about a customer: long-term memories, and the notes on the current conversation."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import IntEnum
from typing import Literal, NamedTuple

from pydantic import BaseModel, JsonValue

from core.base.schema import Frozen
from core.llm.tokens import tokens_in
from core.state.scan import Reading

_MOST_OF_A_KIND = 30

_MOST_NOTES, _MOST_SUBJECTS = 48, 8
_EPISODE_TOKENS = 120

Mood = Literal["upset", "pleased"]
MemoryKind = Literal["fact", "episode"] | Mood
_HALF_LIFE_DAYS: dict[MemoryKind, float] = {"fact": 180, "episode": 30, "upset": 14, "pleased": 7}


class Subject(Frozen):
    """Something that a conversation was about and a customer can refer to later, such as a product or an order."""

    name: str
    value: JsonValue


class Memory(Frozen):
    kind: MemoryKind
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


def with_memory_added(memories: Sequence[Memory], new: Memory) -> list[Memory]:
    """Returns the memories with `new` added, newest first. It is ignored if one with its key is at least as recent."""
    if any(old.at >= new.at and old.key == new.key for old in memories):
        return list(memories)
    kept = [old for old in memories if old.at > new.at or not new.supersedes(old)]
    ordered = sorted([new, *kept], key=lambda memory: memory.at, reverse=True)
    surplus = [memory for memory in ordered if memory.kind == new.kind][_MOST_OF_A_KIND:]
    return [memory for memory in ordered if memory not in surplus]


def memory_highlights(memories: Sequence[Memory]) -> list[Memory]:
    """Returns the memories that staff see first: the newest facts, the mood and the last two conversations."""
    most: dict[MemoryKind, int] = {"fact": 4, "upset": 1, "pleased": 1, "episode": 2}
    return [memory for kind in most for memory in [each for each in memories if each.kind == kind][: most[kind]]]


class NoteImportance(IntEnum):
    QUESTION = 1
    STATEMENT = 2
    FIGURE = 3
    CONSTRAINT = 4
    FACT = 5
    """A fact is stored as its own memory. It stays out of the episode, where a newer fact could not replace it."""


class Note(NamedTuple):
    turn: int
    worth: NoteImportance
    text: str


class Notes(BaseModel):
    """A conversation's notes. They hold no proof, address or phone number, so they may go to long-term memory."""

    began: str = ""
    """The ID of the conversation's first turn."""
    at: datetime | None = None
    group: str = ""
    turns: int = 0
    lines: list[Note] = []
    mood: Mood | None = None
    values: dict[str, Reading] = {}
    subjects: list[Subject] = []

    def add(self, worth: NoteImportance, text: str) -> None:
        self.lines = [*(note for note in self.lines if note.text != text), Note(self.turns, worth, text)]
        if len(self.lines) > _MOST_NOTES:
            self.lines.remove(min(self.lines, key=_rank))

    def add_subject(self, subject: Subject) -> None:
        self.subjects = [*(other for other in self.subjects if other != subject), subject][-_MOST_SUBJECTS:]

    def as_episode(self) -> Memory | None:
        """Returns an episode in the customer's own words, or None if nothing was said that is worth keeping."""
        lines = [note for note in self.lines if note.worth < NoteImportance.FACT]
        if not (self.at and (lines or self.subjects)):
            return None
        return Memory(
            kind="episode",
            key=self.began,
            text=" / ".join(
                most_important_notes(lines, _EPISODE_TOKENS) or [str(each.value) for each in self.subjects]
            ),
            at=self.at,
            group=self.group,
            values=self.values,
            subjects=tuple(self.subjects),
        )


def most_important_notes(notes: Iterable[Note], room: int) -> list[str]:
    """Returns the texts of the most important notes that fit in `room` tokens, in their original order."""
    kept = []
    for place, note in sorted(enumerate(notes), key=lambda pair: _rank(pair[1]), reverse=True):
        if (size := tokens_in(note.text) + 1) <= room:
            kept.append((place, note.text))
            room -= size
    return [text for _, text in sorted(kept)]


def _rank(note: Note) -> tuple[int, int]:
    return note.worth, note.turn
