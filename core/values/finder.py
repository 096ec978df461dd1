"""Finds every value that a message holds, whether or not it was asked for."""

from collections.abc import Collection, Iterable, Mapping

from core.desk.values import Value
from core.state.scan import Find, Scan
from core.values.choices import find_choice
from core.values.codes import find_codes, find_last_digits
from core.values.free_text import find_text
from core.values.numbers import find_number


def find_values(scan: Scan, values: Mapping[str, Value], *, wanted: Collection[str], asked: str | None) -> None:
    """Adds all values to the scan, the most reliable types first. `wanted` values, the open task's, need fewer cues."""

    def of_type(kind: str) -> dict[str, Value]:
        return {
            name: value
            for name, value in values.items()
            if value.type == kind and (name == asked or not value.only_when_asked)
        }

    codes = of_type("code")
    likely = {
        name: value
        for name, value in codes.items()
        if value.starts or name in wanted or scan.cues.compiled(value.cues).search(scan.free)
    }
    find_codes(scan, likely)
    has_code = bool(scan.finds)
    for name, value in of_type("last_digits").items():
        find_last_digits(scan, name, value, bare=False)
    for name in of_type("text"):
        find_text(scan, name, values, wanted=name in wanted)
    for name, value in of_type("last_digits").items():
        if not any(find.name == name for find in scan.finds) and (has_code or name in wanted):
            find_last_digits(scan, name, value, bare=has_code or name == asked or _is_just_digits(scan, value))
    find_codes(scan, codes)
    opaque_only = scan.free
    for name, value in of_type("choice").items():
        scan.free = opaque_only  # One word may name options of two values.
        find_choice(scan, name, value)
    for find in scan.finds:
        scan.take(find.start, find.end)
    for name, value in of_type("number").items():
        find_number(scan, name, value, expected=name == asked or (name in wanted and _is_just_a_number(scan)))
    scan.free = opaque_only
    scan.finds.sort(key=lambda find: find.start)


def _is_just_digits(scan: Scan, value: Value) -> bool:
    """Checks whether the message has only digits, and no more than the value's length.

    A longer number is more likely a mistyped code, and must not cost the customer an attempt.
    """
    words = "".join(character for character in scan.free if not character.isdigit())
    return len(scan.free) - len(words) <= value.length and not scan.cues.rest(words)


def _is_just_a_number(scan: Scan) -> bool:
    """Checks whether the message is only a number, as in "and 4000?" after an answer about 3000."""
    return not scan.finds and scan.cues.rest(scan.free, "reference", "conjunction", "correction").isdigit()


def intended_finds(scan: Scan, finds: Iterable[Find], name: str) -> list[Find]:
    """Returns the distinct finds of one value, without those that the message denies or corrects."""
    named = [find for find in finds if find.name == name]
    kept: list[Find] = []
    for find in [find for find in named if not (find.opaque and scan.is_denied(find.start))] or named:
        if kept and scan.is_corrected(kept[-1].end, find.start):
            kept.pop()
        if all(find.reading.value != other.reading.value for other in kept):
            kept.append(find)
    return kept
