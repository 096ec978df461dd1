"""The last check on every reply: banned words, template tags that were not filled in, and absolute claims."""

import re
from functools import lru_cache

from core.replies.absolutes import soften_claims
from core.state.draft import Draft
from core.state.turn import Turn
from core.text.folding import TextFolder, any_of, plain
from core.text.scripts import HAN

_EMPHASIS = re.compile(r"[*~`\\]")
_GAP_IN_CHINESE = re.compile(f"(?<=[{HAN}])[ ._·-]+(?=[{HAN}])")

_TEMPLATE_TAG = re.compile(r"\{\{[^{}]{0,200}\}\}|\{%[^{}]{0,200}%\}|\{\{ ?[A-Za-z_][\w.]*", re.ASCII)


def _folded(text: str, fold: TextFolder) -> str:
    return _GAP_IN_CHINESE.sub("", fold(_EMPHASIS.sub("", text)))


@lru_cache(maxsize=32)
def _pattern(words: tuple[str, ...], fold: TextFolder) -> re.Pattern[str]:
    return re.compile(any_of(_folded(word, fold) for word in words))


def banned_word(turn: Turn, text: str) -> str | None:
    settings, fold = turn.desk.settings.guard, turn.desk.fold
    if not settings.banned_words:
        return None
    rest = _pattern(settings.allowed_phrases, fold).sub("|", _folded(text, fold))
    found = _pattern(settings.banned_words, fold).search(rest)
    return found[0] if found else None


def is_banned(turn: Turn) -> bool:
    """Returns whether the customer's message contains a banned word."""
    return banned_word(turn, turn.message.text) is not None


def guard_draft(turn: Turn, draft: Draft) -> Draft:
    """Returns the draft to send, which is unchanged, softened, or replaced by a fixed reply."""
    if draft.by_staff:
        return draft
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
            text, in_text = soften_claims(draft.text, draft.evidence, turn.language)
            details, in_details = soften_claims(draft.details or "", draft.evidence, turn.language)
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
