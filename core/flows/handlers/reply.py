"""The steps that say something to the customer: `reply`, `search` and `hand_off`."""

from pydantic import JsonValue

from core.answers.answer import answer_question
from core.desk.flows.steps import HandOff, Reply, Search
from core.flows.endings import Failed, HandingOff
from core.flows.handlers.model import reword
from core.flows.run import StepContext
from core.replies.buttons import person_button
from core.replies.fallbacks import no_answer_reply
from core.state.draft import Draft
from core.state.intents import route_question
from core.text.scripts import change_script


async def run_reply_step(step: Reply, context: StepContext) -> JsonValue:
    turn, text = context.turn, str(context.worded(step.reply))
    if step.reword and context.run.path.is_sound and context.mark not in context.run.task.said:
        text = await reword(turn, text, context.run.task.request)
    details = context.worded(step.details) if step.details else None
    buttons = () if step.outcome == "answered" else (person_button(turn),)
    context.say(Draft(outcome=step.outcome, text=text, details=details or None, buttons=buttons))
    return text


async def run_hand_off_step(step: HandOff, context: StepContext) -> JsonValue:
    priority = str(context.value_of(step.priority)) if step.priority else "normal"
    raise HandingOff(step.hand_off, priority, context.plain_text(step.note) if step.note else "")


async def run_search_step(step: Search, context: StepContext) -> JsonValue:
    turn, question = context.turn, str(context.value_of(step.search))
    scope = context.value_of(step.scope) if step.scope else []
    scope = [scope] if isinstance(scope, str) else list(scope)
    if scope and not turn.desk.knowledge.passages(scope):
        turn.alert(
            "empty_scope", scope[0], f"The scope `{scope[0]}` of a flow names nothing, so everything is searched."
        )
        scope = []
    if scope:
        answer = await _whole_passage(context, question, scope)
    else:
        answer = await answer_question(turn, question, await route_question(turn, question))
    if not answer or answer.outcome != "answered":
        raise Failed("not_found", "the documents don't say", no_answer_reply(turn))
    answer = answer.model_copy(update={"buttons": ()})  # The flow's own question may follow.
    context.run.evidence.extend(answer.evidence)
    if not step.quiet:
        context.say(answer)
    return {"text": answer.text, "sources": list(answer.sources)}


async def _whole_passage(context: StepContext, question: str, scope: list[str]) -> Draft | None:
    turn = context.turn
    findings = await turn.desk.knowledge.search(question, scope=scope, language=turn.language)
    context.span.note(passages=findings.hits)
    if not findings.hits:
        return None
    best = max(findings.hits, key=lambda hit: (hit.language or "")[:2] == turn.language[:2])
    text = best.text if turn.language == "en" else change_script(best.text, traditional=turn.language == "zh-Hant")
    return Draft(outcome="answered", text=text, sources=(best.id,), evidence=(best.text,))
