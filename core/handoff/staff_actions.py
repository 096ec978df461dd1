"""What a member of staff can do, from the console or a staff chat, and what each action does to a ticket."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from core.base.messages import Attachment, Inbound, Outbound, StaffEvent
from core.base.schema import Frozen
from core.base.templates import escape_markdown
from core.handoff.staff_posts import StaffFormatter, files_of
from core.state.tickets import FOR_APPROVAL, Approval, Ticket, TicketChange, TicketLine


class Actor(Frozen):
    id: str
    """An ID such as `slack:U123`, `telegram:42` or `console:mei`."""
    name: str


DESK = Actor(id="desk", name="desk")
"""The actor for what the desk does by itself, such as closing an idle ticket."""


class StaffReply(Frozen):
    do: Literal["reply"] = "reply"
    ticket: str
    text: str = ""
    attachments: tuple[Attachment, ...] = ()


class StaffNote(Frozen):
    do: Literal["note"] = "note"
    ticket: str
    text: str = ""
    attachments: tuple[Attachment, ...] = ()


class ClaimTicket(Frozen):
    do: Literal["claim"] = "claim"
    ticket: str


class CloseTicket(Frozen):
    do: Literal["close"] = "close"
    ticket: str


class DecideApproval(Frozen):
    do: Literal["approve", "reject"]
    approval: str


StaffAction = StaffReply | StaffNote | ClaimTicket | CloseTicket | DecideApproval

ActionRefusal = Literal["unknown", "empty", "closed", "already_claimed", "already_decided", "approval_pending"]
"""The reasons why an action can be refused. Each has a wording under the key `staff_refused_<refusal>`."""


@dataclass(frozen=True)
class TicketEditor:
    voice: StaffFormatter
    ticket: Ticket
    approvals: Sequence[Approval]
    actor: Actor
    now: datetime
    in_thread: bool
    """Whether the actor wrote in the ticket's own thread, in which case their text is not posted there again."""

    def carry_out(self, act: StaffAction) -> TicketChange | ActionRefusal:
        if isinstance(act, StaffReply | StaffNote) and not (act.text.strip() or act.attachments):
            return "empty"
        if isinstance(act, DecideApproval):
            return self._decide(act)
        if isinstance(act, StaffNote):
            return self._change(self.ticket, self._written(act))
        if self.ticket.status == "closed":
            return "closed"
        match act:
            case StaffReply():
                return self._reply(act)
            case ClaimTicket():
                return self._claim()
            case CloseTicket():
                return self._close()

    def _reply(self, act: StaffReply) -> TicketChange:
        ticket, line = self.ticket, self._written(act)
        claiming = [self._event("staff_claimed")] if ticket.status == "waiting" else []
        after = self._claimed().but(first_reply_at=ticket.first_reply_at or self.now)
        footer = self.voice.desk.wording.label("from_staff", ticket.language)
        text = Outbound(address=ticket.address, text=escape_markdown(line.text), footer=footer, ticket=ticket.id)
        files = [
            text.model_copy(update={"text": escape_markdown(file.name or file.kind), "file": file})
            for file in files_of([line])
        ]
        change = self._change(after, line, *claiming)
        return change.model_copy(update={"posts": (*([text] if line.text else []), *files, *change.posts)})

    def _claim(self) -> TicketChange | ActionRefusal:
        if self.ticket.status == "claimed":
            return "already_claimed"
        return self._change(self._claimed(), self._event("staff_claimed"), tell=StaffEvent(kind="claimed"))

    def _close(self) -> TicketChange | ActionRefusal:
        if any(approval.status == "pending" for approval in self.approvals):
            return "approval_pending"
        idle = self.actor == DESK
        line = self._event("staff_closed_idle" if idle else "staff_closed")
        return self._change(self._closed(), line, tell=StaffEvent(kind="lapsed" if idle else "closed"))

    def _decide(self, act: DecideApproval) -> TicketChange | ActionRefusal:
        pending = {approval.id: approval for approval in self.approvals if approval.status == "pending"}
        if not (approval := pending.pop(act.approval, None)):
            return "already_decided"
        event = StaffEvent(kind="approved" if act.do == "approve" else "rejected", approval=approval.id)
        decision = {"status": event.kind, "decided_by": self.actor.name, "decided_at": self.now}
        after = self.ticket
        if after.reason == FOR_APPROVAL and after.status == "waiting" and not pending:
            after = self._closed().but(first_reply_at=self.now)
        decided = self.voice.label("staff_draft") if approval.is_draft else approval.tool
        change = self._change(after, self._event(f"staff_{event.kind}", tool=decided), tell=event)
        return change.model_copy(update={"approvals": (approval.model_copy(update=decision),)})

    def _claimed(self) -> Ticket:
        return self.ticket.but(status="claimed", claimed_by=self.ticket.claimed_by or self.actor.name)

    def _closed(self) -> Ticket:
        return self.ticket.but(status="closed", closed_at=self.now, closed_by=self.actor.name)

    def _written(self, act: StaffReply | StaffNote) -> TicketLine:
        return TicketLine(
            at=self.now,
            kind="note" if isinstance(act, StaffNote) else "staff",
            text=act.text.strip(),
            author=self.actor.name,
            attachments=act.attachments,
        )

    def _event(self, key: str, **values: object) -> TicketLine:
        return self.voice.event(self.now, key, name=self.actor.name, **values)

    def _change(self, after: Ticket, *lines: TicketLine, tell: StaffEvent | None = None) -> TicketChange:
        unseen = [line for line in lines if line.kind == "event" or not self.in_thread]
        return TicketChange(
            before=self.ticket,
            after=after.but(active_at=self.now),
            lines=lines,
            posts=tuple(self.voice.relay(after, unseen)),
            events=(self._for_conversation(tell),) if tell else (),
        )

    def _for_conversation(self, event: StaffEvent) -> Inbound:
        ticket = self.ticket
        return Inbound(
            key=f"staff/{ticket.id}/{event.kind}/{event.approval}",
            address=ticket.address,
            user=ticket.user_id,
            received_at=self.now,
            locale=ticket.language,
            from_staff=event.model_copy(update={"ticket": ticket.id}),
        )
