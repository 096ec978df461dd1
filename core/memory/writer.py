"""Writes a turn to memory. This needs no database query, encoder or model."""

import re
from collections.abc import Sequence

from core.memory.recall import group_of
from core.memory.redaction import HIDDEN, Sentence, is_private_value, redacted_sentences, scan_of
from core.memory.statements import LASTING_CUES, lasting_statements, make_fact, mood_in, states_something_lasting
from core.replies.composer import outcome_of
from core.state.draft import Draft
from core.state.memory import Memory, NoteImportance, Subject
from core.state.turn import Turn
from core.text.cues import Cue

_FIGURE = re.compile(r"(?<![a-z\d])\d|[二两三四五六七八九十][十百千万岁个天点号]")
_SMALL_WORDS: tuple[Cue, ...] = ("greeting", "thanks", "goodbye", "yes", "agreement", "no", "back_out")


def update_memory(turn: Turn, drafts: Sequence[Draft]) -> None:
    """Adds the turn to the conversation's notes, and anything lasting to the user's memories."""
    outcome = "asked" if turn.case.awaits_person and not drafts else outcome_of(drafts)
    if outcome == "refused" or turn.message.from_staff:
        return
    notes = turn.conversation.notes
    notes.began, notes.at = notes.began or turn.recorder.trace_id, turn.services.clock()
    notes.group, notes.turns = group_of(turn.message), notes.turns + 1
    said = redacted_sentences(turn) if turn.message.text and not turn.message.command else []
    for sentence in said:
        if worth := _importance_of(turn, sentence):
            notes.add(worth, sentence.text)
    if outcome in ("done", "handoff") and turn.intent:
        notes.add(NoteImportance.FIGURE, f"[{turn.intent}: {outcome}]")
    _note_values(turn)
    if turn.desk.settings.memory.long_term and (lasting := _long_term_memories(turn, said)):
        with turn.recorder.step("remember") as step:
            step.note(memories=[f"{memory.kind}: {memory.text}" for memory in lasting])
        turn.memory.written += lasting


def memories_to_store(turn: Turn) -> tuple[Memory, ...]:
    """Returns the memories to commit with the turn.

    They include the episode that ended as this turn began, in case the scheduled job has not stored it yet.
    """
    if turn.erase_user or not turn.desk.settings.memory.long_term:
        return ()
    return tuple(filter(None, (turn.conversation.ended, *turn.memory.written)))


def memory_fallback_reply(turn: Turn) -> Draft | None:
    """Returns a better reply than "I don't know", if the message has one.

    That is so when it refers to something that is not in memory, or only states a fact about the customer.
    """
    if turn.memory.unresolved_reference:
        return turn.say("asked", "past_unknown")
    cues = turn.desk.cues
    if not (
        turn.desk.settings.memory.long_term and turn.memory.scan and cues.has(turn.memory.scan.folded, *LASTING_CUES)
    ):
        return None
    parts = [
        part
        for sentence in redacted_sentences(turn)
        for part in sentence.parts
        if cues.rest(part.folded, "greeting", "joiner")
    ]
    only_that = parts and all(states_something_lasting(cues, part) for part in parts)
    return turn.say("answered", "noted") if only_that else None


def _importance_of(turn: Turn, sentence: Sentence) -> NoteImportance | None:
    cues = turn.desk.cues
    parts = [part for part in sentence.parts if len(cues.rest(part.folded, *_SMALL_WORDS)) > 1]
    if not parts:
        return None
    if cues.has(sentence.folded, "constraint", *LASTING_CUES):
        return (
            NoteImportance.FACT
            if all(states_something_lasting(cues, part) for part in parts)
            else NoteImportance.CONSTRAINT
        )
    if stated := [part for part in parts if not part.asks]:
        return (
            NoteImportance.FIGURE if any(_FIGURE.search(part.folded) for part in stated) else NoteImportance.STATEMENT
        )
    return NoteImportance.QUESTION


def _note_values(turn: Turn) -> None:
    notes, before = turn.conversation.notes, turn.conversation.notes.values
    notes.values = {
        name: each for name, each in turn.conversation.remembered.items() if not is_private_value(turn, name)
    }
    for name, reading in notes.values.items():
        if turn.desk.values[name].starts and (name not in before or before[name].value != reading.value):
            notes.add_subject(Subject(name=name, value=reading.value))
    for find in scan_of(turn).finds if turn.message.text else ():
        # The proof may have gone unrecognised in an earlier message, so it is removed from older notes too.
        if find.name == turn.desk.settings.identity.proof:
            proof = re.compile(rf"(?<!\d){re.escape(str(find.reading.value))}(?!\d)")
            notes.lines = [note._replace(text=proof.sub(HIDDEN, note.text)) for note in notes.lines]


def _long_term_memories(turn: Turn, said: Sequence[Sentence]) -> list[Memory]:
    notes, cues, now = turn.conversation.notes, turn.desk.cues, turn.services.clock()
    found = [make_fact(turn.desk, text, now, notes.group) for each in said for text in lasting_statements(cues, each)]
    if (shown := mood_in(cues, said)) and shown[0] != notes.mood:
        notes.mood = shown[0]
        found.append(Memory(kind=shown[0], key="mood", text=shown[1], at=now, group=notes.group))
    return found
