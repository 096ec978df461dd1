"""The commands that say what a message asks for. Rules, the classifier, models and buttons all produce them."""

from typing import Annotated, Literal

from pydantic import Field

from core.base.ids import TraceId
from core.base.schema import Frozen
from core.routing.result import RouteResult
from core.state.rows import Selection
from core.state.scan import Reading


class LookUp(Frozen):
    """A call of a read tool whose result may help to answer a question."""

    tool: str
    arguments: dict[str, str] = {}


class Ask(Frozen):
    """A question for the documents."""

    do: Literal["ask"] = "ask"
    question: str
    routing: RouteResult
    otherwise: "StartTask | None" = None
    """The agent's task to start if the documents have no answer."""
    look_ups: tuple[LookUp, ...] = ()


class Clarify(Frozen):
    """A request that could mean any of up to three intents."""

    do: Literal["clarify"] = "clarify"
    request: str
    routing: RouteResult
    ways: dict[str, tuple["Command", ...]]
    """The commands to run for each possible intent."""


class Choose(Frozen):
    """A request that refers to something in the past, and matches either several things or none."""

    do: Literal["choose"] = "choose"
    ways: dict[str, tuple["Command", ...]]
    """The commands to run for each match, keyed by its name."""


class OfferForPicture(Frozen):
    """A picture came with no request that it could serve."""

    do: Literal["offer_for_picture"] = "offer_for_picture"
    seen: str
    """The codes that were read, or else the start of the text."""
    ways: dict[str, tuple["Command", ...]]
    """The commands to run for each button, keyed by its label."""
    values: dict[str, Reading] = {}
    """The values to remember, for a request that is typed next."""


class Say(Frozen):
    """A fixed reply from the desk's wording."""

    do: Literal["say"] = "say"
    reply: str
    intent: str | None = None


class SmallTalk(Frozen):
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
    """The customer no longer needs the person they were waiting for."""

    do: Literal["withdraw"] = "withdraw"


class Rate(Frozen):
    do: Literal["rate"] = "rate"
    kind: Literal["answer", "ticket"]
    subject: str
    score: int


class ShowMore(Frozen):
    do: Literal["show_more"] = "show_more"
    trace_id: TraceId


class ShowSection(Frozen):
    """The customer chose one of the sections that were offered for a question."""

    do: Literal["show_section"] = "show_section"
    question: str
    asked_in: str = ""
    """The ID of the turn that offered it."""
    document: str
    headings: tuple[str, ...]
    part: int = 0
    """A checksum of the passage that was matched, since a long section has several."""


class NoneOfThese(Frozen):
    """The customer found that none of the offered sections answers a question."""

    do: Literal["none_of_these"] = "none_of_these"
    question: str
    asked_in: str = ""


class Yes(Frozen):
    do: Literal["yes"] = "yes"
    confirmation: str | None = None
    """The ID of the confirmation that a button belongs to. The yes then counts for no other."""
    guessed: bool = False
    """Whether only a model or a classifier heard the yes. Before a change, the customer is then asked to tap."""


class No(Frozen):
    do: Literal["no"] = "no"
    confirmation: str | None = None


class Wait(Frozen):
    """The customer asks for a moment before they answer."""

    do: Literal["wait"] = "wait"


class BackOut(Frozen):
    do: Literal["back_out"] = "back_out"
    approval: str | None = None
    """The pending request that a button withdraws. Without one, it ends the open task, or else a pending request."""


class StartTask(Frozen):
    do: Literal["start_task"] = "start_task"
    flow: str
    intent: str | None = None
    request: str = ""
    values: dict[str, Reading] = {}
    only_values: bool = False
    afresh: bool = False
    """Whether the request is about a different order from the last, so that no remembered value applies."""
    alongside: bool = False
    """Whether the task is added to the open task ("also…") instead of replacing it."""


class SetValue(Frozen):
    do: Literal["set_value"] = "set_value"
    name: str
    reading: Reading


class SelectRows(Frozen):
    """Chooses among the rows of a `choose` step, or narrows or pages them. An empty selection lists them all again."""

    do: Literal["select_rows"] = "select_rows"
    choice: str
    selection: Selection
    words: str = ""
    """What the customer said, which may also answer later choices."""


class ChooseAgain(Frozen):
    """Discards all that the open task has chosen, so that each choice is asked for."""

    do: Literal["choose_again"] = "choose_again"


class Retract(Frozen):
    """The customer says that a value was wrong, but has not yet given the right one."""

    do: Literal["retract"] = "retract"
    name: str


class TaskInput(Frozen):
    """Text for the open task from which no rule could extract a value."""

    do: Literal["answer"] = "answer"
    text: str


class RetryTask(Frozen):
    do: Literal["retry"] = "retry"


class SignIn(Frozen):
    do: Literal["sign_in"] = "sign_in"
    token: str


class Decided(Frozen):
    """Staff's decision on a change that needed their approval. A customer's message never produces this command."""

    do: Literal["decided"] = "decided"
    approval: str
    approved: bool
    reason: str = ""


TaskCommand = (
    SetValue | SelectRows | ChooseAgain | Retract | TaskInput | RetryTask | Yes | No | Wait | BackOut | Decided
)
Command = Annotated[
    Ask
    | Clarify
    | Choose
    | OfferForPicture
    | Say
    | SmallTalk
    | FetchPerson
    | Withdraw
    | Rate
    | ShowMore
    | ShowSection
    | NoneOfThese
    | SignIn
    | StartTask
    | TaskCommand,
    Field(discriminator="do"),
]
