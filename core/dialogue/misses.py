from core.context import Turn
from core.dialogue.buttons import person_button
from core.dialogue.commands import FetchPerson
from core.replies.draft import Draft


def miss(turn: Turn) -> Draft:
    """Says that there is nothing to stand on, and offers a person: outright, the second time running."""
    recent = turn.conversation.recent
    again = bool(recent) and recent[-1].outcome == "no_answer"
    if again:
        turn.conversation.on_yes = FetchPerson()
    return turn.say("no_answer", "no_answer_again" if again else "no_answer").with_buttons(person_button(turn))


def fault(turn: Turn) -> Draft:
    return turn.say("error", "fault").with_buttons(person_button(turn))
