"""What staff read in a ticket's thread, in their own language."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic_core import to_json, to_jsonable_python

from core.base.messages import Address, Attachment, Button, Outbound
from core.base.templates import Markdown, escape_markdown
from core.desk.desk import DeskFiles
from core.desk.hours import next_working_time
from core.handoff.staff_actions import ActionRefusal, Actor
from core.state.memory import Memory, memory_highlights
from core.state.tickets import DRAFT_REPLY, Approval, Ticket, TicketEvent, TicketLine
from core.text.language import Language, pick_language
from core.text.sentences import clipped
from core.tracing.trace import Step, Trace

_QUOTED_CHARACTERS = 200

_MOST_STEPS = 25


def staff_available_at(desk: DeskFiles, now: datetime) -> datetime:
    staff = desk.settings.staff
    return next_working_time(staff.hours, staff.holidays, desk.settings.timezone, now)


def intent_title(desk: DeskFiles, name: str, language: Language) -> str:
    intent = desk.intents.get(name)
    return pick_language(intent.title, language) if intent and intent.title else name


def reason_title(desk: DeskFiles, reason: str, language: Language) -> str:
    """Returns the reason's wording, or else the title of the intent of that name, or else the reason itself."""
    key, worded = f"staff_reason_{reason}", desk.wording.keys()
    return desk.wording.label(key, language) if key in worded else intent_title(desk, reason, language)


@dataclass(frozen=True)
class StaffFormatter:
    desk: DeskFiles

    @property
    def language(self) -> Language:
        return self.desk.settings.staff.language or self.desk.settings.languages[0]

    def say(self, key: str, /, **values: object) -> Markdown:
        return self.desk.wording.say(key, self.language, **values)

    def label(self, key: str, /, **values: object) -> str:
        return self.desk.wording.label(key, self.language, **values)

    def reason(self, ticket: Ticket) -> str:
        return reason_title(self.desk, ticket.reason, self.language)

    def title(self, ticket: Ticket) -> str:
        return self.label("staff_title", **self._facts(ticket))

    def event(self, now: datetime, key: str, /, **values: object) -> TicketLine:
        event = TicketEvent(key=key, values=to_jsonable_python(values))
        return TicketLine(at=now, kind="event", text=self.event_text(event), event=event)

    def event_text(self, event: TicketEvent) -> str:
        """Words an event. A ticket's reason, a priority and a draft reply are stored by name, and get their titles."""
        values = dict(event.values)
        if reason := values.get("reason"):
            values["reason"] = reason_title(self.desk, str(reason), self.language)
        if priority := values.get("priority"):
            values["priority"] = self.label(f"staff_priority_{priority}")
        if values.get("tool") == DRAFT_REPLY:
            values["tool"] = self.label("staff_draft")
        return self.label(event.key, **values)

    def refusal(self, refusal: ActionRefusal, actor: Actor, ticket: Ticket | None) -> str:
        """Returns the reason for a refusal as plain text."""
        return self.label(f"staff_refused_{refusal}", id=actor.id, holder=ticket.claimed_by if ticket else "")

    def card(self, ticket: Ticket, recent: Sequence[TicketLine], memories: Sequence[Memory]) -> list[Outbound]:
        known = [self._remembered(memory) for memory in memory_highlights(memories)]
        quoted = [self._worded(line, _QUOTED_CHARACTERS) for line in recent]
        below = "\n\n".join("\n".join(lines) for lines in (known, quoted) if lines)
        text = self.say("staff_card", **self._facts(ticket), recent=Markdown(below))
        buttons = self.buttons(ticket.id, "claim", "close")
        footer = f"{self.label('staff_help')}\nID: {ticket.trace_id}"
        return self.post(ticket, text, buttons=buttons, footer=footer) + self._files(ticket, recent)

    def approval(self, ticket: Ticket, approval: Approval) -> list[Outbound]:
        asked = {"tool": approval.tool, "arguments": approval.arguments, "description": Markdown(approval.description)}
        key = "staff_draft_approval" if approval.is_draft else "staff_approval"
        buttons = self.buttons(approval.id, "approve", "reject")
        footer = "" if approval.is_draft else self.label("staff_reject_help")
        return self.post(ticket, self.say(key, **asked), buttons=buttons, footer=footer)

    def relay(self, ticket: Ticket, lines: Sequence[TicketLine]) -> list[Outbound]:
        """Combines the lines into one post, since platforms allow few posts a minute. Files are posted separately."""
        if not lines:
            return []
        footer = next((f"ID: {line.trace_id}" for line in lines if line.kind == "bot"), "")
        return self.post(ticket, "\n\n".join(map(self._worded, lines)), footer=footer) + self._files(ticket, lines)

    def post(self, ticket: Ticket, text: str, **more: object) -> list[Outbound]:
        """Returns a message for the ticket's thread, or an empty list if the ticket is only in the console."""
        if not (ticket.staff_channel and ticket.staff_chat):
            return []
        address = Address(channel=ticket.staff_channel, chat=ticket.staff_chat, private=False)
        fields = {"address": address, "text": text, "ticket": ticket.id, "thread_title": self.title(ticket)}
        return [Outbound.model_validate(fields | more)]

    def buttons(self, subject: str, *acts: str) -> tuple[Button, ...]:
        return tuple(Button(id=f"{act}:{subject}", label=self.label(f"staff_button_{act}")) for act in acts)

    def _files(self, ticket: Ticket, lines: Sequence[TicketLine]) -> list[Outbound]:
        return [post for file in files_of(lines) for post in self.post(ticket, "", file=file)]

    def _worded(self, line: TicketLine, most: int | None = None) -> str:
        text = " ".join([*(f"[{item.name or item.kind}]" for item in line.attachments), line.text]).strip()
        text = clipped(text, most) if most else text
        shown = Markdown(text) if line.kind == "bot" else text
        return self.say(f"staff_line_{line.kind}", text=shown, name=line.author)

    def _remembered(self, memory: Memory) -> str:
        day, kind = memory.at.astimezone(self.desk.settings.timezone).date(), self.label(f"memory_{memory.kind}")
        return self.say("staff_memory", day=str(day), kind=kind, text=clipped(memory.text, _QUOTED_CHARACTERS))

    def _facts(self, ticket: Ticket) -> dict[str, object]:
        return ticket.model_dump() | {
            "reason": self.reason(ticket),
            "priority": self.label(f"staff_priority_{ticket.priority}"),
            "customer": ticket.user_name or ticket.user_id,
            "platform": ticket.address.channel,
        }


def files_of(lines: Sequence[TicketLine]) -> Iterator[Attachment]:
    """Returns the attachments that can be downloaded, which excludes locations, for example."""
    return (item for line in lines for item in line.attachments if item.reference)


def format_trace(trace: Trace, formatter: StaffFormatter) -> str:
    facts = trace.model_dump(exclude={"steps"}) | {
        "input": clipped(trace.input, 300),
        "reply": clipped(trace.reply, 300),
    }
    steps = (f"- {escape_markdown(_format_step(step))}" for step in trace.steps[1 : _MOST_STEPS + 1])
    return "\n".join([formatter.say("staff_trace", **facts), "", *steps])


def _format_step(step: Step) -> str:
    notes = [f"{name}={to_json(value).decode()}" for name, value in step.notes.items() if value]
    return clipped(" · ".join([step.name, f"{step.ms:.0f} ms", *filter(None, [step.error]), *notes]), 240)
