"""Lets a user prove which customer they are, by their details or by a one-time code that the business sends."""

from contextlib import suppress

from core.base.ids import fingerprint
from core.desk.settings import CustomerProof
from core.desk.tools.errors import BadArguments, Declined, NotAllowed, ProofRefused
from core.state.ports import Link
from core.state.task import Task
from core.state.turn import Turn
from core.tools.execution import run_tool
from core.tools.identity import new_attempt


class NeedsCustomerProof(NotAllowed):
    """The customer must be asked for `value`. `wording` is the key of the text that comes before the question."""

    def __init__(self, value: str, wording: str | None, *, is_refusal: bool = False) -> None:
        super().__init__(value)
        self.value, self.wording, self.is_refusal = value, wording, is_refusal


async def prove_customer(turn: Turn, task: Task) -> None:
    """Links the user to the customer whom the task's values identify, or raises what is still needed."""
    proof = _likeliest_proof(turn, task)
    names = _arguments(turn, proof.verify)
    details = _arguments(turn, proof.send) if proof.send else names
    for name in details:
        if name not in task.values:
            raise NeedsCustomerProof(name, None if task.asking in turn.desk.proofs else "customer_proof_needed")
    if proof.send:
        await _send_code_once(turn, task, proof)
    for name in names:
        if name not in task.values:
            raise NeedsCustomerProof(name, None)
    if not await _is_right(turn, task, proof):
        wrong = [name for name in names if name not in details] or names
        _forget(turn, task, wrong)
        if any(_is_complete(turn, task, other) for other in turn.desk.settings.identity.customer_proofs):
            return await prove_customer(turn, task)
        raise NeedsCustomerProof(wrong[0], "customer_proof_wrong", is_refusal=True)
    return _forget(turn, task, names)


def _arguments(turn: Turn, tool: str) -> list[str]:
    return list(turn.desk.identity_tools[tool].arguments)


def _is_complete(turn: Turn, task: Task, proof: CustomerProof) -> bool:
    return task.values.keys() >= set(_arguments(turn, proof.verify))


def _likeliest_proof(turn: Turn, task: Task) -> CustomerProof:
    """Returns the proof that the customer has come furthest with, or the next one if they can't give this one."""
    proofs = turn.desk.settings.identity.customer_proofs
    asked = next((index for index, each in enumerate(proofs) if task.asking in _arguments(turn, each.verify)), 0)
    first = asked + (task.tried_to_answer and task.asking in turn.desk.proofs)

    def progress(proof: CustomerProof) -> float:
        names = _arguments(turn, proof.verify)
        return sum(name in task.values for name in names) / len(names)

    return max((*proofs[first:], *proofs[:first]), key=progress)


async def _send_code_once(turn: Turn, task: Task, proof: CustomerProof) -> None:
    """Has a code sent, and asks for it. The reply is the same whether or not the details are a customer's."""
    identities = turn.services.tool_services.identities
    details = {name: task.values[name].value for name in _arguments(turn, proof.send)}
    if task.code_sent_for == fingerprint(details):
        return
    target = str(next(iter(details.values())))
    # Requests for codes are limited as wrong tries are, so that nobody can flood a customer with them.
    request = new_attempt(turn, target, "send", counter=" codes")
    if await identities.is_locked(request) or await identities.is_locked(new_attempt(turn, target, "")):
        raise ProofRefused(locked=True)
    await identities.judge(request, right=False)
    with suppress(Declined, BadArguments):
        await run_tool(turn, turn.desk.identity_tools[proof.send], details, fresh=True)
    task.code_sent_for = fingerprint(details)
    code = [name for name in _arguments(turn, proof.verify) if name not in details]
    _forget(turn, task, code)
    raise NeedsCustomerProof(code[0], "code_sent")


async def _is_right(turn: Turn, task: Task, proof: CustomerProof) -> bool:
    """Checks the proof, and links the user if it is right. An unknown customer counts as a wrong proof."""
    identities, verify = turn.services.tool_services.identities, turn.desk.identity_tools[proof.verify]
    given = {name: task.values[name].value for name in verify.arguments}
    attempt, customer = new_attempt(turn, str(next(iter(given.values()))), given), None
    with turn.recorder.step("prove customer", proof.verify) as step:
        verdict = "locked"
        if not await identities.is_locked(attempt):
            with suppress(Declined, BadArguments):
                customer = (await run_tool(turn, verify, given, fresh=True)).value
            verdict = await identities.judge(attempt, right=bool(customer))
        step.note(proof=proof.verify, verdict=verdict)
    if verdict == "locked":
        _forget(turn, task, list(given))
        raise ProofRefused(locked=True)
    if verdict == "proved":
        until = attempt.open_until
        link = Link(token=attempt.id, token_expires_at=until, user=attempt.user, customer=str(customer), until=until)
        await identities.link(link)
    return verdict == "proved"


def _forget(turn: Turn, task: Task, names: list[str]) -> None:
    """Drops values from every task, so that a wrong proof counts once however many requests it came with."""
    for values in (*(each.values for each in (task, *turn.conversation.tasks)), turn.conversation.remembered):
        for name in names:
            values.pop(name, None)
