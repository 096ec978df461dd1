"""What a message asks for. Rules, the classifier, a model and buttons all come down to these."""

from typing import Annotated, Literal

from pydantic import Field

from core.frozen import Frozen
from core.ids import TraceId
from core.routing.routing import Routing
from core.values.value import Reading


class Ask(Frozen):
    """A question for the documents."""

    do: Literal["ask"] = "ask"
    question: str
    routing: Routing
    otherwise: "StartTask | None" = None
    """For an agent to take up, should they have no answer."""


class Clarify(Frozen):
    """A request that reads two ways."""

    do: Literal["clarify"] = "clarify"
    request: str
    routing: Routing
    ways: dict[str, tuple["Command", ...]]
    """What each intent would do with it."""


class Choose(Frozen):
    """A request about something from the past that could be several things, or nothing known."""

    do: Literal["choose"] = "choose"
    ways: dict[str, tuple["Command", ...]]
    """What would be done for each, by its name."""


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
    angry: bool = False


class Withdraw(Frozen):
    """They no longer need the person they were waiting for."""

    do: Literal["withdraw"] = "withdraw"


class Rate(Frozen):
    do: Literal["rate"] = "rate"
    kind: Literal["answer", "ticket"]
    subject: str
    score: int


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


class StartTask(Frozen):
    do: Literal["start_task"] = "start_task"
    flow: str
    intent: str | None = None
    request: str = ""
    values: dict[str, Reading] = {}
    only_values: bool = False
    afresh: bool = False
    """It is about another order than the last, so nothing remembered applies."""
    alongside: bool = False
    """It comes on top of the open task ("also…"), not in its place."""


class SetValue(Frozen):
    do: Literal["set_value"] = "set_value"
    name: str
    reading: Reading


class Retract(Frozen):
    """A value was wrong, and the right one has yet to be given."""

    do: Literal["retract"] = "retract"
    name: str


class Answer(Frozen):
    """Words for the open task that no rule could read."""

    do: Literal["answer"] = "answer"
    text: str


class Retry(Frozen):
    do: Literal["retry"] = "retry"


class SignIn(Frozen):
    do: Literal["sign_in"] = "sign_in"
    token: str


class Decided(Frozen):
    """Staff's decision on a change that needed their approval. No customer's message becomes this."""

    do: Literal["decided"] = "decided"
    approval: str
    approved: bool


TaskCommand = SetValue | Retract | Answer | Retry | Yes | No | BackOut | Decided
Command = Annotated[
    Ask | Clarify | Choose | Say | Chat | FetchPerson | Withdraw | Rate | ShowMore | SignIn | StartTask | TaskCommand,
    Field(discriminator="do"),
]
