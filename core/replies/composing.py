"""Combines a turn's drafts into the one message that the customer gets."""

from collections.abc import Sequence

from core.context import Turn
from core.dialogue.buttons import more_button
from core.ids import TraceId
from core.messages import Outbound
from core.replies.draft import Draft
from core.replies.wording import Wording
from core.text.language import Language
from core.tracing.trace import Outcome
from core.version import __version__

_WEIGHTIEST_FIRST: tuple[Outcome, ...] = (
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
    return min(outcomes, key=_WEIGHTIEST_FIRST.index, default="refused")


def compose(turn: Turn, drafts: Sequence[Draft]) -> Outbound:
    drafts = list({draft.text: draft for draft in drafts}.values())
    # A reply with several answers is long enough without details.
    details = drafts[0].details if len(drafts) == 1 else None
    yes_first = sorted(drafts, key=lambda draft: draft.outcome != "confirm")
    return Outbound(
        address=turn.message.address,
        text="\n\n".join(draft.text for draft in drafts),
        details=details,
        more=more_button(turn) if details else None,
        sources=tuple(dict.fromkeys(source for draft in drafts for source in draft.sources)),
        sources_label=turn.label("sources"),
        buttons=tuple(dict.fromkeys(button for draft in yes_first for button in draft.buttons)),
        footer=footer(turn.desk.wording, turn.language, turn.recorder.trace_id),
    )


def footer(wording: Wording, language: Language, trace_id: TraceId) -> str:
    """Returns a reply's footer. The ID is added here, so that no custom wording can leave it out."""
    return f"{wording.label('footer', language, version=__version__)} · ID: {trace_id}"
