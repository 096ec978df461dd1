"""Finds e-mail addresses, phone numbers and people's names."""

import re
from collections.abc import Iterator, Mapping

from core.desk.values import Value
from core.state.scan import TAKEN, Scan
from core.text.scripts import HAN

_EMAIL = re.compile(r"(?<![\w.%+'-])\w[\w.%+'-]{0,63}@(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}(?![a-z0-9])", re.ASCII)
_ENOUGH_DIGITS = re.compile(r"(?:\d[ .()-]{0,2}){7}")

_NAME_WORD = rf"(?<![\w@'-])[^\W\d_{HAN}]+(?:['-][^\W\d_{HAN}]+)*(?![\w@])"
_LATIN_WORDS = re.compile(rf"{_NAME_WORD}(?: {_NAME_WORD})*")
_NAMES_ONESELF = re.compile(r"\bname(?: is|'s|:) ?$")
_MAY_NAME_ONESELF = re.compile(r"\b(?:i'?m|i am|this is) $")
_CHINESE_NAME = rf"(?P<name>[{HAN}]{{2,4}})(?![{HAN}])"
_CHINESE_INTRODUCTION = "(?:我叫|(?:姓名|名字)[是叫为:]? ?)"
_MOST_NAME_WORDS = 4


def find_email(scan: Scan, name: str, value: Value) -> None:
    for match in scan.matches(_EMAIL):
        scan.found(name, value, match[0], *match.span())


def find_phone(scan: Scan, name: str, value: Value) -> None:
    """Finds valid phone numbers, and gives them in the international form +14155550123."""
    if not _ENOUGH_DIGITS.search(scan.free):
        return
    import phonenumbers  # Its tables take a moment to load, which a desk with no phone value need not spend.

    for match in phonenumbers.PhoneNumberMatcher(scan.free, value.region, max_tries=24):
        number = phonenumbers.format_number(match.number, phonenumbers.PhoneNumberFormat.E164)
        scan.found(name, value, number, match.start, match.end)


def find_name(scan: Scan, name: str, values: Mapping[str, Value], *, asked: bool) -> None:
    """Finds a name that is introduced as one. If it was `asked` for, one that stands alone also counts."""
    value = values[name]
    labels = scan.cues.compiled(value.labels).pattern
    alone = f"|(?<![{HAN}])(?:我是)?" if asked else ""
    for match in scan.matches(re.compile(f"(?:{_CHINESE_INTRODUCTION}|(?:{labels}):? ?{alone}){_CHINESE_NAME}")):
        if not _is_talk(scan, match["name"], values) and not scan.cues.has(match["name"], "question", "negation"):
            scan.found(name, value, scan.original(*match.span("name")), *match.span("name"))
            return
    ranked = [
        (rank, -start, end)
        for start, end in _name_candidates(scan, values)
        if (rank := _likelihood(scan, start, end, value, values, asked=asked))
    ]
    if ranked:
        _, start, end = max(ranked)
        scan.found(name, value, scan.original(-start, end), -start, end)


def _name_candidates(scan: Scan, values: Mapping[str, Value]) -> Iterator[tuple[int, int]]:
    """Yields each run of words that are no part of ordinary talk. A run that starts in capitals ends with them."""
    for run in scan.matches(_LATIN_WORDS):
        spans: list[tuple[int, int]] = []
        for word in re.finditer(r"\S+|$", run[0]):
            span = run.start() + word.start(), run.start() + word.end()
            is_talk = word[0] in ("name", "name's", "i'm", "im", "am", "this") or _is_talk(scan, word[0], values)
            if spans and (is_talk or _is_capital(scan, spans[0][0]) != _is_capital(scan, span[0])):
                yield spans[0][0], spans[-1][1]
                spans = []
            spans += [] if is_talk else [span]


def _likelihood(scan: Scan, start: int, end: int, value: Value, values: Mapping[str, Value], *, asked: bool) -> int:
    """Returns how surely the span is a name, from 3 for one that is introduced down to 0 for none."""
    before, words = scan.free[:start], len(scan.free[start:end].split())
    labelled = any(not before[label.end() :].strip(" :") for label in scan.cues.compiled(value.labels).finditer(before))
    if words > _MOST_NAME_WORDS:
        return 0
    if (labelled or _NAMES_ONESELF.search(before)) and (asked or words > 1):
        return 3
    if words > 1 and _is_capital(scan, start):
        return 2 if _MAY_NAME_ONESELF.search(before) else int(asked)
    others = _MAY_NAME_ONESELF.sub("", before) + scan.free[end:]
    beside_a_value = scan.free[end:].lstrip(" ,").startswith(TAKEN)
    return int(asked and words > 1 and (beside_a_value or _is_talk(scan, others.replace(TAKEN, " "), values)))


def _is_capital(scan: Scan, start: int) -> bool:
    return scan.original(start, start + 1).isupper()


def _is_talk(scan: Scan, folded: str, values: Mapping[str, Value]) -> bool:
    """Checks whether the text holds only everyday words and the cues of values, as in "sure, my zip is"."""
    cues = scan.cues.compiled(tuple(cue for value in values.values() if value.is_opaque for cue in value.cues))
    return not scan.cues.rest(cues.sub(" ", folded), "lead_in", "greeting", "thanks", "yes", "agreement", "negation")
