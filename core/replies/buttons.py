"""Buttons and their commands. The commands are stored in the conversation, so a press can't be forged by anyone."""

from core.base.ids import TraceId, new_id
from core.base.messages import Button
from core.state.commands import Command, FetchPerson, Rate, Say, ShowMore
from core.state.conversation import ButtonOffer
from core.state.turn import Turn

_MAX_OFFERS = 24
_PERSON = "person"
_MORE = "more:"
STOP_MESSAGES, RESUME_MESSAGES = "stop_messages", "resume_messages"
_RATING_SCORES = {"helpful": 1, "unhelpful": 0}


def offer_button(turn: Turn, label: str, *commands: Command) -> Button:
    button = Button(id=new_id(), label=label)
    offers = turn.conversation.offers | {button.id: ButtonOffer(label=label, commands=commands)}
    turn.conversation.offers = dict(list(offers.items())[-_MAX_OFFERS:])
    return button


def person_button(turn: Turn) -> Button:
    """Returns the button that asks for a person. Unlike other offers, it never expires."""
    return Button(id=_PERSON, label=turn.label("button_person"))


def more_button(turn: Turn) -> Button:
    return Button(id=_MORE + turn.recorder.trace_id, label=turn.label("button_more"))


def rating_buttons(turn: Turn) -> list[Button]:
    return [
        Button(id=f"{mark}:{turn.recorder.trace_id}", label=turn.label(f"button_{mark}")) for mark in _RATING_SCORES
    ]


def commands_for_press(turn: Turn, button_id: str) -> list[Command]:
    if button_id == _PERSON:
        return [FetchPerson()]
    if button_id.startswith(_MORE):
        return [ShowMore(trace_id=TraceId(button_id.removeprefix(_MORE)))]
    mark, _, trace_id = button_id.partition(":")
    if mark in _RATING_SCORES:
        return [Rate(kind="answer", subject=trace_id, score=_RATING_SCORES[mark])]
    found = turn.conversation.offers.get(button_id)
    return list(found.commands) if found else [Say(reply="button_lapsed")]


def button_label(turn: Turn, button_id: str) -> str | None:
    """Returns a button's label, or None if the button has expired or never existed."""
    kind = button_id.partition(":")[0]
    if kind in (_PERSON, _MORE.rstrip(":"), STOP_MESSAGES, RESUME_MESSAGES, *_RATING_SCORES):
        return turn.label(f"button_{kind}")
    found = turn.conversation.offers.get(button_id)
    return found.label if found else None


def commands_for_typed_button(turn: Turn, folded: str) -> list[Command]:
    """Returns the commands of the last reply's button whose label or number the customer typed."""
    shown = [found for key in turn.conversation.last_buttons if (found := turn.conversation.offers.get(key))]
    task = turn.conversation.task
    # A list of rows has numbers of its own, which run on over its pages.
    choosing = len(shown) > 1 and turn.conversation.recent[-1].outcome == "asked" and not (task and task.choosing)
    for number, found in enumerate(shown, 1):
        if folded == turn.desk.fold(found.label) or (choosing and folded == str(number)):
            return list(found.commands)
    return []
