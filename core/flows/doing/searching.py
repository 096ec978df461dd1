"""The handler of the `search` step."""

from pydantic import JsonValue

from core.answers.answering import answer_question
from core.dialogue.misses import miss
from core.dialogue.requests import as_question, route
from core.flows.endings import Failed
from core.flows.run import Here
from core.flows.steps import Search
from core.replies.draft import Draft
from core.text.scripts import change_script


async def search(step: Search, context: Here) -> JsonValue:
    turn, question = context.turn, str(context.value_of(step.search))
    if step.scope:
        answer = await _whole_passage(context, question, context.value_of(step.scope))
    else:
        answer = await answer_question(turn, question, as_question(turn, await route(turn, question, with_model=False)))
    if not answer:
        raise Failed("not_found", "the documents don't say", miss(turn))
    context.run.evidence.extend(answer.evidence)
    if not step.quiet:
        context.say(answer)
    return {"text": answer.text, "sources": list(answer.sources)}


async def _whole_passage(context: Here, question: str, scope: str | list[str]) -> Draft | None:
    turn = context.turn
    within = [scope] if isinstance(scope, str) else scope
    findings = await turn.desk.knowledge.search(question, scope=within, language=turn.language)
    context.span.note(passages=findings.hits)
    if not findings.hits:
        return None
    best = max(findings.hits, key=lambda hit: (hit.language or "")[:2] == turn.language[:2])
    text = best.text if turn.language == "en" else change_script(best.text, traditional=turn.language == "zh-Hant")
    return Draft(outcome="answered", text=text, sources=(best.id,), evidence=(best.text,))
