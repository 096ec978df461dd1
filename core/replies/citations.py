"""Names the source of a reply as a customer would: by the page's title, with its address if it has one."""

import re
from urllib.parse import quote

from core.base.messages import Citation
from core.desk.knowledge import FAQ
from core.state.turn import Turn
from core.text.scripts import change_script
from core.text.sentences import clipped

_LONGEST_TITLE = 80
_PAGE_SUFFIX = re.compile(r"(?:(?<![^/])_?index)?\.(?:mdx?|markdown)$")
"""What a site generator leaves out of a page's address."""


def citation_of(turn: Turn, document: str) -> Citation:
    if document.startswith(FAQ) and _is_published_entry(turn, document):
        return Citation(title=turn.label("published_answers"))
    title = next((passage.title for passage in turn.desk.knowledge.passages([document])), "") or document
    if turn.language != "en":
        title = change_script(title, traditional=turn.language == "zh-Hant")
    return Citation(title=clipped(title, _LONGEST_TITLE), url=_address(turn, document))


def _is_published_entry(turn: Turn, document: str) -> bool:
    """An entry has only questions for headings, so its title would repeat the reply's first line."""
    return all(len(passage.headings) == 1 for passage in turn.desk.knowledge.passages([document]))


def _address(turn: Turn, document: str) -> str:
    if document.startswith(("http://", "https://")):
        return document
    base = turn.desk.settings.knowledge.docs_url
    return f"{str(base).rstrip('/')}/{quote(_PAGE_SUFFIX.sub('', document))}" if base else ""
