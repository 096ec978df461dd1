"""Finds the statements that are worth remembering long term: facts about the customer, and their mood."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import takewhile

from core.base.ids import fingerprint
from core.desk.desk import DeskFiles
from core.memory.redaction import Sentence, SentencePart
from core.state.memory import Memory, Mood
from core.state.similarity import words_of
from core.text.cues import Cue, Cues

_SINGLE_FACT_CUES: tuple[Cue, ...] = ("own_name", "home", "contact")
"""A customer has only one fact for each of these cues, so a new statement always replaces the old one."""
LASTING_CUES: tuple[Cue, ...] = (*_SINGLE_FACT_CUES, "lasting")


def make_fact(desk: DeskFiles, text: str, at: datetime, group: str) -> Memory:
    folded = desk.fold(text)
    gist = tuple(sorted(words_of(desk.cues.rest(folded, "negation", "changed"))))
    topic = next((cue for cue in _SINGLE_FACT_CUES if desk.cues.has(folded, cue)), None)
    key = topic or fingerprint("fact", *gist)
    return Memory(kind="fact", key=key, text=text.strip(" ,;，；"), at=at, group=group, gist=gist)


def lasting_statements(cues: Cues, sentence: Sentence) -> Iterator[str]:
    """Yields the lasting statements. Each runs from a clause with a cue to the next cue, question or request."""

    def goes_on(part: SentencePart) -> bool:
        return not (part.asks or cues.has(part.folded, "request", *LASTING_CUES))

    for place, part in enumerate(sentence.parts):
        if states_something_lasting(cues, part):
            yield "".join(each.text for each in (part, *takewhile(goes_on, sentence.parts[place + 1 :])))


def states_something_lasting(cues: Cues, part: SentencePart) -> bool:
    cue = None if part.asks else cues.pattern(*LASTING_CUES).search(part.folded)
    return bool(cue and not cues.has(part.folded[: cue.start()], "supposing"))


def mood_in(cues: Cues, said: Sequence[Sentence]) -> tuple[Mood, str] | None:
    """Returns the customer's mood and the sentence that shows it. A complaint takes precedence over praise."""
    for sentence in said:
        if cues.has(sentence.folded, "anger", "upset"):
            return "upset", sentence.text
    for sentence in said:
        for part in sentence.parts:
            cue = None if part.asks else cues.pattern("pleased").search(part.folded)
            if cue and not cues.has(part.folded[: cue.start()], "negation", "supposing"):
                return "pleased", sentence.text
    return None
