"""Finds the options of a choice that a message names."""

from typing import NamedTuple

from core.desk.values import Value
from core.state.scan import Scan


class _OptionMatch(NamedTuple):
    start: int
    end: int
    option: str


def find_choice(scan: Scan, name: str, value: Value) -> None:
    named = _option_matches(scan, value) if scan.cues.compiled(value.option_names).search(scan.free) else []
    if not named:
        return
    if value.several:
        options = list(dict.fromkeys(item.option for item in named))
        for item in named:
            scan.found(name, value, list(options), item.start, item.end)
        return
    if scan.is_corrected(named[0].end, named[-1].start):
        named = named[-1:]
    chosen = min(named, key=lambda item: list(value.options).index(item.option))
    for item in named:
        if item.option == chosen.option:
            scan.found(name, value, item.option, item.start, item.end)


def _option_matches(scan: Scan, value: Value) -> list[_OptionMatch]:
    """Returns the matches in text order. Longer words win an overlap, so that 没毛病 is not read as 毛病."""
    matches = [
        _OptionMatch(*match.span(), key)
        for key, option in value.options.items()
        for match in scan.matches(scan.cues.compiled(option.names))
    ]
    kept: list[_OptionMatch] = []
    for item in sorted(matches, key=lambda item: item.start - item.end):
        if all(item.end <= other.start or other.end <= item.start for other in kept):
            kept.append(item)
    return sorted(item for item in kept if not scan.is_denied(item.start))
