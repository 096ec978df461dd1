"""Resolves references such as "the one I asked about last week" by replacing them with the thing's name."""

from collections.abc import Sequence
from datetime import timedelta

from core.memory.recall import usable_memories
from core.memory.redaction import is_private_value
from core.state.intents import traced_route
from core.state.memory import Memory, Subject
from core.state.scan import Scan
from core.state.turn import Turn
from core.text.cues import Cue
from core.text.language import pick_language

_MOST_OFFERED = 4
_DAYS_AGO: dict[Cue, tuple[float, float]] = {
    "just_now": (0, 0.5),
    "yesterday": (0.3, 3),
    "last_week": (2, 14),
    "last_month": (14, 62),
}

Span = tuple[int, int]


async def resolve_past_reference(turn: Turn, scan: Scan) -> dict[str, str] | None:
    """Maps the name of each thing that the message may refer to, to the message rewritten with that name.

    It returns None if the message should be used as it is. It also restores values from that earlier conversation, such
    as a budget. That opens no record, since each still needs its proof.
    """
    cues = turn.desk.cues
    if not (reference := cues.pattern("past").search(scan.folded)):
        return None
    start, end = _with_its_noun(turn, scan, reference.span())
    has_noun = (start, end) != reference.span()
    if not has_noun and not cues.has(reference[0], "earlier", "last_time", *_DAYS_AGO):
        return None  # A past tense alone, as in "I checked, and it's broken", refers to no earlier conversation.
    with turn.recorder.step("look back", scan.text) as step:
        episodes = await _episodes_meant(turn, reference[0])
        names_it = any(turn.desk.values[find.name].starts for find in scan.finds)
        _restore_values(turn, episodes, all_of_it=not has_noun and not names_it)
        subjects = await _subjects_meant(turn, scan, (start, end), episodes) if has_noun and not names_it else []
        names = [_subject_name(turn, subject) for subject in subjects[:_MOST_OFFERED]]
        step.note(words=scan.original(start, end), episodes=[episode.text for episode in episodes], meant=names)
    before, after = scan.original(0, start), scan.original(end, len(scan.folded))
    turn.memory.unresolved_reference = has_noun and not names_it and not names
    if names or (
        turn.memory.unresolved_reference and not cues.rest(scan.folded[:start] + scan.folded[end:], "reference")
    ):
        return {name: f"{before}{name}{' ' * after[:1].isdigit()}{after}" for name in names}
    return None


def _with_its_noun(turn: Turn, scan: Scan, reference: Span) -> Span:
    """Extends the reference's span over its noun, which comes before it in English and after it in Chinese."""
    pointed_at = [value for value in turn.desk.values.values() if value.starts]
    patterns = [turn.desk.cues.pattern("thing"), *(turn.desk.cues.compiled(value.cues) for value in pointed_at)]
    kinds = {name for value in pointed_at for name in value.instead_of}
    nouns = [match.span() for pattern in patterns for match in pattern.finditer(scan.folded)]
    nouns += [(find.start, find.end) for find in scan.finds if find.name in kinds]
    start, end = reference
    if scan.folded[start:end].isascii():
        for left, right in sorted(nouns, key=lambda span: -span[1]):
            start = left if left < start and not scan.folded[right:start].strip() else start
    else:
        for left, right in sorted(nouns):
            end = right if right > end and not scan.folded[end:left].strip() else end
    return start, end


async def _episodes_meant(turn: Turn, reference: str) -> list[Memory]:
    """Returns the episodes from the named time, newest first, or else the latest one, since people misremember."""
    cues, now = turn.desk.cues, turn.services.clock()
    ended = [memory for memory in await usable_memories(turn) if memory.kind == "episode"]
    current = turn.conversation.notes.as_episode()
    ongoing = [current] if current else []
    when = next((cue for cue in _DAYS_AGO if cues.has(reference, cue)), None)
    ordered = [*ongoing, *ended] if when == "just_now" or not cues.has(reference, "last_time", *_DAYS_AGO) else ended
    episodes = [episode for episode in (*ordered, *ongoing) if episode.subjects or episode.values]
    if when and when != "just_now":
        least, most = (timedelta(days) for days in _DAYS_AGO[when])
        if then := [episode for episode in episodes if least <= now - episode.at <= most]:
            return then
    return episodes[:1]


def _restore_values(turn: Turn, episodes: Sequence[Memory], *, all_of_it: bool) -> None:
    """Copies values from the first episode into the conversation, without replacing the current subject.

    Unless `all_of_it` is true, it only adds missing values, and restores no subject.
    """
    values, remembered = turn.desk.values, turn.conversation.remembered
    then = (
        {name: each for name, each in episodes[0].values.items() if not is_private_value(turn, name)}
        if episodes
        else {}
    )
    for name, reading in then.items():
        if values[name].starts or values[name].instead_of:
            if all_of_it and not remembered.keys() & {name, *values[name].instead_of}:
                remembered[name] = reading
        elif all_of_it or name not in remembered:
            remembered[name] = reading


async def _subjects_meant(turn: Turn, scan: Scan, span: Span, episodes: Sequence[Memory]) -> list[Subject]:
    """Returns the subjects that the reference may mean.

    Its noun narrows them down, and then the rest of the question does: an order has no battery life, for example.
    """
    subjects: list[Subject] = []
    for subject in (subject for episode in episodes for subject in reversed(episode.subjects)):
        if subject not in subjects and not is_private_value(turn, subject.name):
            subjects.append(subject)
    if named := _named_by_noun(turn, scan, span):
        earlier = [each for memory in await usable_memories(turn) for each in reversed(memory.subjects)]
        fitting = [each for each in subjects if each.name in named]
        subjects = fitting or [each for each in earlier if each.name in named][:1] or subjects
    if len({subject.name for subject in subjects}) > 1:
        rest = f"{scan.original(0, span[0])} {scan.original(span[1], len(scan.folded))}"
        routing = await traced_route(turn.desk.router, turn.recorder, rest)
        if flow := turn.desk.intent(routing.intent).flow:
            subjects = [each for each in subjects if each.name in turn.desk.flows[flow].values] or subjects
    return subjects


def _named_by_noun(turn: Turn, scan: Scan, span: Span) -> set[str]:
    words = turn.desk.cues.pattern("past").sub(" ", scan.folded[slice(*span)])
    found = {find.name for find in scan.finds if span[0] <= find.start < span[1]}
    return {
        name
        for name, value in turn.desk.values.items()
        if value.starts and (turn.desk.cues.compiled(value.cues).search(words) or found & set(value.instead_of))
    }


def _subject_name(turn: Turn, subject: Subject) -> str:
    """Returns a name for the subject that the value's extraction rules will recognise."""
    options = turn.desk.values[subject.name].options
    keys = map(str, subject.value if isinstance(subject.value, list) else [subject.value])
    labels = ((key, options[key].label if key in options else None) for key in keys)
    return " / ".join(pick_language(label, turn.language) if label else key for key, label in labels)
