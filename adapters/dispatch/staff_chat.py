"""Handles messages and button presses in a staff chat. Anyone who is in that chat counts as staff."""

import asyncio
import re
from collections.abc import Callable

from adapters.dispatch.staff_actions import StaffActions
from adapters.store.repositories.outbox import ChatKey
from adapters.store.store import Store
from core.base.clock import Clock
from core.base.ids import TraceId
from core.base.messages import Address, Button, Inbound, Outbound
from core.base.roles import account_name
from core.base.templates import escape_markdown
from core.handoff.staff_actions import (
    Actor,
    AssignTicket,
    ClaimTicket,
    CloseTicket,
    DecideApproval,
    ReleaseTicket,
    ReopenTicket,
    StaffAction,
    StaffNote,
    StaffReply,
)
from core.handoff.staff_posts import format_trace
from core.state.tickets import Ticket
from core.tracing.trace import trace_id_in

_IN_CHINESE = {
    "note": ("备注", "備註"),
    "claim": ("接单", "接手"),
    "takeover": ("接管",),
    "release": ("放回",),
    "assign": ("转派", "指派"),
    "close": ("结单", "結案"),
    "reopen": ("重开", "重開"),
    "reject": ("驳回", "駁回"),
}
_IN_ENGLISH = {word: command for command, words in _IN_CHINESE.items() for word in words}
_COMMAND = re.compile(rf"[!！/]\s?([A-Za-z]+|{'|'.join(_IN_ENGLISH)})[:：,，]?\s*(.*)|[!！](\w.*)", re.DOTALL)
# The total wait stays within the 3 s that Slack allows for an acknowledgement.
_THREAD_LOOKUPS, _SECONDS_BETWEEN_LOOKUPS = 40, 0.05


class StaffChatListener:
    def __init__(
        self, store: Store, staff_actions: StaffActions, clock: Clock, wake: Callable[[ChatKey], None]
    ) -> None:
        self._store, self._staff_actions, self._clock, self._wake = store, staff_actions, clock, wake

    async def hear(self, message: Inbound) -> None:
        """Handles one message and returns once its effects are stored.

        Edits are ignored, and so is ordinary talk outside a ticket's thread.
        """
        if message.edited:
            return
        actor, voice = self._actor(message), self._staff_actions.voice
        command, text = _command(message)
        if command == "trace":
            await self._explain(message, actor, trace_id_in(text))
            return
        ticket = await self._ticket_of(message.address) if message.address.thread else None
        written = _written(message, command, text, ticket.id) if ticket else None
        if act := _pressed(message.press) if message.press else written:
            await self._act(message, actor, act)
        elif ticket and command == "reject":
            await self._reject(message, actor, ticket, text)
        # A mistyped !note gets the help text, and must not reach the customer.
        elif command and (ticket or command == "help"):
            await self._answer(message, voice.say("staff_help"))

    def _actor(self, message: Inbound) -> Actor:
        approvers = self._staff_actions.voice.desk.settings.staff.approvers
        may_approve = approvers is None or message.user in approvers
        return Actor(id=message.user, name=message.user_name or message.user, role="lead" if may_approve else "agent")

    async def _act(self, message: Inbound, actor: Actor, act: StaffAction) -> None:
        """Carries out the action, or says why not. If a colleague holds the ticket, it offers to take over."""
        if not (refusal := await self._staff_actions.act(actor, act, key=message.key, in_thread=True)):
            return
        voice = self._staff_actions.voice
        ticket = None if isinstance(act, DecideApproval) else await self._store.tickets.get(act.ticket)
        why = escape_markdown(voice.refusal(refusal, actor, ticket))
        if ticket and refusal == "held":
            question = voice.say("staff_ask_take_over", is_claim=isinstance(act, ClaimTicket))
            await self._answer(message, f"{why}\n{question}", TraceId(ticket.id), voice.buttons(ticket.id, "takeover"))
        else:
            await self._answer(message, why)

    async def _reject(self, message: Inbound, actor: Actor, ticket: Ticket, reason: str) -> None:
        match [each for each in await self._store.tickets.pending_approvals() if each.ticket_id == ticket.id]:
            case [approval]:
                await self._act(message, actor, DecideApproval(do="reject", approval=approval.id, reason=reason))
            case _:
                await self._answer(message, self._staff_actions.voice.say("staff_which_approval"))

    async def _ticket_of(self, where: Address) -> Ticket | None:
        """Returns the ticket that this thread belongs to, waiting briefly if a thread is being opened in the chat.

        Staff see a new thread a moment before its ID is stored, and what they write in that moment must not be lost.
        """
        tickets = self._store.tickets
        for _ in range(_THREAD_LOOKUPS):
            is_opening = await tickets.is_opening_thread(ChatKey.of(where))
            if (ticket := await tickets.in_thread(where)) or not is_opening:
                return ticket
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKUPS)
        return None

    async def _explain(self, message: Inbound, actor: Actor, trace_id: TraceId) -> None:
        voice, trace = self._staff_actions.voice, await self._store.turns.get(trace_id)
        await self._store.audit.record(actor, "trace", trace_id[:64], self._clock())
        text = format_trace(trace, voice) if trace else voice.say("staff_refused_unknown")
        await self._answer(message, text, trace.trace_id if trace else None)

    async def _answer(
        self, message: Inbound, text: str, about: TraceId | None = None, buttons: tuple[Button, ...] = ()
    ) -> None:
        answer = Outbound(address=message.address, text=text, buttons=buttons)
        await self._store.outbox.add_for_staff(answer, about, self._clock())
        self._wake(ChatKey.of(message.address))


def _command(message: Inbound) -> tuple[str | None, str]:
    """Splits a message into its command, if any, and its text. A message that starts with an @mention is a note."""
    if message.command:
        return message.command, message.text
    if found := _COMMAND.match(message.text):
        return _IN_ENGLISH.get(found[1], (found[1] or "help").lower()), found[2] or ""
    return "note" if message.text.startswith("@") else None, message.text


def _written(message: Inbound, command: str | None, text: str, ticket: str) -> StaffAction | None:
    files = tuple(item.held_by(message.address.channel) for item in message.attachments if item.reference)
    if command is None:
        return StaffReply(ticket=ticket, text=text, attachments=files)
    if command == "note":
        return StaffNote(ticket=ticket, text=text, attachments=files)
    if command == "assign":
        return AssignTicket(ticket=ticket, account=account_name(text).removeprefix("@"))
    return _pressed(f"{command}:{ticket}") if command not in ("approve", "reject") else None


def _pressed(button: str) -> StaffAction | None:
    match button.split(":", 1):
        case ["claim", ticket]:
            return ClaimTicket(ticket=ticket)
        case ["takeover", ticket]:
            return ClaimTicket(ticket=ticket, take_over=True)
        case ["release", ticket]:
            return ReleaseTicket(ticket=ticket)
        case ["close", ticket]:
            return CloseTicket(ticket=ticket)
        case ["reopen", ticket]:
            return ReopenTicket(ticket=ticket)
        case ["approve" | "reject" as verdict, approval]:
            return DecideApproval(do="approve" if verdict == "approve" else "reject", approval=approval)
    return None
