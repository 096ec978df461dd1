"""The API through which a business starts a message to a customer, and learns whether it arrived."""

from typing import Annotated, Self

from pydantic import Field, JsonValue, model_validator

from adapters.channel import Overloaded
from adapters.store.repositories.proactive import Audience, Delivery, DeliveryStatus, KeyReused, NoRecipient
from core.base.ids import fingerprint, id_from
from core.base.messages import ProactiveMessage
from core.base.schema import Frozen
from core.base.templates import RenderError, escape_markdown
from ops.console.page import Found, Lookup, Operation, Page
from ops.console.visit import Refusal, Visit

_Id = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]*$", coerce_numbers_to_str=True)]
_FIRST_TO_REPORT: tuple[DeliveryStatus, ...] = ("queued", "delivered", "failed", "stopped")


class NewMessage(Frozen):
    """Give `user`, or else `customer`, `record` or both. Give `text`, or else `wording` with its `values`."""

    user: _Id = ""
    customer: _Id = ""
    record: _Id = ""
    text: str = ""
    wording: str = ""
    values: dict[str, JsonValue] = {}

    @model_validator(mode="after")
    def _is_unambiguous(self) -> Self:
        if bool(self.user) == bool(self.customer or self.record):
            raise ValueError("give `user`, or else `customer`, `record` or both")
        if bool(self.text.strip()) == bool(self.wording) or (self.values and not self.wording):
            raise ValueError("give `text`, or else `wording` with its `values`")
        return self


class MessageStatus(Frozen):
    """`status` is `queued` while any chat waits, and then `delivered` if any chat got the message."""

    id: str
    status: DeliveryStatus
    deliveries: list[Delivery]


async def _send(visit: Visit, asked: NewMessage, key: str | None) -> MessageStatus:
    message = ProactiveMessage(id=id_from(key or ""), texts=_texts(visit, asked), record=asked.record)
    audience = Audience(user=asked.user, customer=asked.customer, record=asked.record)
    try:
        await visit.backstage.dispatcher.send_proactive(message, audience, fingerprint(asked.model_dump()), visit.actor)
    except NoRecipient:
        raise Refusal(404, "messages.no_chat") from None
    except KeyReused:
        raise Refusal(422, "messages.key_reused") from None
    except Overloaded:
        raise Refusal(503, "messages.busy") from None
    return await _status(visit, message.id)


def _texts(visit: Visit, asked: NewMessage) -> dict[str, str]:
    """Words the message in every language now, so that a mistake reaches the sender and not the customer."""
    desk = visit.desk
    known, most = desk.wording.keys(), desk.settings.limits.message_characters
    if asked.wording and asked.wording not in known:
        raise Refusal(400, "messages.no_wording", key=asked.wording[:100])
    texts: dict[str, str] = {}
    for language in desk.settings.languages:
        try:
            text = desk.wording.say(asked.wording, language, **asked.values) if asked.wording else asked.text.strip()
        except RenderError as error:
            raise Refusal(400, "problem.parameter", name="values", why=str(error)) from None
        if not 0 < len(text) <= most:
            raise Refusal(400, "messages.length", most=most)
        texts[language] = text if asked.wording else escape_markdown(text)
    return texts


async def _status(visit: Visit, message_id: str) -> MessageStatus:
    if not (deliveries := await visit.store.proactive.deliveries(message_id)):
        raise Refusal(404, "messages.unknown")
    status = min((each.status for each in deliveries), key=_FIRST_TO_REPORT.index)
    return MessageStatus(id=message_id, status=status, deliveries=deliveries)


async def _look_up(visit: Visit) -> Found:
    return dict(await _status(visit, visit.request.match_info["id"]))


PAGE = Page(
    lookups=[Lookup("read_message", "/messages/{id}", _look_up, template=None, role="agent", result=MessageStatus)],
    operations=[
        Operation("send_message", "/messages", NewMessage, MessageStatus, _send, 202, needs_key=True, role="agent")
    ],
)
