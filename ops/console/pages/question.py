"""Tries a question on the knowledge base, and shows why each passage ranked where it did."""

import time

from core.base.schema import Frozen
from core.text.language import detect_language
from ops.console.page import Found, Lookup, Page, Tab
from ops.console.visit import Refusal, Visit


class _Question(Frozen):
    text: str = ""


async def _try(visit: Visit) -> Found:
    text, knowledge = visit.query(_Question).text, visit.backstage.library.current
    if len(text) > (most := visit.desk.settings.limits.message_characters):
        raise Refusal(400, "problem.too_long", most=most)
    began = time.perf_counter()
    findings = await knowledge.search(text, language=detect_language(text), explain=True)
    ms = round((time.perf_counter() - began) * 1000, 3)
    return dict(findings) | {"text": text, "ms": ms, "min_confidence": knowledge.min_confidence}


PAGE = Page(
    Tab("question", 40, "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM20 20l-4-4", role="lead"),
    lookups=[Lookup("try_question", "/question", _try, "question.html")],
)
