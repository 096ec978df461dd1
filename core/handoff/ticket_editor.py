"""Works out what a staff action does to a ticket, or why it is refused."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from core.base.messages import Inbound, Outbound, StaffEvent
from core.base.roles import has_role
from core.base.templates import escape_markdown
from core.handoff.staff_actions import (
    DESK,
    ActionRefusal,
    Actor,
    AssignTicket,
    ClaimTicket,
    CloseTicket,
    DecideApproval,
    HolderAction,
    ReleaseTicket,
    ReopenTicket,
    StaffAction,
    StaffNote,
    StaffReply,
)
from core.handoff.staff_posts import StaffFormatter, files_of
from core.state.tickets import FOR_APPROVAL, Approval, Ticket, TicketChange, TicketLine


@dataclass(frozen=True)
class TicketEditor:
    voice: StaffFormatter
    ticket: Ticket
    lines: Sequence[TicketLine]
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
        if isinstance(act, ReopenTicket):
            return self._reopen()
        if self.ticket.status == "closed":
            return "closed"
        is_anothers = self.ticket.status == "claimed" and not self.actor.holds(self.ticket) and self.actor != DESK
        if is_anothers and not act.take_over:
            return "held"
        if isinstance(act, StaffReply | CloseTicket) and self._has_moved(act):
            return "moved"
        return self._take_over(act) if is_anothers else self._as_holder(act)

    def _has_moved(self, act: StaffAction) -> bool:
        """Returns whether the customer or a colleague has written since the actor read the thread."""
        unseen = () if act.seen is None else self.lines[act.seen :]
        return any(
            line.kind == "customer" or (line.kind in ("staff", "note") and line.author != self.actor.name)
            for line in unseen
        )

    def _take_over(self, act: HolderAction) -> TicketChange | ActionRefusal:
        taken = self._change(self._held_by(self.actor), self._event("staff_took_over", holder=self.ticket.claimed_by))
        if isinstance(act, ClaimTicket):
            return taken
        rest = replace(self, ticket=taken.after)._as_holder(act)
        if isinstance(rest, str):
            return rest
        both = {"before": self.ticket, "lines": taken.lines + rest.lines, "posts": taken.posts + rest.posts}
        return rest.model_copy(update=both)

    def _as_holder(self, act: HolderAction) -> TicketChange | ActionRefusal:
        match act:
            case StaffReply():
                return self._reply(act)
            case ClaimTicket():
                return self._claim()
            case ReleaseTicket():
                return self._release()
            case AssignTicket():
                return self._assign(Actor.of_account(act.account))
            case CloseTicket():
                return self._close()

    def _reply(self, act: StaffReply) -> TicketChange:
        ticket, line = self.ticket, self._written(act)
        claiming = [self._event("staff_claimed")] if ticket.status == "waiting" else []
        after = self._held_by(self.actor).but(first_reply_at=ticket.first_reply_at or self.now)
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
        return self._change(self._held_by(self.actor), self._event("staff_claimed"), tell=StaffEvent(kind="claimed"))

    def _release(self) -> TicketChange | ActionRefusal:
        if self.ticket.status != "claimed":
            return "not_claimed"
        after = self.ticket.but(status="waiting", claimed_by=None, claimed_by_id=None)
        # With nothing left to approve, such a ticket would otherwise wait for nobody.
        if after.reason == FOR_APPROVAL and not self._pending:
            after = after.but(reason="released")
        return self._change(after, self._event("staff_released"), tell=StaffEvent(kind="released"))

    def _assign(self, holder: Actor) -> TicketChange:
        tell = StaffEvent(kind="assigned") if self.ticket.status == "waiting" else None
        return self._change(self._held_by(holder), self._event("staff_assigned", holder=holder.name), tell=tell)

    def _close(self) -> TicketChange | ActionRefusal:
        if self._pending:
            return "approval_pending"
        idle = self.actor == DESK
        line = self._event("staff_closed_idle" if idle else "staff_closed")
        return self._change(self._closed(), line, tell=StaffEvent(kind="lapsed" if idle else "closed"))

    def _reopen(self) -> TicketChange | ActionRefusal:
        if self.ticket.status != "closed":
            return "not_closed"
        after = self._held_by(self.actor).but(closed_at=None, closed_by=None)
        return self._change(after, self._event("staff_reopened"), tell=StaffEvent(kind="reopened"))

    def _decide(self, act: DecideApproval) -> TicketChange | ActionRefusal:
        if not has_role(self.actor.role, "lead"):
            return "not_approver"
        pending = self._pending
        if not (approval := pending.pop(act.approval, None)):
            is_withdrawn = any((each.id, each.status) == (act.approval, "withdrawn") for each in self.approvals)
            return "withdrawn" if is_withdrawn else "already_decided"
        if self._has_moved(act):
            return "moved"
        event = StaffEvent(kind="approved", approval=approval.id)
        if act.do == "reject":
            event = StaffEvent(kind="rejected", approval=approval.id, reason=act.reason.strip())
        decision = {"status": event.kind, "decided_by": self.actor.name, "decided_at": self.now}
        after = self.ticket
        if after.reason == FOR_APPROVAL and after.status == "waiting" and not pending:
            after = self._closed().but(first_reply_at=after.first_reply_at or self.now)
        change = self._change(after, self._event(f"staff_{event.kind}", tool=approval.tool), tell=event)
        return change.model_copy(update={"approvals": (approval.model_copy(update=decision),)})

    @property
    def _pending(self) -> dict[str, Approval]:
        return {approval.id: approval for approval in self.approvals if approval.status == "pending"}

    def _held_by(self, holder: Actor) -> Ticket:
        return self.ticket.but(status="claimed", claimed_by=holder.name, claimed_by_id=holder.person)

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
            # A ticket can be claimed or closed more than once, so the key holds the place in the thread.
            key=f"staff/{ticket.id}/{len(self.lines)}/{event.kind}",
            address=ticket.address,
            user=ticket.user_id,
            received_at=self.now,
            locale=ticket.language,
            from_staff=event.model_copy(update={"ticket": ticket.id}),
        )
