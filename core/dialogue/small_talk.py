"""Short replies to greetings, thanks and chat, which lead the customer back to what the desk can help with."""

from core.context import Turn
from core.dialogue.commands import Chat
from core.frozen import Frozen
from core.prompting.brief import Brief, customer_said
from core.prompting.context import context_of
from core.replies.draft import Draft
from core.replies.grounding import invented
from core.templates import escape_markdown
from core.text.language import detect

_LONGEST = 160


class Remark(Frozen):
    remark: str


async def chat(turn: Turn, command: Chat) -> Draft:
    with turn.recorder.step("small_talk", command.text) as step:
        remark = await _remark(turn, command.text) if command.text and turn.asker.has("small") else None
        if remark and (why := await _objection(turn, remark)):
            step.note(rejected=why)
            remark = None
        if not remark:
            return turn.say("answered", command.reply)
        lead_back = turn.desk.wording.say("lead_back", turn.language)
        return Draft(outcome="answered", text=f"{escape_markdown(remark)}\n\n{lead_back}")


async def _remark(turn: Turn, text: str) -> str | None:
    names = {"desk": turn.label("desk_name"), "language": turn.label("language_name")}
    blocks = [*await context_of(turn, text), customer_said(text)]
    brief = Brief(turn.desk.instructions.render("small_talk", **names), blocks, max_tokens=150)
    answer = await turn.asker.ask("small", "small_talk", brief, Remark)
    return answer.remark.strip() if answer else None


async def _objection(turn: Turn, remark: str) -> str | None:
    """Returns a reason to reject the model's remark, or None. It has no evidence, so it must route as small talk."""
    if len(remark) > _LONGEST or detect(remark, so_far=turn.language) != turn.language:
        return "it is too long, or in another language"
    if why := invented(remark, ()):
        return why
    routing = await turn.desk.router.route(remark)
    intent = turn.desk.intents.get(routing.intent or "")
    return None if intent and intent.handler == "small_talk" else "it may say something about the business"
