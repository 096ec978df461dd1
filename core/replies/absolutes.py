"""Softens promises that the evidence doesn't make. The cues are in `absolutes.yaml`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from core.base.schema import Frozen
from core.files.yaml_file import YamlFile
from core.text.folding import plain
from core.text.language import Language
from core.text.scripts import HAN, to_simplified

_VERBATIM = re.compile(r"(```.*?```|`[^`\n]+`|\]\([^)\s]+\)|https?://[!-~]+|[\w.+-]{1,64}@[\w.-]+)", re.S | re.A)
_CLAUSE_END = re.compile(r"[,.;:!?，。；：！？\n]")
_WORD = re.compile(f"[a-z0-9]+|[{HAN}]{{1,2}}")
_ARTICLE = re.compile(r"\b(a)n? (\**)\Z", re.IGNORECASE)
_NEARBY = 40


class _Claim(Frozen):
    find: str
    say: str = ""
    measure: bool = False
    """Whether the claim is a composition or an amount. The same figure in the evidence, in any language, supports it.
    """


class _Cues(Frozen):
    trigger: str
    """A quick pattern that lets most replies skip the other patterns."""
    hedges: str
    """A pattern for the words that cancel a claim when they come just before it."""
    terms: dict[str, str]
    claims: tuple[_Claim, ...]

    def pattern(self, claim: _Claim) -> re.Pattern[str]:
        return _compiled(re.sub(r"<([a-z]+)>", lambda name: f"(?:{self.terms[name[1]]})", claim.find))


@cache
def _cues() -> dict[Language, _Cues]:
    return YamlFile(Path(__file__).with_suffix(".yaml")).read(dict[Language, _Cues])


@cache
def _compiled(source: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII | re.IGNORECASE)


def soften_claims(text: str, evidence: Sequence[str], language: Language) -> tuple[str, list[str]]:
    """Returns the softened text, and the claims that were changed. Code and links stay as they are."""
    in_order = sorted(_cues().items(), key=lambda item: item[0] != language)
    relevant = [cues for _, cues in in_order if _compiled(cues.trigger).search(text)]
    if not relevant:
        return text, []
    backed = {
        _claim_key(match, measure=measure)
        for passage in evidence
        for cues in _cues().values()
        for claim in cues.claims
        for match in _unhedged_matches(claim, cues, passage)
        for measure in (False, True)
    }
    pieces, changed = _VERBATIM.split(text), []
    for cues in relevant:
        for claim in cues.claims:
            for index in range(0, len(pieces), 2):
                for match in reversed(list(_unhedged_matches(claim, cues, pieces[index]))):
                    if _claim_key(match, measure=claim.measure) not in backed:
                        softer = match.expand(claim.say)
                        pieces[index] = _replaced(pieces[index], match, softer, opens_text=index == 0)
                        changed.append(match[0].strip())
    return "".join(pieces), changed


def _around(match: re.Match[str]) -> tuple[str, str]:
    """Returns the text of the match's clause before and after the match."""
    before = match.string[max(0, match.start() - _NEARBY) : match.start()]
    after = match.string[match.end() : match.end() + _NEARBY]
    return _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after)[0]


def _unhedged_matches(claim: _Claim, cues: _Cues, text: str) -> Iterator[re.Match[str]]:
    for match in cues.pattern(claim).finditer(text):
        if not _compiled(rf"(?:{cues.hedges})[\s*_]*\Z").search(_around(match)[0]):
            yield match


def _claim_key(match: re.Match[str], *, measure: bool) -> tuple[str, ...]:
    """Returns a claim with the word that it describes, so that "100% cotton" doesn't support "100% safe"."""
    if measure:
        return ("100%",) if re.search("100|１００|百分|hundred", match[0]) else ()
    before, claim, after = (
        _WORD.findall(to_simplified(plain(part)).lower()) for part in (_around(match)[0], match[0], _around(match)[1])
    )
    return (*claim, *(after[:1] or before[-1:]))


def _replaced(text: str, match: re.Match[str], softer: str, *, opens_text: bool) -> str:
    before, after = text[: match.start()], softer + text[match.end() :]
    if match[0].isascii() and after[:1].isascii() and after[:1].isalpha():
        lead = before.rstrip("*_#>- ")
        opens_sentence = lead.endswith((".", "!", "?", "\n")) if lead else opens_text
        if match[0][0].isupper() or opens_sentence:
            after = after[0].upper() + after[1:]
        before = _ARTICLE.sub(r"\1n \2" if after[0].lower() in "aeio" else r"\1 \2", before)
    return before + after
