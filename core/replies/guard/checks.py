"""Checks each draft for banned words, unfilled template tags and unsupported promises."""

import re

from core.context import Turn
from core.replies.draft import Draft
from core.replies.guard.absolutes import soften
from core.replies.guard.banned import banned_word
from core.text.folding import plain

_TEMPLATE_TAG = re.compile(r"\{\{[^{}]{0,200}\}\}|\{%[^{}]{0,200}%\}|\{\{ ?[A-Za-z_][\w.]*", re.ASCII)


def guard(turn: Turn, draft: Draft) -> Draft:
    """Returns the draft to send, which is unchanged, softened, or replaced by a fixed reply."""
    with turn.recorder.step("guard", draft.text) as step:
        shown = " | ".join((draft.text, draft.details or "", *(button.label for button in draft.buttons)))
        actions: list[str] = []
        made_a_change = draft.outcome == "done"
        if word := banned_word(turn, shown):
            actions, draft = [f"refused for the banned word {word}"], turn.say("refused", "banned")
        elif tag := _unrendered(turn, shown, draft.evidence):
            turn.alert("unrendered_variable", tag, f"A reply was blocked because {tag} in it was not filled in.")
            actions, draft = [f"blocked for the unrendered {tag}"], turn.say("error", "fault")
        elif turn.desk.settings.guard.soften_claims:
            text, in_text = soften(draft.text, draft.evidence, turn.language)
            details, in_details = soften(draft.details or "", draft.evidence, turn.language)
            if actions := [f"softened {claim}" for claim in in_text + in_details]:
                draft = draft.model_copy(update={"text": text, "details": details or None})
        if made_a_change and draft.outcome != "done":  # The customer must still learn that the change was made.
            draft = turn.say("done", "done")
        step.note(actions=actions)
        step.output(draft.text)
        return draft


def _unrendered(turn: Turn, shown: str, evidence: tuple[str, ...]) -> str | None:
    """Returns the first unfilled template tag. Braces that the customer typed or the evidence holds don't count."""
    tags: list[str] = _TEMPLATE_TAG.findall(shown.replace("\\", ""))
    if not tags:
        return None
    typed = (turn.message.text, turn.message.user_name, *(past.customer for past in turn.conversation.recent))
    known = plain("\n".join((*typed, *evidence))).replace("\\", "").lower()
    return next((tag for tag in tags if plain(tag).lower() not in known), None)
