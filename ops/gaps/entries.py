"""Reads and writes an FAQ entry as Markdown.

For each language, the file has a heading with the wordings of the question, followed by the answer.
"""

import re
from collections.abc import Iterator
from itertools import count
from typing import Literal

from core.base.schema import Frozen
from core.desk.knowledge import FAQ
from core.text.folding import plain
from core.text.language import detect_language
from knowledge.markup import body, heading

EntryLanguage = Literal["en", "zh"]
"""One answer serves both Chinese scripts, because quoted text is converted to the customer's script."""
ENTRY_LANGUAGES: tuple[EntryLanguage, ...] = ("en", "zh")
MOST_WORDINGS = 8

_BETWEEN = " / "
_SECTION = re.compile(r"^# (.+)\n", re.MULTILINE)
_SUBHEADING = re.compile(r"^ *#+ ", re.MULTILINE)
_ESCAPE = re.compile(r"\\(?=[\W_])")
_LONGEST_NAME = 48


class EntrySection(Frozen):
    questions: tuple[str, ...] = ()
    """The wordings of the question. Search matches all of them, so more wordings let the entry answer more questions.
    """
    answer: str = ""
    """The answer, in Markdown."""


Entry = dict[EntryLanguage, EntrySection]


def entry_language(language: str | None) -> EntryLanguage:
    return "zh" if language and language.startswith("zh") else "en"


def written(entry: Entry) -> str:
    return "\n".join(f"{heading(_BETWEEN.join(it.questions), 1)}\n\n{body(it.answer)}\n" for it in entry.values())


def parsed(markdown: str) -> Entry | None:
    """Parses an entry. Returns None if the file was edited so that writing it back would lose something."""
    before, *parts = _SECTION.split(markdown)
    entry: Entry = {}
    for title, answer in zip(parts[::2], parts[1::2], strict=True):
        questions = tuple(_ESCAPE.sub("", title).split(_BETWEEN))
        entry[entry_language(detect_language(title))] = EntrySection(questions=questions, answer=answer.strip())
    is_plain = not before.strip() and len(entry) == len(parts) / 2 and not _SUBHEADING.search("".join(parts[1::2]))
    return entry if entry and is_plain else None


def merged(published: Entry, draft: Entry) -> Entry:
    """Adds a draft's new wordings and languages to a published entry. The published answers are kept."""
    entry = draft | published
    for lang in published.keys() & draft.keys():
        questions = dict.fromkeys((*published[lang].questions, *draft[lang].questions))
        entry[lang] = EntrySection(questions=tuple(questions), answer=published[lang].answer)
    return entry


def names_for(entry: Entry) -> Iterator[str]:
    """Yields possible file names, based on the first question."""
    words = re.findall(r"[^\W_]+", plain(next(iter(entry.values())).questions[0]).lower())
    stem = "-".join(words)[:_LONGEST_NAME].strip("-") or "entry"
    return (f"{FAQ}{stem}{f'-{number}' if number > 1 else ''}.md" for number in count(1))
