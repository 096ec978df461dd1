"""Suggests replies to a ticket from the documents. They are quotes, which staff edit and send themselves."""

from collections.abc import Sequence
from itertools import takewhile

from adapters.markup.markdown import from_markdown
from core.answers.excerpts import ROOM, excerpt, title_of
from core.answers.lexicon import lexicon_of
from core.base.schema import Frozen
from core.desk.desk import Desk
from core.desk.knowledge import Passage
from core.state.tickets import TicketLine
from core.text.language import Language
from core.text.scripts import change_script
from ops.gaps.words import SmallTalkFilter

_QUESTIONS, _PER_QUESTION, _MOST = 3, 2, 3
_WORTH_SHOWING = 0.05
"""The least chance of answering the question. It is low, because a person reads the passage before it is sent."""


class SuggestedReply(Frozen):
    question: str
    text: str
    source: str
    heading: str
    is_likely: bool
    """Whether the search alone is sure enough that the passage answers the question."""


async def suggest_replies(desk: Desk, lines: Sequence[TicketLine], language: Language) -> list[SuggestedReply]:
    """Returns passages for what the customer has asked since staff last replied, the latest question first."""
    found: dict[object, SuggestedReply] = {}
    for question in _open_questions(desk, lines):
        for hit in (await desk.knowledge.search(question, language=language, limit=_PER_QUESTION)).hits:
            if hit.score >= _WORTH_SHOWING and hit.section not in found:
                found[hit.section] = SuggestedReply(
                    question=question,
                    text=_as_reply(desk, question, hit, language),
                    source=hit.id,
                    heading=title_of(hit),
                    is_likely=hit.score >= desk.settings.knowledge.min_confidence,
                )
    return list(found.values())[:_MOST]


def _open_questions(desk: Desk, lines: Sequence[TicketLine]) -> list[str]:
    """Returns the questions since staff last replied or, if there are none, the last one before that."""
    words = SmallTalkFilter(desk)

    def questions(among: Sequence[TicketLine]) -> list[str]:
        # A button press is shown as "[label]", and a command as "/name".
        typed = (line.text for line in among if line.kind == "customer" and not line.text.startswith(("[", "/")))
        return [text for text in typed if words.question(text, to_staff=True)]

    newest_first = lines[::-1]
    unanswered = list(takewhile(lambda line: line.kind != "staff", newest_first))
    return questions(unanswered)[:_QUESTIONS] or questions(newest_first)[:1]


def _as_reply(desk: Desk, question: str, passage: Passage, language: Language) -> str:
    """Returns the part of the passage that the bot would quote, as plain text in the customer's script."""
    lexicon, room = lexicon_of(desk), ROOM[(passage.language or language)[:2]]
    quoted = excerpt(lexicon, lexicon.question(question), passage, desk.knowledge.passages([passage.id]), room)
    runs = from_markdown(quoted.text).runs()
    text = "".join(f"{run} ({url})" if (url := styles.get("link", run)) != run else run for run, styles in runs)
    return text if language == "en" else change_script(text, traditional=language == "zh-Hant")
