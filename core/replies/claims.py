"""Recognises what a model's text claims: a change, a verdict, or a figure that it gives as the customer's own."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from re import Pattern

from pydantic import JsonValue
from pydantic_core import to_json

from core.desk.desk import Desk
from core.files.yaml_file import YamlFile
from core.replies.grounding import unsupported_figure
from core.state.scan import Scan
from core.text.sentences import sentences

_LONGEST_QUESTION = 160


@cache
def _claims() -> dict[str, tuple[str, ...]]:
    return YamlFile(Path(__file__).with_name("claims.yaml")).read(dict[str, tuple[str, ...]])


def _pattern(desk: Desk, *kinds: str) -> Pattern[str]:
    return desk.cues.compiled(tuple(entry for kind in kinds for entry in _claims()[kind]))


def makes_claim(desk: Desk, text: str, *kinds: str) -> bool:
    return bool(_pattern(desk, *kinds).search(desk.fold(text)))


def question_problem(desk: Desk, text: str) -> str | None:
    """Returns the reason why a model may not put this question to the customer, or None."""
    proof = desk.values.get(desk.settings.identity.proof)
    if len(sentences(text)) != 1 or not text.endswith(("?", "？")) or len(text) > _LONGEST_QUESTION:
        return "it must be one short question, and nothing else"
    if makes_claim(desk, text, "secrets") or (proof and desk.cues.compiled(proof.cues).search(desk.fold(text))):
        return "the desk itself asks for proofs, and nobody asks for secrets"
    if makes_claim(desk, text, "actions", "reports", "verdicts", "approvals"):
        return "it reports, promises or offers to confirm something"
    return None


def set_names_and_own_figures_aside(desk: Desk, text: str, heard: Sequence[str]) -> tuple[str, list[str]]:
    """Returns the text without the digits that need no evidence, and the phrases that hold the customer's figures.

    Those digits are in the names of the desk's own options, such as products, and in figures that the customer gave
    and that the text calls theirs. A price is never the customer's own, so a planted one stays in the text.
    """
    scan, own, spans = Scan.of(text, desk.fold, desk.cues), [], []
    names = (name for value in desk.values.values() for name in value.option_names)
    with_digits = tuple(name for name in names if name[0].isalpha() and any(map(str.isdigit, name)))
    spans += [match.span() for match in desk.cues.compiled(with_digits).finditer(scan.folded)]
    for match in _pattern(desk, "theirs").finditer(scan.folded):
        phrase, clause = scan.original(*match.span()), scan.around(*match.span())[0] + match[0]
        if not _pattern(desk, "prices").search(clause[-len(match[0]) - 12 :]) and not unsupported_figure(phrase, heard):
            spans.append(match.span())
            own.append(phrase)
    characters = list(text)
    for start, end in spans:
        first, last = scan.origins[start], scan.origins[end]
        characters[first:last] = " " * (last - first)
    return "".join(characters), own


def is_from_another_row(desk: Desk, sentence: str, rows: Iterable[JsonValue], other_evidence: Sequence[str]) -> bool:
    """Returns whether the sentence names rows of a list, but gives a figure that only another row has."""
    folded = desk.fold(sentence)
    meant = [to_json(row).decode() for row in rows if (name := _row_name(row)) and desk.fold(name) in folded]
    return bool(meant and unsupported_figure(sentence, [*meant, *other_evidence]))


def _row_name(row: JsonValue) -> str | None:
    return next((cell for cell in row.values() if isinstance(cell, str)), None) if isinstance(row, dict) else None
