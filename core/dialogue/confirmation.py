"""Asks the customer to confirm an action, and checks their yes.

A yes counts once, for one action. It must come from the user who was asked, after the question and in time.
"""

from datetime import timedelta

from core.base.ids import new_id
from core.flows.endings import Confirming
from core.replies.buttons import offer_button
from core.state.commands import ChooseAgain, No, Yes
from core.state.draft import Draft
from core.state.task import Confirmation, Journal, Task
from core.state.turn import Turn


def ask_to_confirm(turn: Turn, task: Task, wanted: Confirming, journal: Journal) -> Draft:
    """Returns the question. A repeated question keeps its confirmation, so that the earlier buttons still work."""
    known = task.confirmation
    if not known or known.action != wanted.action or confirmation_expired(turn, known):
        known = task.confirmation = Confirmation(
            id=new_id(),
            action=wanted.action,
            user=turn.message.user,
            asked_in=turn.recorder.trace_id,
            asked_at=turn.services.clock(),
            journal=journal,
        )
    yes = offer_button(turn, turn.label("button_yes"), Yes(confirmation=known.id))
    no = offer_button(turn, turn.label("button_no"), No(confirmation=known.id))
    has_options = any(len(choice.rows) > 1 for choice in task.choices.values())
    again = [offer_button(turn, turn.label("button_choose_again"), ChooseAgain())] if has_options else []
    return Draft(outcome="confirm", text=wanted.question, buttons=(yes, no, *again))


def needs_a_tap(turn: Turn, yes: Yes, confirmation: Confirmation) -> bool:
    """Returns whether this yes is not enough for the change, as one that only a model or a classifier heard."""
    if turn.yes_needs_tap and not turn.message.press:
        return True
    tool = turn.desk.tools.get(confirmation.action.tool)
    return yes.guessed and (
        turn.desk.settings.autonomy.tap_to_confirm == "always" or not tool or tool.amount is not None
    )


def confirmation_expired(turn: Turn, confirmation: Confirmation) -> bool:
    lifetime = timedelta(minutes=turn.desk.settings.autonomy.confirm_minutes)
    return turn.message.received_at - confirmation.asked_at > lifetime


async def accept_confirmation(turn: Turn, task: Task, confirmation: Confirmation) -> str | None:
    """Records the customer's consent on the task, or returns the wording key that says why this yes doesn't count."""
    with turn.recorder.step("take yes", confirmation.id) as step:
        was_asked = await turn.services.records.was_sent_before(confirmation.asked_in, turn.message)
        step.note(action=confirmation.action, question_was_sent=was_asked, yes_received_at=turn.message.received_at)
        if confirmation.user != turn.message.user or not was_asked:
            return "yes_too_early"
        if confirmation_expired(turn, confirmation):
            return "yes_too_late"
        task.consent = "customer"
        return None
