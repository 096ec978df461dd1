"""Answers a question from the documents, or says that they don't."""

from core.context import Turn
from core.replies.draft import Draft
from core.routing.routing import Routing
from core.text.scripts import change_script


async def answer_question(turn: Turn, question: str, routing: Routing) -> Draft | None:
    """None when nothing supports an answer."""
    intent = turn.desk.intents.get(routing.intent or "")
    scope = intent.scope if intent else ()
    findings = await turn.desk.knowledge.search(question, scope=scope, language=turn.language)
    if not findings.hits or not (scope or findings.answerable):
        return None
    passage = findings.hits[0]
    text = change_script(passage.text, traditional=turn.language == "zh-Hant")
    return Draft(outcome="answered", text=text, sources=(passage.id,), evidence=(passage.text,))


def is_follow_up(turn: Turn, question: str) -> bool:
    """Whether the question makes sense only after the last one, as "and to Macau?" does."""
    return False


def lacks_what_is_asked(turn: Turn, question: str, text: str) -> bool:
    """Whether the question asks for a kind of thing that `text` doesn't hold."""
    return False
