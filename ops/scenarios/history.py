"""Converts the turns that led to a reply into a scenario, with personal details replaced."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from pydantic import JsonValue

from adapters.store.queries.records import StoredRecords
from adapters.store.store import Store
from core.base.errors import ConfigError
from core.desk.desk import DeskFiles
from core.tools.links import is_token
from core.tracing.trace import Trace
from core.turn.recording import Recording, lookup_key
from ops.scenarios.anonymiser import Anonymiser
from ops.scenarios.scenario import Scenario, ScenarioTurn, Stub
from ops.scenarios.stubs import recorded_stubs, with_added

_MOST_TURNS = 30
_STAFF: Mapping[str, str] = {
    "approved": "approve",
    "rejected": "reject",
    "claimed": "claim",
    "assigned": "claim",
    "released": "release",
    "reopened": "reopen",
}


@dataclass(frozen=True)
class RecordedTurn:
    trace: Trace
    recording: Recording
    labels: Mapping[str, str]
    """Maps the ID of each button in the turn's reply to its label."""


async def history(store: Store, last: Trace, desk: DeskFiles) -> list[RecordedTurn]:
    """Returns the recorded turns up to `last`, oldest first, since the conversation last restarted after being idle."""
    idle, turns = timedelta(minutes=desk.settings.limits.idle_minutes), list[RecordedTurn]()
    for trace in await store.turns.leading_to(last, _MOST_TURNS):
        if not (recording := await store.recordings.get(trace.trace_id)):
            break
        replies = await StoredRecords(store).replies(trace.trace_id)
        labels = {each.id: each.label for reply in replies for each in (*reply.buttons, reply.more) if each}
        turns.append(RecordedTurn(trace, recording, labels))
        state, message = recording.conversation, recording.message
        carries_on = state.ticket or state.parked or message.press
        if not carries_on and state.last_turn_at and message.received_at - state.last_turn_at > idle:
            break
    if not turns:
        raise not_recorded(last)
    return turns[::-1]


def not_recorded(trace: Trace) -> ConfigError:
    fix = "Turns are recorded for 30 days, except those that erased a customer's data or were set aside."
    return ConfigError(f"What the turn {trace.trace_id} started from is not stored", fix=fix)


def to_scenario(turns: Sequence[RecordedTurn], desk: DeskFiles) -> Scenario:
    """Converts recorded turns into a scenario that has no expectations yet."""
    anonymiser, first = _anonymiser_for(turns, desk), turns[0].recording
    labels = {key: label for past in turns for key, label in past.labels.items()}
    moves: list[ScenarioTurn] = []
    in_force: list[Stub] = []
    for past in turns:
        message, earlier = past.recording.message, past.recording.conversation.last_turn_at
        stubs = recorded_stubs(past.trace.steps, {**desk.tools, **desk.identity_tools})
        new = [stub for stub in stubs if stub not in in_force]
        move: dict[str, object] = {"tools": [_anonymised(stub, anonymiser) for stub in new]}
        in_force = with_added(in_force, new)
        if moves and earlier and (minutes := round((message.received_at - earlier).total_seconds() / 60, 1)) >= 0.5:
            move["minutes_later"] = minutes
        if message.from_staff:
            move["staff"] = _STAFF.get(message.from_staff.kind, "close")
        elif message.press:
            move["press"] = anonymiser.text(labels.get(message.press, past.trace.input.strip("[]")))
        else:
            is_plain = not (message.command or is_token(message.text.strip()))
            move["say"] = anonymiser.text(message.text if is_plain else f"/{message.command or 'start'}")
        moves.append(ScenarioTurn.model_validate(move))
    return Scenario(
        name=f"Reply {turns[-1].trace.trace_id}",
        at=first.at.astimezone(desk.settings.timezone).replace(microsecond=0, tzinfo=None),
        proved=tuple(map(anonymiser.text, _proved_before(turns))),
        customer=next(map(anonymiser.text, _customers(turns)), None),
        group=not first.message.address.private,
        mode=first.mode,
        turns=tuple(moves),
    )


def _anonymiser_for(turns: Sequence[RecordedTurn], desk: DeskFiles) -> Anonymiser:
    anonymiser = Anonymiser(desk)
    for past in turns:
        message, task = past.recording.message, past.recording.conversation.task
        anonymiser.learn_message(message.text, task.asking if task else None)
        anonymiser.learn_name(message.user_name)
        for name, reading in task.values.items() if task else ():
            anonymiser.learn_data({name: reading.value})
    for record in _proved_before(turns):
        anonymiser.learn_value(desk.settings.identity.record, record)
    for customer in _customers(turns):
        anonymiser.learn_value("customer", customer)
    for step in (step for past in turns for step in past.trace.steps if step.name == "tool"):
        is_owner = step.notes.get("tool") == desk.settings.identity.owner
        result = {"customer" if is_owner else "": step.notes.get("result")}
        anonymiser.learn_data([step.notes.get("arguments"), result])
    return anonymiser


def _anonymised(stub: Stub, anonymiser: Anonymiser) -> Stub:
    arguments: JsonValue = {name: value for name, value in stub.arguments.items() if value not in (None, "***")}
    result = anonymiser.data(stub.result)
    # JSON text is parsed first, because the details in it may be escaped.
    if isinstance(stub.result, str) and stub.result.startswith(("{", "[")):
        with suppress(ValueError):
            result = json.dumps(anonymiser.data(json.loads(stub.result)), ensure_ascii=False)
    return stub.model_copy(update={"arguments": anonymiser.data(arguments), "result": result})


def _answers(turns: Sequence[RecordedTurn], method: str) -> Iterator[JsonValue]:
    for past in turns:
        if (key := lookup_key(method, past.trace.user)) in past.recording.answers:
            yield past.recording.answers[key]


def _customers(turns: Sequence[RecordedTurn]) -> Iterator[str]:
    return (str(customer) for customer in _answers(turns, "customer") if customer)


def _proved_before(turns: Sequence[RecordedTurn]) -> list[str]:
    """Returns the records that the customer had proved before the first turn and that these turns mention."""
    records = next(_answers(turns, "open_records"), [])
    seen = "".join(past.trace.model_dump_json(include={"steps", "reply"}) for past in turns)
    return [str(record) for record in records if str(record) in seen] if isinstance(records, list) else []
