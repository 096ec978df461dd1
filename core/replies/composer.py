"""Chooses a reply's language, and joins a turn's drafts into the one message that the customer gets."""

import re
from collections.abc import Sequence

from core.base.ids import TraceId
from core.base.labels import Outcome
from core.base.messages import Inbound, Outbound
from core.base.version import __version__
from core.desk.settings import Settings
from core.desk.wording import Wording
from core.replies.buttons import more_button
from core.replies.citations import citation_of
from core.state.draft import Draft
from core.state.turn import Turn
from core.text.language import LANGUAGES, Language, detect_language, from_locale

_FOOTER_ID = re.compile(r" ?· ?ID[:：] ?([a-z0-9]{10,})")


def reply_language(message: Inbound, so_far: Language | None, settings: Settings) -> Language:
    """Returns the customer's language, or the nearest one that the desk supports."""
    hints = [from_locale(message.locale), *settings.languages]
    chinese: Language = next((hint for hint in hints if hint and hint != "en"), "zh-Hans")
    text = "" if message.command else message.text[: settings.limits.message_characters]
    wanted = detect_language(text, so_far=so_far, chinese=chinese) or hints[0] or settings.languages[0]
    if wanted in settings.languages:
        return wanted
    return next((spoken for spoken in settings.languages if spoken[:2] == wanted[:2]), settings.languages[0])


_OUTCOME_PRIORITY: tuple[Outcome, ...] = (
    "handoff",
    "done",
    "error",
    "confirm",
    "refused",
    "asked",
    "answered",
    "no_answer",
)


def outcome_of(drafts: Sequence[Draft]) -> Outcome:
    """Returns the turn's outcome. A reminder of an open question counts only if the turn gave nothing else."""
    outcomes = [draft.outcome for draft in drafts if not draft.aside]
    if set(outcomes) <= {"no_answer"}:
        outcomes += [draft.outcome for draft in drafts if not outcomes or draft.outcome == "confirm"]
    return min(outcomes, key=_OUTCOME_PRIORITY.index, default="refused")


def compose_reply(turn: Turn, drafts: Sequence[Draft]) -> Outbound:
    drafts = list({draft.text: draft for draft in drafts}.values())
    # A reply with several answers is long enough without details.
    details = drafts[0].details if len(drafts) == 1 else None
    yes_first = sorted(drafts, key=lambda draft: draft.outcome != "confirm")
    sources = tuple(dict.fromkeys(source for draft in drafts for source in draft.sources))
    return Outbound(
        address=turn.message.address,
        text="\n\n".join(draft.text for draft in drafts),
        details=details,
        more=more_button(turn) if details else None,
        sources=sources,
        citations=tuple(dict.fromkeys(citation_of(turn, source) for source in sources)),
        sources_label=turn.label("sources"),
        buttons=tuple(dict.fromkeys(button for draft in yes_first for button in draft.buttons)),
        asks_consent=yes_first[0].outcome == "confirm",
        footer=footer(turn.desk.wording, turn.language, turn.recorder.trace_id),
    )


def footer(wording: Wording, language: Language, trace_id: TraceId) -> str:
    """Returns a reply's footer. The ID is added here, so that no custom wording can leave it out."""
    return f"{wording.label('footer', language, version=__version__)} · ID: {trace_id}"


def without_footer(wording: Wording, text: str) -> tuple[str, TraceId | None]:
    """Returns the text without the footers that were pasted into it, and the ID in the last of them."""
    if not (ids := _FOOTER_ID.findall(text)):
        return text, None
    for language in LANGUAGES:
        label = re.escape(wording.label("footer", language, version="VERSION")).replace("VERSION", r"[\w.]+")
        text = re.sub(rf"{label}(?={_FOOTER_ID.pattern})", "", text)
    return _FOOTER_ID.sub(" ", text).strip(), TraceId(ids[-1])
