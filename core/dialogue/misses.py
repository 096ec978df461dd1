"""The fallback replies for a question with no answer and for an error."""

from core.context import Turn
from core.dialogue.buttons import person_button
from core.dialogue.commands import FetchPerson
from core.replies.draft import Draft


def miss(turn: Turn) -> Draft:
    """Says that there is no answer, with a button for a person. The second time in a row, it asks if they want one."""
    recent = turn.conversation.recent
    again = bool(recent) and recent[-1].outcome == "no_answer"
    if again:
        turn.conversation.on_yes = FetchPerson()
    return turn.say("no_answer", "no_answer_again" if again else "no_answer").with_buttons(person_button(turn))


def fault(turn: Turn) -> Draft:
    return turn.say("error", "fault").with_buttons(person_button(turn))
