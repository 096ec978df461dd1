"""Hears what every desk must hear, whatever its intents are: a request for a person, anger, and "it's solved"."""

from collections.abc import Sequence
from itertools import takewhile

from core.state.commands import Command, FetchPerson, SmallTalk, Withdraw
from core.state.scan import Scan
from core.understanding.interface import Proposal, View
from core.understanding.local.clauses import Clause
from core.understanding.local.requests import Request, has_code, text_of

_LIKELY, _SURE, _BEYOND_DOUBT = 0.5, 0.8, 0.95
"""The chance that is needed for a clause that names a person, for "it's solved", and for a person who isn't named."""
_LIKELY_BESIDE_A_CODE, _RULED_OUT = 0.7, 0.02
_MOST_CLAUSES_CLASSIFIED = 4


async def person_request(view: View, message: Scan, clauses: Sequence[Clause]) -> Proposal | None:
    """Returns a reading if the message asks for a person in any of its clauses, or no longer needs one."""
    cues, folded = view.desk.cues, message.folded
    if _leaves_the_queue(view, folded):
        return Proposal([Withdraw()], is_plain=True)
    if cues.has(folded, "anger") and not any(intent.is_for_complaints for intent in view.desk.intents.values()):
        return Proposal([FetchPerson(angry=True)], certainty=1)
    if cues.only(folded, "person", "fetch", "request") and not cues.has(folded, "who_are_you"):
        return Proposal([FetchPerson()], is_plain=True)
    for clause in [each for each in clauses if _names_a_person(view, each)][-_MOST_CLAUSES_CLASSIFIED:]:
        # A conjunction may only seem to end the clause, as 跟 does in 客服跟我说, "an agent told me".
        joined = takewhile(lambda each: each.joint == "conjunction", clauses[clauses.index(clause) + 1 :])
        label, chance = await view.classify("signals", text_of([clause, *joined]))
        # Beside an order number, a person is more often only mentioned.
        needed = _LIKELY_BESIDE_A_CODE if has_code(view, clause.finds) else _LIKELY
        if label == "person" and chance >= needed and not await _is_about_something_else(view, clause):
            routing = await view.route(message.text)
            # The desk's own intent for staff may set the ticket's team and priority.
            is_own = view.is_sure(routing) and view.desk.intent(routing.intent).handler == "staff"
            return Proposal([FetchPerson(intent=routing.intent if is_own else None)], certainty=chance)
    return None


async def _is_about_something_else(view: View, clause: Clause) -> bool:
    """Whether a desk that has learnt requests for staff places the clause elsewhere, as one that quotes staff."""
    staff = {name for name, intent in view.desk.intents.items() if intent.handler == "staff"}
    if not any(example.intent in staff for example in view.desk.examples):
        return False
    routing = await view.route(clause.text)
    chance = sum(each.chance for each in routing.candidates if each.intent in staff)
    return routing.intent is not None and routing.tier != "rule" and chance < _RULED_OUT


def _names_a_person(view: View, clause: Clause) -> bool:
    """A clause that turns something down, as in "no need for a human", asks for nobody."""
    cues = view.desk.cues
    refuses = cues.has(clause.folded, "refusal") and not cues.has(clause.folded, "not_refusal")
    return cues.has(clause.bare, "person") and not refuses


def _leaves_the_queue(view: View, folded: str) -> bool:
    """A bare "never mind" is about the open task, if there is one."""
    cues = view.desk.cues
    if not view.awaits_person or (view.task and not cues.has(folded, "person")):
        return False
    return cues.only(folded, "withdraw", "person", "fetch", "thanks", "goodbye", "agreement", "no")


async def unrouted_signal(view: View, clauses: Sequence[Clause], requests: Sequence[Request]) -> list[Command]:
    """Returns the command for a message that has no sure intent, but asks for a person or says that all is well."""
    if len(requests) != 1 or not requests[0].text or requests[0].finds:
        return []
    request = requests[0]
    is_chat = view.desk.intent(request.routing.intent).handler in ("small_talk", "staff")
    if request.is_sure and not (is_chat and (view.awaits_person or not view.is_sure(request.routing))):
        return []
    label, chance = await view.classify("signals", request.text)
    if label == "person" and chance >= _BEYOND_DOUBT:
        return [FetchPerson()]
    if label == "solved" and chance >= _SURE and not (view.task or any(clause.asks for clause in clauses)):
        return [Withdraw() if view.awaits_person else SmallTalk(reply="thanks")]
    return []
