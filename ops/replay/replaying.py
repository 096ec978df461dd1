from adapters.store.store import Store
from core.context import Services
from core.desk.desk import Desk
from core.frozen import Frozen
from core.tracing.trace import Trace
from core.turn import take_turn
from ops.replay.comparing import Difference, first_difference
from ops.replay.playback import played_back
from ops.scenarios.history import not_recorded


class Replay(Frozen):
    then: Trace
    now: Trace
    difference: Difference | None


async def replay_turn(trace: Trace, store: Store, desk: Desk, services: Services) -> Replay:
    """Runs a recorded turn again. The result is never committed, so nothing is stored or sent."""
    if not (recording := await store.recordings.get(trace.trace_id)):
        raise not_recorded(trace)
    past = played_back(trace, recording, desk, services)
    result = await take_turn(recording.message, recording.conversation, desk, past, trace.trace_id)
    return Replay(then=trace, now=result.trace, difference=first_difference(trace, result.trace))
