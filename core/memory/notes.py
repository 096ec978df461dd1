"""The running summary of a conversation, made of the customer's own sentences ranked by importance."""

from collections.abc import Iterable
from datetime import datetime
from enum import IntEnum
from typing import NamedTuple

from pydantic import BaseModel

from core.memory.memory import Memory, Mood, Subject
from core.prompting.tokens import tokens_in
from core.values.value import Reading

_MOST_NOTES, _MOST_SUBJECTS = 48, 8
_EPISODE_TOKENS = 120


class Worth(IntEnum):
    QUESTION = 1
    STATEMENT = 2
    FIGURE = 3
    CONSTRAINT = 4
    FACT = 5
    """A fact is stored as its own memory. It stays out of the episode, where a newer fact could not replace it."""


class Note(NamedTuple):
    turn: int
    worth: Worth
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

    def add(self, worth: Worth, text: str) -> None:
        self.lines = [*(note for note in self.lines if note.text != text), Note(self.turns, worth, text)]
        if len(self.lines) > _MOST_NOTES:
            self.lines.remove(min(self.lines, key=_rank))

    def talk_about(self, subject: Subject) -> None:
        self.subjects = [*(other for other in self.subjects if other != subject), subject][-_MOST_SUBJECTS:]

    def as_episode(self) -> Memory | None:
        """Returns an episode in the customer's own words, or None if nothing was said that is worth keeping."""
        lines = [note for note in self.lines if note.worth < Worth.FACT]
        if not (self.at and (lines or self.subjects)):
            return None
        return Memory(
            kind="episode",
            key=self.began,
            text=" / ".join(best(lines, _EPISODE_TOKENS) or [str(each.value) for each in self.subjects]),
            at=self.at,
            group=self.group,
            values=self.values,
            subjects=tuple(self.subjects),
        )


def best(notes: Iterable[Note], room: int) -> list[str]:
    """Returns the texts of the most important notes that fit in `room` tokens, in their original order."""
    kept = []
    for place, note in sorted(enumerate(notes), key=lambda pair: _rank(pair[1]), reverse=True):
        if (size := tokens_in(note.text) + 1) <= room:
            kept.append((place, note.text))
            room -= size
    return [text for _, text in sorted(kept)]


def _rank(note: Note) -> tuple[int, int]:
    return note.worth, note.turn
