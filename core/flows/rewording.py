"""Lets a model reword a template's reply, and keeps the result only if checks find it true to the facts."""

import re

from core.context import Turn
from core.frozen import Frozen
from core.prompting.brief import HIGH, Block, Brief, customer_said
from core.replies.grounding import invented
from core.templates import escape_markdown
from core.text.language import detect

REDRAFTS = 2

_FIGURE_OR_NAME = re.compile(r"\*\*([^*\n]+)\*\*|(\d+(?:\.\d+)?)")


class Redraft(Frozen):
    reply: str


class Review(Frozen):
    contradiction: str | None


async def reword(turn: Turn, facts: str, request: str) -> str:
    """Returns the first of up to three drafts that passes the checks, or else the template's text `facts`."""
    if turn.desk.settings.answers.quotes_only or not turn.asker.has("small"):
        return facts
    instruction = turn.desk.instructions.render("reword", language=turn.label("language_name"))
    rejected: list[Block] = []
    for _ in range(1 + REDRAFTS):
        brief = Brief(instruction, [Block("facts", facts), customer_said(request), *rejected], 300, is_step=True)
        draft = await turn.asker.ask("small", "reword", brief, Redraft)
        if draft is None:
            break
        with turn.recorder.step("reflect on draft", draft.reply) as step:
            objection = _by_rules(turn, draft.reply, facts) or await _by_model(turn, draft.reply, facts)
            step.note(objection=objection)
        if not objection:
            return escape_markdown(draft.reply.replace("**", ""))
        rejected = [Block("rejected", draft.reply, HIGH), Block("objection", objection, may_cut=True)]
    return facts


def _by_rules(turn: Turn, draft: str, facts: str) -> str | None:
    """Returns an objection to the draft, if any.

    Names and figures must keep their order, or one product could be given another's price.
    """
    if why := invented(draft, [facts]):
        return why
    rest = draft.replace(",", "")
    for wanted in map("".join, _FIGURE_OR_NAME.findall(facts.replace(",", ""))):
        if wanted not in rest:
            return f"it must give {wanted}, in the order of the facts"
        rest = rest.partition(wanted)[2]
    denials = [len(turn.desk.cues.pattern("negation").findall(turn.desk.fold(text))) for text in (draft, facts)]
    if denials[0] != denials[1]:
        return "it adds or drops a negation"
    if len(draft) > 1.5 * len(facts) or detect(draft, so_far=turn.language) != turn.language:
        return "it is too long, or in another language"
    return None


async def _by_model(turn: Turn, draft: str, facts: str) -> str | None:
    blocks = [Block("facts", facts), Block("reply", draft)]
    brief = Brief(turn.desk.instructions.render("review"), blocks, is_step=True)
    review = await turn.asker.ask("small", "review", brief, Review)
    return review.contradiction if review else "it could not be checked"
