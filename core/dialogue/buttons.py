"""Buttons and their commands. The commands are stored in the conversation, so a press can't be forged by anyone."""

from core.context import Turn
from core.dialogue.commands import Command, FetchPerson, Rate, Say, ShowMore
from core.dialogue.state import Offer
from core.ids import TraceId, new_id
from core.messages import Button

_KEPT = 24
_PERSON = "person"
_MORE = "more:"
_MARKS = {"helpful": 1, "unhelpful": 0}


def offer(turn: Turn, label: str, *commands: Command) -> Button:
    button = Button(id=new_id(), label=label)
    offers = turn.conversation.offers | {button.id: Offer(label=label, commands=commands)}
    turn.conversation.offers = dict(list(offers.items())[-_KEPT:])
    return button


def person_button(turn: Turn) -> Button:
    """Returns the button that asks for a person. Unlike other offers, it never expires."""
    return Button(id=_PERSON, label=turn.label("button_person"))


def more_button(turn: Turn) -> Button:
    return Button(id=_MORE + turn.recorder.trace_id, label=turn.label("button_more"))


def mark_buttons(turn: Turn) -> list[Button]:
    return [Button(id=f"{mark}:{turn.recorder.trace_id}", label=turn.label(f"button_{mark}")) for mark in _MARKS]


def pressed(turn: Turn, button_id: str) -> list[Command]:
    if button_id == _PERSON:
        return [FetchPerson()]
    if button_id.startswith(_MORE):
        return [ShowMore(trace_id=TraceId(button_id.removeprefix(_MORE)))]
    mark, _, trace_id = button_id.partition(":")
    if mark in _MARKS:
        return [Rate(kind="answer", subject=trace_id, score=_MARKS[mark])]
    found = turn.conversation.offers.get(button_id)
    return list(found.commands) if found else [Say(reply="button_lapsed")]


def label_of(turn: Turn, button_id: str) -> str | None:
    """Returns a button's label, or None if the button has expired or never existed."""
    kind = button_id.partition(":")[0]
    if kind in (_PERSON, _MORE.rstrip(":"), *_MARKS):
        return turn.label(f"button_{kind}")
    found = turn.conversation.offers.get(button_id)
    return found.label if found else None


def typed(turn: Turn, folded: str) -> list[Command]:
    """Returns the commands of the last reply's button whose label or number the customer typed."""
    shown = [found for key in turn.conversation.last_buttons if (found := turn.conversation.offers.get(key))]
    choosing = len(shown) > 1 and turn.conversation.recent[-1].outcome == "asked"
    for number, found in enumerate(shown, 1):
        if folded == turn.desk.fold(found.label) or (choosing and folded == str(number)):
            return list(found.commands)
    return []
