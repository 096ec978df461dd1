"""Decides whose confirmation or approval a tool call needs. Flows and agents use tools only through this module."""

from collections.abc import Collection, Mapping
from typing import Literal

from core.base.templates import evaluate
from core.desk.tools.errors import NeedsLink, NeedsProof, NotTheirs, ProofRefused
from core.desk.tools.tool import BuiltInCall, Risk, Tool
from core.state.task import ProposedAction, Task
from core.state.turn import Turn
from core.tools.customer_proofs import prove_customer
from core.tools.execution import ToolResult, run_tool
from core.tools.identity import authorise, check_proof

Party = Literal["customer", "staff"]

WHO_MUST_AGREE: Mapping[tuple[Risk, bool], tuple[Party, ...]] = {
    # The key is the tool's risk and whether the amount is above the desk's limit.
    ("read", False): (),
    ("read", True): (),
    ("change", False): ("customer",),
    ("change", True): ("customer", "staff"),
    ("delete", False): ("customer",),
    ("delete", True): ("customer", "staff"),
}


class NeedsYes(Exception):
    def __init__(self, party: Party, action: ProposedAction) -> None:
        super().__init__(f"{party} must agree")
        self.party, self.action = party, action


async def use_tool(turn: Turn, task: Task, tool: Tool, arguments: Mapping[str, object], *, fresh: bool) -> ToolResult:
    """Runs the tool if the user is authorised and all required parties have agreed. Otherwise it raises the reason."""
    action = ProposedAction(tool=tool.name, arguments=tool.accept(arguments))
    await authorise_action(turn, task, tool, action, agreed=agreed_to(task, action))
    require_consent(turn, task, action, tool.risk, amount_of(tool, action))
    if not tool.changes:
        return await run_tool(turn, tool, action.arguments, fresh=fresh)
    key = spend_consent(task)
    if isinstance(tool.call, BuiltInCall):
        turn.erase_user = True
        return ToolResult(value=None)
    return await run_tool(turn, tool, action.arguments, key=key)


def agreed_to(task: Task, action: ProposedAction) -> tuple[Party, ...]:
    if not task.consent or not task.confirmation or task.confirmation.action != action:
        return ()
    return ("customer", "staff") if task.consent == "staff" else ("customer",)


def spend_consent(task: Task) -> str | None:
    """Clears the task's consent, so that it is used only once, and returns the ID of its confirmation."""
    confirmation, task.confirmation, task.consent = task.confirmation, None, None
    return confirmation.id if confirmation else None


def amount_of(tool: Tool, action: ProposedAction) -> float | None:
    return float(evaluate(tool.amount, action.arguments)) if tool.amount else None


def require_consent(turn: Turn, task: Task, action: ProposedAction, risk: Risk, amount: float | None) -> None:
    """Raises `NeedsYes` for the first party that must agree to the action and has not."""
    limit = turn.desk.settings.autonomy.approval_above
    for party in WHO_MUST_AGREE[risk, amount is not None and limit is not None and amount > limit]:
        if party not in agreed_to(task, action):
            raise NeedsYes(party, action)


async def authorise_action(
    turn: Turn, task: Task, tool: Tool, action: ProposedAction, *, agreed: Collection[Party]
) -> None:
    """Raises a `NotAllowed` unless the user may take the action. `agreed` holds the parties that have agreed to it."""
    # The proof was checked when approval was requested, and may have expired since, so it is not checked again.
    # The same holds for a task whose change was begun before a crash.
    if "staff" not in agreed and not (agreed and turn.changes.by_key):
        await _authorise_with_proof(turn, task, tool, action)
    if not tool.public and (record := action.arguments.get(turn.desk.settings.identity.record)):
        turn.records_used.add(str(record))


async def _authorise_with_proof(turn: Turn, task: Task, tool: Tool, action: ProposedAction) -> None:
    """Authorises the call, using the task's proof if one is needed. A wrong proof is dropped so that it counts once."""
    try:
        await authorise(turn, tool, action.arguments)
    except NeedsLink as needed:
        if isinstance(needed, NotTheirs) or not turn.desk.settings.identity.customer_proofs:
            raise
        await prove_customer(turn, task)
        await _authorise_with_proof(turn, task, tool, action)
    except NeedsProof as needed:
        name = turn.desk.settings.identity.proof
        if name not in task.values:
            raise
        verdict = await check_proof(turn, needed.record, str(task.values[name].value))
        if verdict != "proved":
            del task.values[name]
            raise ProofRefused(locked=verdict == "locked") from None
