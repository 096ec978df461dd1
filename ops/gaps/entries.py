"""An FAQ entry as a Markdown file: for each language, a heading of the question's wordings and the answer below."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Literal

from core.answers.choosing import FAQ
from core.frozen import Frozen
from core.text.folding import plain
from core.text.language import detect
from knowledge.markup import body, heading

Tongue = Literal["en", "zh"]
"""One answer serves both scripts of Chinese, as a quote is converted."""
TONGUES: tuple[Tongue, ...] = ("en", "zh")
MOST_WORDINGS = 8

_BETWEEN = " / "
_SECTION = re.compile(r"^# (.+)\n", re.MULTILINE)
_SUBHEADING = re.compile(r"^ *#+ ", re.MULTILINE)
_ESCAPE = re.compile(r"\\(?=[\W_])")
_LONGEST_NAME = 48


class Section(Frozen):
    questions: tuple[str, ...] = ()
    """The words of each count towards a match, so the entry answers more the more of them it has."""
    answer: str = ""
    """Markdown."""


Entry = dict[Tongue, Section]


def tongue_of(language: str | None) -> Tongue:
    return "zh" if language and language.startswith("zh") else "en"


def written(entry: Entry) -> str:
    return "\n".join(f"{heading(_BETWEEN.join(it.questions), 1)}\n\n{body(it.answer)}\n" for it in entry.values())


def parsed(markdown: str) -> Entry | None:
    """None if it has been edited into something that writing it again would spoil."""
    before, *parts = _SECTION.split(markdown)
    entry: Entry = {}
    for title, answer in zip(parts[::2], parts[1::2], strict=True):
        questions = tuple(_ESCAPE.sub("", title).split(_BETWEEN))
        entry[tongue_of(detect(title))] = Section(questions=questions, answer=answer.strip())
    is_plain = not before.strip() and len(entry) == len(parts) / 2 and not _SUBHEADING.search("".join(parts[1::2]))
    return entry if entry and is_plain else None


def merged(published: Entry, draft: Entry) -> Entry:
    """The published answers, with the wordings that they still miss."""
    entry = draft | published
    for tongue in published.keys() & draft.keys():
        questions = dict.fromkeys((*published[tongue].questions, *draft[tongue].questions))
        entry[tongue] = Section(questions=tuple(questions), answer=published[tongue].answer)
    return entry


def names_for(entry: Entry) -> Iterator[str]:
    """After its first question, since customers see the name as the answer's source."""
    words = re.findall(r"[^\W_]+", plain(next(iter(entry.values())).questions[0]).lower())
    stem = "-".join(words)[:_LONGEST_NAME].strip("-") or "entry"
    return (f"{FAQ}{stem}{f'-{number}' if number > 1 else ''}.md" for number in count(1))
