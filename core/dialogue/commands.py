"""What a message asks for. Rules, the classifier, a model and buttons all come down to these."""

from typing import Annotated, Literal

from pydantic import Field

from core.frozen import Frozen
from core.ids import TraceId
from core.routing.routing import Routing


class Ask(Frozen):
    """A question for the documents."""

    do: Literal["ask"] = "ask"
    question: str
    routing: Routing


class Clarify(Frozen):
    """A request that reads two ways."""

    do: Literal["clarify"] = "clarify"
    request: str
    routing: Routing


class Say(Frozen):
    """One of the desk's set texts."""

    do: Literal["say"] = "say"
    reply: str
    intent: str | None = None


class Chat(Frozen):
    """Small talk. With `text`, a model may word the reply."""

    do: Literal["chat"] = "chat"
    reply: str
    intent: str | None = None
    text: str = ""


class FetchPerson(Frozen):
    do: Literal["fetch_person"] = "fetch_person"
    intent: str | None = None


class ShowMore(Frozen):
    do: Literal["show_more"] = "show_more"
    trace_id: TraceId


class Yes(Frozen):
    do: Literal["yes"] = "yes"
    confirmation: str | None = None
    """A button's yes is to this confirmation and no other."""


class No(Frozen):
    do: Literal["no"] = "no"
    confirmation: str | None = None


class BackOut(Frozen):
    do: Literal["back_out"] = "back_out"


Command = Annotated[
    Ask | Clarify | Say | Chat | FetchPerson | ShowMore | Yes | No | BackOut,
    Field(discriminator="do"),
]
