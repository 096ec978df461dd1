"""The replies for when the desk has no answer or meets a fault."""

from core.replies.buttons import person_button
from core.state.commands import FetchPerson
from core.state.draft import Draft
from core.state.turn import Turn


def no_answer_reply(turn: Turn) -> Draft:
    """Says that there is no answer, with a button for a person. The second time in a row, it asks if they want one."""
    recent = turn.conversation.recent
    again = bool(recent) and recent[-1].outcome == "no_answer"
    if again:
        turn.conversation.on_yes = FetchPerson()
    return turn.say("no_answer", "no_answer_again" if again else "no_answer").with_buttons(person_button(turn))


def error_reply(turn: Turn) -> Draft:
    return turn.say("error", "fault").with_buttons(person_button(turn))
