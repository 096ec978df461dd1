"""Finds every value that a message holds, whether or not it was asked for."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date

from core.desk.values import Value
from core.state.scan import Find, Scan
from core.values.addresses import find_address
from core.values.choices import find_choice
from core.values.codes import find_codes, find_last_digits
from core.values.contacts import find_email, find_name, find_phone
from core.values.dates import find_dates
from core.values.free_text import find_text
from core.values.numbers import find_number


def find_values(
    scan: Scan, values: Mapping[str, Value], *, wanted: Collection[str], asked: str | None, today: date | None = None
) -> None:
    """Adds all values to the scan, the most reliable types first. `wanted` values, the open task's, need fewer cues.

    Dates are looked for only if `today` is given.
    """
    answers = {name for name, value in values.items() if asked in (name, *value.asked_with)}

    def of_type(kind: str) -> dict[str, Value]:
        return {
            name: value
            for name, value in values.items()
            if value.type == kind and (name in answers or not value.only_when_asked)
        }

    for name, value in of_type("email").items():
        find_email(scan, name, value)
    for name in of_type("address"):
        find_address(scan, name, values, wanted=name in wanted, asked=name in answers)
    codes = of_type("code")
    likely = {
        name: value
        for name, value in codes.items()
        if value.starts or name in wanted or scan.cues.compiled(value.cues).search(scan.free)
    }
    find_codes(scan, likely)
    has_code = any(find.name in codes for find in scan.finds)
    for name, value in of_type("phone").items():
        find_phone(scan, name, value)
    for name, value in of_type("last_digits").items():
        find_last_digits(scan, name, value, bare=False, leading=name in answers)
    for name in of_type("text"):
        find_text(scan, name, values, wanted=name in wanted)
    for name, value in of_type("last_digits").items():
        if not any(find.name == name for find in scan.finds) and (has_code or name in wanted):
            find_last_digits(scan, name, value, bare=has_code or name in answers or _is_just_digits(scan, value))
    find_codes(scan, codes)
    for name in of_type("name"):
        find_name(scan, name, values, asked=name in answers)
    _find_transparent(scan, of_type("date") | of_type("choice") | of_type("number"), wanted, answers, today)
    scan.finds.sort(key=lambda find: find.start)


def _find_transparent(
    scan: Scan, values: Mapping[str, Value], wanted: Collection[str], asked: Collection[str], today: date | None
) -> None:
    """Finds dates, choices and numbers. They show what the customer wants, so their words stay in the free text."""
    opaque_only = scan.free
    if today:
        find_dates(scan, {name: value for name, value in values.items() if value.type == "date"}, asked, today)
    for name, value in values.items():
        if value.type == "choice":
            scan.free = opaque_only  # One word may name options of two values.
            find_choice(scan, name, value)
    for find in scan.finds:
        scan.take(find.start, find.end)
    for name, value in values.items():
        if value.type == "number":
            find_number(scan, name, value, expected=name in asked or (name in wanted and _is_just_a_number(scan)))
    scan.free = opaque_only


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
