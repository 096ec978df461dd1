"""Short replies to greetings, thanks and chat, which lead the customer back to what the desk can help with."""

from core.base.schema import Frozen
from core.base.templates import escape_markdown
from core.llm.prompt_parts import PromptParts, customer_block
from core.memory.prompt_context import context_blocks
from core.replies.grounding import unsupported_figure
from core.state.commands import SmallTalk
from core.state.draft import Draft
from core.state.turn import Turn
from core.text.language import detect_language

_LONGEST = 160


class Remark(Frozen):
    remark: str


async def small_talk_reply(turn: Turn, command: SmallTalk) -> Draft:
    with turn.recorder.step("small_talk", command.text) as step:
        remark = await _remark(turn, command.text) if command.text and turn.llm.has("small") else None
        if remark and (why := await _rejection_reason(turn, remark)):
            step.note(rejected=why)
            remark = None
        if not remark:
            return turn.say("answered", command.reply)
        lead_back = turn.desk.wording.say("lead_back", turn.language)
        return Draft(outcome="answered", text=f"{escape_markdown(remark)}\n\n{lead_back}")


async def _remark(turn: Turn, text: str) -> str | None:
    names = {"desk": turn.label("desk_name"), "language": turn.label("language_name")}
    blocks = [*await context_blocks(turn, text), customer_block(text)]
    prompt_parts = PromptParts(turn.desk.instructions.render("small_talk", **names), blocks, max_tokens=150)
    answer = await turn.llm.ask("small", "small_talk", prompt_parts, Remark)
    return answer.remark.strip() if answer else None


async def _rejection_reason(turn: Turn, remark: str) -> str | None:
    """Returns a reason to reject the model's remark, or None. It has no evidence, so it must route as small talk."""
    if len(remark) > _LONGEST or detect_language(remark, so_far=turn.language) != turn.language:
        return "it is too long, or in another language"
    if why := unsupported_figure(remark, ()):
        return why
    routing = await turn.desk.router.route(remark)
    intent = turn.desk.intents.get(routing.intent or "")
    return None if intent and intent.handler == "small_talk" else "it may say something about the business"
